// Checks the design, and writes the board, the case, the parts list and the guide: npm run hardware
// With --check it writes nothing, and fails if a file differs from its source.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { stringify } from "csv-stringify/sync";
import { GUIDE_FILE, table, withSections } from "../../tools/hardware/sections.js";
import { plots, ruleFaults } from "./board/kicad.js";
import { projectFiles } from "./board/project.js";
import { routeBoard } from "./board/router.js";
import { assembly } from "./case/assembly.js";
import { fitFaults, printFaults } from "./case/checks.js";
import { meshOf, threeMfFile } from "./case/mesh.js";
import { pictures } from "./case/pictures.js";
import { gramsOf, onBed, PRINTS } from "./case/prints.js";
import { BUILDS, isIn } from "./circuit.js";
import { figures, fittingTable, harnessTable, pinTable } from "./guide.js";
import { csvRows, type Line, partsList } from "./parts-list.js";

type Files = Record<string, Uint8Array | string>;

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A file of these kinds that no source makes is stale. KiCad leaves others of its own. */
const GENERATED = /^hardware\/(board|case)\/.*\.(kicad_mod|3mf|pdf)$/;

function stopIfAny(faults: string[], remedy = ""): void {
  if (faults.length === 0) return;
  console.error([...faults, remedy].join("\n"));
  process.exit(1);
}

const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );

function boardFiles(): Files {
  const project = projectFiles(routeBoard());
  stopIfAny(ruleFaults(project));
  console.error(
    "Board: KiCad finds no rule broken, no pad unconnected, and no difference from the schematic.",
  );
  return { ...project, ...plots(project) };
}

function caseFiles(): Files {
  stopIfAny([
    ...PRINTS.flatMap((print) =>
      printFaults(onBed(print)).map((fault) => `${print.name} ${fault}`),
    ),
    ...BUILDS.flatMap((build) => fitFaults(assembly(build)).map((fault) => `${build}: ${fault}`)),
  ]);
  console.error(
    `Case: ${PRINTS.length} parts are watertight and need no support, and nothing clashes.`,
  );
  return Object.fromEntries(
    PRINTS.map((print) => [`${print.name}.3mf`, threeMfFile(print.name, meshOf(onBed(print)))]),
  );
}

function wholePartsList(): Line[] {
  return partsList(
    BUILDS.map((build) => {
      const weights = PRINTS.filter((it) => isIn(build, it)).map((it) => it.count * gramsOf(it));
      return {
        only: build,
        screws: assembly(build).filter(({ group }) => group === "screws").length,
        filamentGrams: Math.round(weights.reduce((sum, grams) => sum + grams)),
      };
    }),
  );
}

function printTable(): string {
  const rows = PRINTS.map((print) => [
    `[${print.name}](../hardware/case/${print.name}.3mf)`,
    String(print.count),
    print.colour,
    onBed(print).boundingBox().max.map(Math.round).join(" × "),
    String(Math.round(print.count * gramsOf(print))),
  ]);
  return table(["File", "Print", "Colour shown", "mm", "Estimated g"], rows);
}

async function generatedFiles(): Promise<Files> {
  const parts = wholePartsList();
  return {
    ...inFolder("hardware/board", boardFiles()),
    ...inFolder("hardware/case", caseFiles()),
    ...inFolder("docs", pictures()),
    "hardware/parts.csv": stringify(csvRows(parts)),
    [GUIDE_FILE]: await withSections(readFileSync(join(ROOT, GUIDE_FILE), "utf8"), {
      figures: figures(parts),
      prints: printTable(),
      fitting: fittingTable(),
      harness: harnessTable(),
      pins: pinTable(),
    }),
  };
}

function staleFiles(files: Files): string[] {
  const present = ["board", "case"]
    .map((folder) => join(ROOT, "hardware", folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
        relative(ROOT, join(folder, name)),
      ),
    );
  const isCurrent = (path: string): boolean =>
    existsSync(join(ROOT, path)) && readFileSync(join(ROOT, path)).equals(Buffer.from(files[path]));
  return [
    ...Object.keys(files).filter((path) => !isCurrent(path)),
    ...present.filter((path) => GENERATED.test(path) && !(path in files)),
  ];
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const files = await generatedFiles();
const stale = staleFiles(files);
if (values.check) {
  stopIfAny(
    stale.map((path) => `${path} differs from its source.`),
    "Run: npm run hardware",
  );
  console.error(`All ${Object.keys(files).length} generated files match their sources.`);
}
for (const path of stale) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  if (path in files) writeFileSync(join(ROOT, path), files[path]);
  else rmSync(join(ROOT, path));
  console.error(`${path in files ? "Wrote" : "Removed"} ${path}.`);
}
