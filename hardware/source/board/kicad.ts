// Has KiCad 9 check the project, and plot it.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipped } from "../zip.js";
import { PROJECT } from "./s-expression.js";

const SCHEMATIC = `${PROJECT}.kicad_sch`;
const BOARD = `${PROJECT}.kicad_pcb`;
const LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts";
const VIOLATIONS_FOUND = 5;
/** The one that has the pcbnew module. */
const PYTHON = process.env.KICAD_PYTHON ?? "/usr/bin/python3";

function run(folder: string, program: string, options: string[], statuses = [0]): number {
  // The user's own settings and libraries must not sway the result.
  const env = { ...process.env, KICAD_CONFIG_HOME: join(folder, "settings"), LC_ALL: "C.UTF-8" };
  const { error, status, stderr } = spawnSync(program, options, {
    cwd: folder,
    env,
    encoding: "utf8",
  });
  if (error)
    throw new Error(`${program} did not start. It comes with KiCad 9: see hardware/check.`);
  if (status === null || !statuses.includes(status)) {
    throw new Error(`${program} ${options.join(" ")} failed.\n${stderr}`);
  }
  return status;
}

const cli = (folder: string, command: string, statuses?: number[]): number =>
  run(folder, "kicad-cli", command.split(" "), statuses);

/** Works on a copy of the project whose pours are filled. */
function inCopy<T>(files: Record<string, string>, work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "boggle-kicad-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    run(folder, PYTHON, [fileURLToPath(new URL("fill-pours.py", import.meta.url)), BOARD]);
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** KiCad's reports that have anything in them, warnings included. */
export function ruleFaults(files: Record<string, string>): string[] {
  return inCopy(files, (folder) =>
    [`sch erc ${SCHEMATIC}`, `pcb drc --schematic-parity --all-track-errors ${BOARD}`].flatMap(
      (check) => {
        const command = `${check} --severity-all --exit-code-violations -o report`;
        return cli(folder, command, [0, VIOLATIONS_FOUND])
          ? readFileSync(join(folder, "report"), "utf8")
          : [];
      },
    ),
  );
}

function edited(path: string, edit: (text: string) => string): Uint8Array {
  return Buffer.from(edit(readFileSync(path, "latin1")), "latin1");
}

function gerbers(folder: string): Uint8Array {
  cli(folder, `pcb export gerbers --layers ${LAYERS} --no-x2 --no-netlist -o gerbers/ ${BOARD}`);
  cli(folder, `pcb export drill --excellon-separate-th -o gerbers/ ${BOARD}`);
  const undated = (text: string): string =>
    text.replace(/^.*(CreationDate|GenerationSoftware|Created by KiCad|DRILL file).*\n/gm, "");
  const names = readdirSync(join(folder, "gerbers")).filter((name) => !name.endsWith(".gbrjob"));
  return zipped(
    Object.fromEntries(
      names.sort().map((name) => [name, edited(join(folder, "gerbers", name), undated)]),
    ),
  );
}

function pdf(folder: string, command: string): Uint8Array {
  cli(folder, `${command} -o plot.pdf`);
  // Blanked, not cut: a PDF finds its objects by their offsets.
  return edited(join(folder, "plot.pdf"), (text) =>
    text.replace(/\/CreationDate \(.*?\)/, (date) => " ".repeat(date.length)),
  );
}

/** By their names in the project's folder. */
export function plots(files: Record<string, string>): Record<string, Uint8Array> {
  const side = (letter: string): string =>
    `pcb export pdf ${BOARD} --mode-single --black-and-white --layers ${letter}.SilkS,${letter}.Mask,Edge.Cuts`;
  return inCopy(files, (folder) => ({
    "gerbers.zip": gerbers(folder),
    "schematic.pdf": pdf(
      folder,
      `sch export pdf ${SCHEMATIC} --no-background-color --exclude-pdf-property-popups`,
    ),
    "front.pdf": pdf(folder, side("F")),
    "back.pdf": pdf(folder, `${side("B")} --mirror`),
  }));
}
