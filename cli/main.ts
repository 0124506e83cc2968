#!/usr/bin/env node
// The `boggle` command. Each subcommand loads only when it runs, to start quickly.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { DEFAULT_LANGUAGES } from "../firmware/core/language.js";
import { BOARD_NAMES } from "../hal/board-names.js";
import { parseLanguage } from "../host/languages.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { printable } from "../host/printable.js";

/** An action that loads its module on demand and passes on commander's arguments. */
function lazily<Arguments extends unknown[]>(
  load: () => Promise<(...parameters: Arguments) => Promise<void> | void>,
): (...parameters: Arguments) => Promise<void> {
  return async (...parameters) => (await load())(...parameters);
}

const language = (help: string): Option =>
  new Option("--lang <code>", help).argParser(parseLanguage);
const DICT_HELP = "a packed dictionary, whose header sets the language";
const COLUMN_HELP = "the list's column or JSON key that holds the words";
const ENCODING_HELP = "the list's encoding, such as cp850 (default: detected)";
const WIRING_HELP = "a JSON file that describes your own wiring";
const ANY_VERSION_HELP = "accept an Espruino other than 2v29";
const PORT_HELP = "a serial port or tcp://host:port";

function board(): Option {
  const help = "the LED handheld (the default), or a Cheap Yellow Display";
  return new Option("--board <name>", help).choices(BOARD_NAMES);
}

const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as {
  version: string;
};

const program = new Command("boggle")
  .description("An unofficial Boggle handheld: play it, solve grids, and install it on an ESP32.")
  .version(version, "-V, --version", "print the version")
  .showHelpAfterError("Add --help to see the usage.");

program
  .command("play", { isDefault: true })
  .description("play on the simulated device (the default command)")
  .option("--web", "play in a browser")
  .option("--port <number>", "the port for --web")
  .option("--phones <[address:]port>", "let phones join as notepads (default address: 127.0.0.1)")
  .addOption(language("English unless given or saved"))
  .option("--dict <file>", DICT_HELP)
  .option("--grid <grid>", "start on 16 faces, a numbered grid, or today's")
  .option("--seed <number>", "fix the simulated sensor noise, and so the rolls")
  .option("--saves <file>", "where the device keeps its saves")
  .option("--discard", "go ahead although a saved round or series is lost")
  .addOption(board())
  .option("--wiring <file>", WIRING_HELP)
  .option("--script <file>", "run a script in virtual time; - reads standard input")
  .action(lazily(async () => (await import("./play.js")).runPlay));

function gridCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(language("the grid's language (default: en)"))
    .option("--dict <file>", DICT_HELP);
}

function withOwnWords(command: Command): Command {
  return command
    .option("--words <list>", "make as few grids as can hold these words")
    .option("--seed <number>", "make the same grids again")
    .option("--column <name|number>", COLUMN_HELP)
    .option("--encoding <name>", ENCODING_HELP);
}

gridCommand("solve", "list every word on a grid")
  .argument(
    "[grid...]",
    "16 faces, where q is Qu; a number; today; or - for one on each line of input",
  )
  .option("--everyday", "only the everyday words")
  .option(
    "--json",
    "print each grid, its points, and its words with their paths, as a line of JSON",
  )
  .action(lazily(async () => (await import("./solve.js")).runSolve));

withOwnWords(gridCommand("grid", "print a numbered grid, or grids that hold your words"))
  .argument("[number]", "1 to 9999, today, or a date as YYYY-MM-DD")
  .action(lazily(async () => (await import("./grid.js")).runGrid));

withOwnWords(gridCommand("sheet", "write sheets to print, with their answers"))
  .argument("[grids...]", "each 16 faces, a number, or today (the default without --words)")
  .requiredOption("-o, --output <file>", "the HTML file to write")
  .addOption(new Option("--site <address>", "a hosted game, for QR codes").conflicts("dict"))
  .action(lazily(async () => (await import("./sheet.js")).runSheet));

const dict = program.command("dict").description("pack or list a dictionary");

dict
  .command("build")
  .description("pack a word list")
  .argument("<list>", "a word list")
  .requiredOption("-o, --output <file>", "the packed dictionary to write")
  .addOption(language("the list's language: any code, such as es or sv (default: en)"))
  .option("--letters <letters>", "those beyond A to Z that get a cube's face (default: found)")
  .option("--column <name|number>", COLUMN_HELP)
  .option("--encoding <name>", ENCODING_HELP)
  .option("--common <list>", "the words to mark as common (default: all)")
  .option("--block <list>", "words to leave out")
  .action(lazily(async () => (await import("./dict.js")).runDictBuild));

dict
  .command("words")
  .description("print every word, sorted, one a line")
  .addOption(language("a shipped dictionary (default: en)"))
  .option("--dict <file>", "a packed dictionary")
  .option("--everyday", "only the everyday words")
  .action(lazily(async () => (await import("./dict.js")).runDictWords));

function installCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option(
      "--lang <codes>",
      `the languages to install (on a new board: ${DEFAULT_LANGUAGES.join()})`,
    )
    .option("--dict <file>", DICT_HELP)
    .addOption(board())
    .option("--wiring <file>", WIRING_HELP);
}

installCommand("image", "write the board's whole Storage as one file, for esptool")
  .requiredOption("-o, --output <file>", "the image to write")
  .option(
    "--espruino <folder>",
    "with Espruino's three files: write Espruino too, as a second file",
  )
  .option("--erase", "with --espruino: write one file of the whole flash, which erases the saves")
  .option("--any-version", "accept an Espruino newer than 2v29")
  .action(lazily(async () => (await import("./image.js")).runImage));

installCommand("flash", "install or update over the console, keeping all that no option changes")
  .option("--port <port>", "a serial port or tcp://host:port; without it, list likely ports")
  .option("--shipped-words", "replace the board's own dictionaries with the shipped ones")
  .option("--any-version", ANY_VERSION_HELP)
  .action(lazily(async () => (await import("./flash.js")).runFlash));

program
  .command("check")
  .description("try an installed board through its console, and leave its saves as they are")
  .requiredOption("--port <port>", PORT_HELP)
  .option("--json", "print the report as JSON")
  .option("--any-version", ANY_VERSION_HELP)
  .action(lazily(async () => (await import("./check.js")).runCheck));

function savesCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(new Option("--port <port>", `a board's: ${PORT_HELP}`).conflicts("saves"))
    .option("--saves <file>", "the terminal's saves file (default: the usual one)");
}

savesCommand("backup", "copy the saves of a board, or of the terminal, to a file")
  .requiredOption("-o, --output <file>", "the backup to write")
  .action(lazily(async () => (await import("./backup.js")).runBackup));

savesCommand("restore", "replace the saves of a board, or of the terminal, with a backup")
  .argument("<file>", "a backup from a board, a terminal or a browser")
  .option("--discard", "replace the present saves without asking")
  .action(lazily(async () => (await import("./backup.js")).runRestore));

function fail(error: unknown): never {
  const message = error instanceof Error ? error.message : String(error);
  process.stderr.write(`boggle: ${printable(message)}\n`);
  process.exit(1);
}

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) =>
    error.code === "EPIPE" ? process.exit(0) : fail(error),
  );
}

await program.parseAsync().catch(fail);
