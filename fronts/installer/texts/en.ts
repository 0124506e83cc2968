// What the installer says. `labels` fills the elements whose data-text or data-label names them.

import type { Finding } from "../../../install/check/findings.js";
import { WANTED_VERSION } from "../../../install/espruino-version.js";
import type { DownloadFault, Problems } from "../../../install/web/problem.js";
import { FILE_FAULTS } from "../../../install/whole-flash.js";

export type ProblemTexts = { [Kind in keyof Problems]: (facts: Problems[Kind]) => string };

const FAULTS: Record<DownloadFault, string> = {
  ...FILE_FAULTS,
  damaged: "is damaged: its checksum does not match",
  badArchive: "cannot be unpacked: it is damaged or cut short",
  unreadable: "cannot be read",
};

const UNCHANGED = "Nothing was changed.";

const listed = (names: string[]): string => new Intl.ListFormat("en").format(names);

const PROBLEMS: ProblemTexts = {
  badFile: ({ fileName, fault }) =>
    `${fileName} ${FAULTS[fault]}. Download Espruino's files from the links above.`,
  hugeFile: ({ fileName, mostMegabytes }) =>
    `${fileName} holds more than ${mostMegabytes} MB. Choose Espruino's three files instead.`,
  noEspruinoIn: ({ fileName }) =>
    `${fileName} is not Espruino for the classic ESP32, or has been renamed. Download the three files above; those for the C3 and the S3 do not suit.`,
  missingFiles: ({ fileNames }) => `Espruino is not complete yet. Add ${listed(fileNames)}.`,
  rivalFiles: ({ fileNames }) => `${listed(fileNames)} are the same part of Espruino. Choose one.`,
  oldEspruino: ({ version }) =>
    `This is Espruino ${version}, and the game needs ${WANTED_VERSION}. Download it from the links above.`,
  needsEspruino: ({ version }) =>
    `This board has ${version ? `Espruino ${version}` : "no usable Espruino"}, and the game needs ${WANTED_VERSION}. Choose its files in step 3, and press Install again. ${UNCHANGED}`,
  notLoaded: ({ fileName }) => `${fileName} did not load. Check the network, and try again.`,
  portRefused: () =>
    "The port does not open. Close any terminal, IDE or other tab that is using it, and try again. On Linux, you must be in the group that owns it (dialout or uucp).",
  noBootloader: () =>
    "No ESP32 answers on this port. Check that it is the board's port, and press Install again while holding the board's BOOT button.",
  otherChip: ({ chipName }) =>
    `This board's chip is ${chipName ? `an ${chipName}` : "of an unknown kind"}, and the game needs a classic ESP32, such as a WROOM-32. ${UNCHANGED}`,
  lockedChip: () =>
    `This ESP32 is locked by secure boot or flash encryption, and would never start the game. ${UNCHANGED}`,
  noFlash: () =>
    `The board's flash does not answer. Disconnect anything wired to GPIO 6 to 12, and try again. ${UNCHANGED}`,
  smallFlash: ({ size }) =>
    `This board has ${size.replace(/\D/, " $&")} of flash, and the game needs 4 MB. ${UNCHANGED}`,
  unplugged: () =>
    "The board was disconnected. Plug it in and press Install again: that completes the install, and the saves and the wiring are safe.",
  garbled: ({ detail }) =>
    `The transfer failed (${detail}). Press Install again: it will go more slowly. If it fails again, try another cable or socket.`,
  badWrite: ({ address }) =>
    `The flash at 0x${address.toString(16)} reads back wrong. Try another cable or socket, and press Install again. If it recurs, the board is faulty.`,
};

export const EN = {
  labels: {
    title: "Install the Boggle handheld",
    lead: "Puts the game on an ESP32 board over USB, or updates it, and then checks the board.",
    board: "Board",
    languages: "Languages",
    archives: "The esp32 .tgz, or a whole release's .zip, will also do as it comes:",
    chooseFiles: "Choose Espruino's files",
    forgetFiles: "Forget them",
    plugIn: "Plug in and install",
    plugInAdvice:
      "Connect the board with a USB data cable, press Install, and pick the board's port. Keep this tab in front until the end.",
    whatIsKept:
      "An update keeps the game's saves and the wiring. Any other program on the board is erased, with its files.",
    install: "Install",
    checkOnly: "Only check the board",
    findings: "What the check found",
    unproved: "This page has run against simulated boards, and not yet a physical one.",
    unofficial: "Unofficial. Boggle is a trademark of Hasbro.",
    play: "Play in the browser",
    credits: "Credits and licences",
  },
  boards: {
    led: ["LED handheld", "The one that you build, around an ESP32 DevKit"],
    cyd: ["Cheap Yellow Display", "ESP32-2432S028R, ready-made with a touch screen"],
  },
  fromDisk: "This page cannot run from the disk. Serve its folder over HTTP, on localhost.",
  insecure: "A browser lets only HTTPS pages, and those on localhost, use USB. Open this page so.",
  noWebSerial:
    "This browser has no Web Serial, so it cannot reach the board. Open this page in Chrome or Edge, on a computer.",
  getEspruino: `The game runs on Espruino ${WANTED_VERSION}. If the board has that already, skip this step. Otherwise download these three files from espruino.com, and choose them here.`,
  suppliedEspruino: (version: string) =>
    `This site supplies Espruino ${version}, which the game runs on. There is nothing to download.`,
  espruinoReady: (version: string) => `Espruino ${version} is ready to install.`,
  otherVersion: `The game is made for ${WANTED_VERSION}: with another, the display may fail.`,
  noLanguage: "Choose at least one language in step 2.",
  noPort:
    "No port was picked. If the board was not in the list, try another cable, since many only charge, or install the driver of its USB chip (CH340 or CP210x).",
  stages: {
    connecting: "Connecting to the board…",
    reading: "Reading what the board holds…",
    espruino: "Writing Espruino…",
    game: "Writing the game…",
    starting: "Starting the game. If it does not start, press the board's EN or RST button…",
    checking: "Checking the board, which plays two rounds by itself. Press no key…",
  },
  installed: "The game is installed.",
  keptWiring: "The board's own wiring was kept.",
  passed: "The board passed its check, and can be unplugged.",
  failed:
    "The board failed its check: see below. Install again, with Espruino's files. If it still fails, put this list in a bug report.",
  silent:
    "The board does not answer. Release BOOT, press its EN or RST button, and then “Only check the board”.",
  checkUnplugged:
    "The board was disconnected during its check. Plug it in, and press “Only check the board”.",
  unexpected: (detail: string) => `This page met an error: ${detail}`,
  problems: PROBLEMS,
  outcomes: { ok: "OK", note: "Note", failed: "FAIL" } satisfies Record<Finding["outcome"], string>,
  /** By the names that the check gives, which are English. */
  findingNames: {} as Partial<Record<string, string>>,
  /** Likewise, for the notes that a sound board gets. */
  notes: {} as Partial<Record<string, string>>,
};
