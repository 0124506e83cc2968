// @ts-check
// What `npm start`, `npm test`, `npm run build` and `npm run bench` run. It installs and builds
// whatever is missing or stale first, so it is plain JavaScript and imports no package.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");
const TSC = "node_modules/typescript/bin/tsc";
const SOURCES = "index.ts bench cli dict-build firmware fronts hal host install sim tools".split(
  " ",
);

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`boggle: ${message}`);
  process.exit(1);
}

/**
 * Runs a Node script. Unless it is the task itself, its output counts as progress, on stderr.
 * @param {string[]} command @param {boolean} [isTask] @returns {number}
 */
function node(command, isTask) {
  /** @type {import("node:child_process").StdioOptions} */
  const stdio = isTask ? "inherit" : ["ignore", 2, 2];
  return spawnSync(process.execPath, command, { cwd: ROOT, stdio }).status ?? 1;
}

/** A hash of the files at or under some paths. @param {string[]} paths @returns {string} */
function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const full = join(ROOT, path);
    if (!fs.statSync(full).isDirectory()) hash.update(path).update(fs.readFileSync(full));
    else for (const name of fs.readdirSync(full).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/**
 * Runs `make` unless it has already succeeded on the same inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} make
 */
function ifStale(stamp, inputs, make) {
  const path = join(ROOT, stamp);
  const wanted = fingerprint(inputs);
  if (fs.existsSync(path) && fs.readFileSync(path, "utf8") === wanted) return;
  fs.rmSync(path, { force: true });
  make();
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, wanted);
}

/** npm notes what it installed; packages that the lock file wants and that note lacks are missing. */
function hasPackages() {
  /** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
  const packagesIn = (file) => JSON.parse(fs.readFileSync(join(ROOT, file), "utf8")).packages;
  const note = "node_modules/.package-lock.json";
  if (!fs.existsSync(join(ROOT, note))) return false;
  const installed = packagesIn(note);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  );
}

function install() {
  if (hasPackages()) return;
  console.error("Installing packages...");
  const npm = process.env.npm_execpath;
  if (!npm) fail("Packages are missing. Run this through npm: npm start.");
  // No script is needed, and so no native module can fail the install.
  if (node([npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])) {
    fail("The packages did not install. Check the network, and try again.");
  }
}

function compile() {
  const dictionaryInputs = [
    "dict-build",
    "host",
    ...["dictionary", "dictionary-format", "lookup"].map((name) => `firmware/core/${name}.ts`),
    "package-lock.json",
  ];
  ifStale("dist/dictionaries.stamp", dictionaryInputs, () =>
    fs.rmSync(join(ROOT, "dist/dictionaries"), { recursive: true, force: true }),
  );
  const inputs = [...SOURCES, "tsconfig.build.json", "package-lock.json"];
  ifStale("dist/code.stamp", inputs, () => {
    console.error("Compiling...");
    // A module that has moved must not live on where it was.
    for (const path of SOURCES)
      fs.rmSync(join(ROOT, "dist", path), { recursive: true, force: true });
    if (node([TSC, "-p", "tsconfig.build.json"]) || node(["dist/tools/build.js", "code"]))
      fail("The build failed.");
  });
}

function buildEverything() {
  compile();
  if (node(["dist/tools/build.js", "all"])) fail("The build failed.");
}

const [task, ...options] = process.argv.slice(2);
// npm runs `prepare` at the end of an install of its own.
if (task !== "prepare") install();

if (task === "start") {
  compile();
  // Paths on the command line are the user's, and npm has moved to the project's root.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv.splice(2, 1);
  await import(pathToFileURL(join(ROOT, "dist/cli/main.js")).href);
} else if (task === "compile") {
  compile();
} else {
  buildEverything();
  if (task === "test")
    process.exit(node(["node_modules/vitest/vitest.mjs", "run", ...options], true));
  if (task === "bench") process.exit(node(["dist/bench/main.js", ...options], true));
  if (node([TSC, "-p", "tsconfig.types.json"])) fail("The build failed.");
}
