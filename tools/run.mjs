// @ts-check
// Installs and builds whatever is missing or stale, and with `start` then runs the command.
// It runs before any package is there, so it is plain JavaScript and imports none.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";

// npm runs this from the project's root.
const CODE_INPUTS = `index.ts bench cli dict-build firmware fronts hal host install locales puzzles sim tools
  NOTICE.md package-lock.json rollup.config.mjs tsconfig.build.json`;
const DICTIONARY_INPUTS = `dict-build host package-lock.json firmware/core/dictionary.ts
  firmware/core/dictionary-format.ts firmware/core/lookup.ts firmware/art
  ${fs
    .readdirSync("locales")
    .map((code) => `locales/${code}/alphabet.json locales/${code}/cubes.json`)
    .join(" ")}`;

/** Its output counts as progress, on stderr. @param {string[]} command @param {string} failure */
function node(command, failure) {
  if (spawnSync(process.execPath, command, { stdio: ["ignore", 2, 2] }).status === 0) return;
  console.error(`boggle: ${failure}`);
  process.exit(1);
}

/** @param {string} part */
function build(part) {
  const rollup = ["--max-semi-space-size=64", "node_modules/rollup/dist/bin/rollup"];
  node([...rollup, "--config", "--silent", "--configOnly", part], "The build failed.");
}

/**
 * Runs `make` unless it has already succeeded on the same files.
 * @param {string} stamp @param {string} inputs @param {() => void} make
 */
function ifStale(stamp, inputs, make) {
  const hash = createHash("sha256");
  /** @param {string} path */
  function add(path) {
    if (!fs.statSync(path).isDirectory()) hash.update(path).update(fs.readFileSync(path));
    else for (const name of fs.readdirSync(path).sort()) add(`${path}/${name}`);
  }
  inputs.split(/\s+/).filter(fs.existsSync).forEach(add);
  const wanted = hash.digest("hex");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === wanted) return;
  fs.rmSync(stamp, { force: true });
  make();
  fs.mkdirSync("dist", { recursive: true });
  fs.writeFileSync(stamp, wanted);
}

/** npm notes what it installed; packages that the lock file wants and that note lacks are missing. */
function hasPackages() {
  /** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
  const packagesIn = (file) =>
    fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")).packages : {};
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  );
}

const [task] = process.argv.splice(2, 1);
// npm runs `prepare` at the end of an install of its own.
if (task !== "prepare" && !hasPackages()) {
  console.error("Installing packages...");
  // No script is needed, and so no native module can fail the install.
  const ci = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const failure = "The packages did not install. Check the network, and run npm start again.";
  node([process.env.npm_execpath ?? "npm", ...ci], failure);
}
ifStale("dist/dictionaries.stamp", DICTIONARY_INPUTS, () =>
  fs.rmSync("dist/dictionaries", { recursive: true, force: true }),
);
ifStale("dist/code.stamp", CODE_INPUTS, () => {
  console.error("Compiling...");
  build("code");
});
if (task === "start") {
  // Paths on the command line are the user's.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(new URL("../dist/cli/main.js", import.meta.url).href);
} else if (task !== "compile") {
  build("release");
}
