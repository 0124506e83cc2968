// The page: builds the device that device.json describes, and connects it to the player.

import type { Language } from "../../firmware/core/language.js";
import { connectPhones } from "./phones.js";
import { DEVICE_FILE_NAME, deviceFileNameOf, type DeviceFile } from "../site/device-file.js";
import { offeredLanguages } from "../shared/game.js";
import { preferredLanguage, speak } from "../shared/speak.js";
import { Actions } from "./actions.js";
import { connectAltText } from "./alt-text.js";
import { connectBackup } from "./backup.js";
import { fromBase64 } from "./base64.js";
import { connectBoardChoice, wantedBoard } from "./boards.js";
import { Calendar } from "./calendar.js";
import { Challenges } from "./challenges.js";
import { buildDevice, connectDeviceView } from "./device-view.js";
import { ask, makeRoomForNotices, notify } from "./dialogs.js";
import { awaitDownload, Dictionaries } from "./dictionaries.js";
import { byId, setText } from "../shared/dom.js";
import { connectHint } from "./hint.js";
import { connectKeyboard } from "./keyboard.js";
import { Loans } from "./loans.js";
import { connectPointer } from "./pointer.js";
import { connectPrinting } from "./printing.js";
import { connectProgress } from "./progress-view.js";
import { addressOf, keepForOffline } from "./release.js";
import { ReportView } from "./report-view.js";
import { Results } from "./results.js";
import { Saves } from "./saves.js";
import { ScriptedMachine } from "./scripted-machine.js";
import { Session } from "./session.js";
import { SettingsForms } from "./settings-forms.js";
import { connectShaking } from "./shaking.js";
import { connectSound } from "./sound.js";
import { Speller } from "./speller.js";
import { TilesView } from "./tiles-view.js";
import { connectTouchScreen, setUpFor } from "./touch-screen.js";
import { connectViews, layOutView } from "./view.js";
import { say, sayOfLanguage, voice } from "./voice.js";
import { connectWorkbench } from "./workbench.js";

/** In either view, while no game is running. */
function tell(text: string): void {
  for (const id of ["hint", "spelt-remark"]) setText(id, text);
}

/** Says what the page is waiting for, and what to do if that does not come. */
function announce<Result>(text: string, download: Promise<Result>): Promise<Result> {
  tell(text);
  return awaitDownload(download, () => tell(`${text} ${say("slow")}`));
}

async function fetchDevice(name = DEVICE_FILE_NAME): Promise<DeviceFile> {
  if (location.protocol === "file:") throw new Error(say("fromDisk"));
  try {
    return (await (await fetch(addressOf(name))).json()) as DeviceFile;
  } catch (cause) {
    throw new Error(say("notLoaded", { name }), { cause });
  }
}

/** The saved language comes first, as the firmware will open that dictionary whatever is asked. */
function firstLanguage(device: DeviceFile, loans: Loans, saved?: Language): Language {
  const { dictionaries, language } = device;
  const own = preferredLanguage([saved, language], dictionaries);
  if (saved || language) return own;
  // A new visitor who comes by a link needs only its dictionary at first.
  const wish = new URLSearchParams(location.hash.slice(1)).get("lang");
  const linked = preferredLanguage([wish, own], dictionaries);
  loans.endLoan();
  loans.lend({ language: own }, linked);
  return linked;
}

function keepSaves(session: Session, saves: Saves, language: Language): void {
  const { machine } = session;
  let isStale = false;
  machine.on("flash", () => (isStale = true));
  session.watch(() => {
    if (isStale)
      saves.write({ language: session.game.language ?? language, flash: machine.flash.bytes });
    isStale = false;
  });

  const checking = new AbortController();
  function yieldIfTaken(): void {
    if (!saves.areTaken) return;
    checking.abort();
    session.stop();
    tell(say("otherTabHint"));
    void ask({ title: say("otherTab"), text: say("otherTabText"), yes: say("playHere") }).then(
      (isWanted) => isWanted && location.reload(),
    );
  }
  // A page brought back by the Back button has missed its storage events.
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, yieldIfTaken, { signal: checking.signal });
  }
  yieldIfTaken();
}

function watchDictionaries(session: Session, dictionaries: Dictionaries): void {
  const reported = new Set<Language>();
  session.watch((game) => {
    const { language, dictionary, sheets, keys, selectedKey } = game;
    // The next press of this menu key opens another dictionary.
    if (selectedKey !== null && ["language", "bilingual"].includes(keys?.[selectedKey] ?? "")) {
      const { installed } = dictionaries;
      void dictionaries.prefetch(
        installed[(installed.indexOf(language ?? "") + 1) % installed.length],
      );
    }
    const isOpened = language && sheets && !offeredLanguages(game).length;
    if (!isOpened || dictionary === "ok" || reported.has(language)) return;
    reported.add(language);
    notify(sayOfLanguage("noDictionary", language));
  });
}

/** Each part draws in the order of its making, and some read what an earlier one has noted. */
function connectParts(session: Session, dictionaries: Dictionaries, loans: Loans): Challenges {
  // First, so that all the rest is drawn in the right language.
  loans.connect(session, dictionaries);
  const challenges = new Challenges(session, dictionaries, loans);
  const results = new Results(session, challenges);
  const forms = new SettingsForms(session, challenges);
  const actions = new Actions(session, challenges, results, forms);
  const speller = new Speller(session, connectSound(session));
  const parts = [connectViews, connectDeviceView, connectHint, connectAltText, connectProgress];
  for (const connect of [...parts, connectPointer, connectTouchScreen, connectWorkbench])
    connect(session);
  connectKeyboard(session, speller, actions);
  connectShaking(session, challenges);
  const tiles = new TilesView(session, speller, actions, results, challenges);
  new ReportView(session, dictionaries, actions, results, tiles);
  new Calendar(session, results, actions);
  watchDictionaries(session, dictionaries);
  return challenges;
}

async function start(): Promise<void> {
  const loans = new Loans();
  speak(voice, preferredLanguage([]), []);
  layOutView();
  buildDevice();
  makeRoomForNotices();
  const usual = await announce(say("loading"), fetchDevice());
  const board = wantedBoard(usual);
  const device = board
    ? await announce(say("loading"), fetchDevice(deviceFileNameOf(board)))
    : usual;
  const saves = new Saves();
  const saved = saves.claim();
  const language = firstLanguage(device, loans, saved?.language);
  speak(voice, loans.ownLanguage(language), device.dictionaries);
  const dictionaries = new Dictionaries(device.dictionaries);
  await announce(
    sayOfLanguage("loadingDictionary", language),
    dictionaries.prefetchFirst(language),
  );

  const system = Object.entries(device.files).map(([name, text]) => ({
    name,
    data: fromBase64(text),
  }));
  const { wiring, boardName, seed = crypto.getRandomValues(new Uint32Array(1))[0] } = device;
  const files = [...dictionaries.files, ...system];
  const session = new Session(
    new ScriptedMachine(
      { files, wiring, boardName, seed, setUp: setUpFor(boardName), saves: saved?.flash },
      language,
    ),
  );
  const challenges = connectParts(session, dictionaries, loans);
  connectBoardChoice(device);
  connectPrinting(session, dictionaries, device.isHosted);
  keepSaves(session, saves, language);
  connectBackup(byId("backup"), saves);
  tell("");
  session.start();
  if (device.isHosted) keepForOffline();
  if (saves.areTaken) return;

  if (device.language) await challenges.offerLanguage(device.language);
  connectPhones(session);
  if (device.grid) await challenges.offerGrid(device.grid);
  await challenges.offerLink();
}

start().catch((error: Error) => tell(`${say("cannotStart")} ${error.message}`));
