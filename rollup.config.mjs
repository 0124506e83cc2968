// The build. Its first step compiles every module to the same path under dist/, and the others
// start from there. `--configOnly code` makes what a game needs to start, and `--configOnly
// release` adds the dictionaries, which otherwise are packed when first played.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import typescript from "@rollup/plugin-typescript";
import { minify } from "terser";
import ts from "typescript";

const BOARDS = ["led", "cyd"];
const TSCONFIG = "tsconfig.build.json";

/** One of the plugins in tools/. They are TypeScript, so each loads only as its step begins. */
function tool(module, name, ...parameters) {
  async function options(step) {
    const plugin = (await import(`./dist/tools/${module}.js`))[name](...parameters);
    return { ...(plugin.options?.(step) ?? step), plugins: [plugin, ...step.plugins] };
  }
  return { name: module, options };
}

/** Above all, an import of Node's must not reach a page. */
function refuse({ message }) {
  throw new Error(message);
}

/** Each module stays as it was written, imports and all. */
const MODULES = {
  external: (_, importer) => importer !== undefined,
  makeAbsoluteExternalsRelative: false,
  treeshake: false,
  output: { dir: "dist", preserveModules: true, preserveModulesRoot: "." },
  // A module of types alone compiles to nothing.
  onwarn: (warning) => warning.code === "EMPTY_BUNDLE" || refuse(warning),
};

function modules() {
  const { config } = ts.readConfigFile(TSCONFIG, ts.sys.readFile);
  const { fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  // A module that has moved must not live on where it was.
  const made = [...config.include, "site", "storage", ...BOARDS.map((name) => `storage-${name}`)];
  const buildStart = () =>
    made.forEach((name) => rmSync(join("dist", name), { recursive: true, force: true }));
  // Only the project's own const enums are needed: packages' types would take seconds to read.
  const resolveModuleName = (name, ...rest) =>
    name.startsWith(".") ? ts.resolveModuleName(name, ...rest) : {};
  return {
    ...MODULES,
    input: fileNames.filter((name) => /(?<!\.d)\.ts$/.test(name)),
    plugins: [
      { name: "clean", buildStart },
      typescript({ tsconfig: TSCONFIG, typescript: { ...ts, resolveModuleName } }),
    ],
  };
}

/** A step whose plugins make Storage files of its script. */
function storage(input, ...plugins) {
  return { input, plugins, output: { dir: "dist" }, onwarn: refuse };
}

function licenceOf(name) {
  const folder = join("node_modules", name);
  const files = readdirSync(folder).filter((file) => file.startsWith("LICENSE"));
  if (!files.length) throw new Error(`${name} has no licence file to put in the page.`);
  return `/* ${name}\n${files.map((file) => readFileSync(join(folder, file), "utf8")).join("")}*/\n`;
}

/** A script of the site, headed by the licences of the packages in it. */
function script(module, file, packages = [], ...plugins) {
  const renderChunk = async (code) =>
    packages.map(licenceOf).join("") + (await minify(code, { compress: false })).code;
  return {
    input: `dist/fronts/${module}.js`,
    plugins: [
      ...plugins,
      nodeResolve({ browser: true }),
      commonjs({ include: "**/node_modules/**" }),
      { name: "minify", renderChunk },
    ],
    // Not a module: a page opened from the disk must still run far enough to say what is wrong.
    output: { file: `dist/site/${file}`, format: "iife" },
    onwarn: refuse,
  };
}

const code = () => [
  modules(),
  storage("dist/firmware/phones/notepad/main.js", tool("notepad", "notepad")),
  ...BOARDS.flatMap((board) => [
    storage("start", tool("link/link", "link", board)),
    storage("fault", tool("link/link", "link", board)),
    storage("kernel", tool("link/link", "link", board), tool("data-files", "dataFiles", board)),
  ]),
  script("site/offline-worker", "offline.js"),
  script(
    "installer/main",
    "install.js",
    ["esptool-js", "pako", "atob-lite", "@noble/hashes", "fflate", "nanotar", "crc-32"],
    tool("installer-page", "forTheBrowser"),
  ),
  script("words/main", "words.js", ["csv-parse", "uqr", "crc-32"], tool("words-page", "wordsPage")),
  script("find/main", "find.js", ["acorn", "acorn-walk", "crc-32"], tool("locales", "catalogues")),
  script(
    "page/main",
    "page.js",
    ["acorn", "acorn-walk", "crc-32", "uqr"],
    tool("site", "siteFiles"),
  ),
];

/** The package's entry again, now with its declarations. */
const release = () => [
  {
    ...MODULES,
    input: "index.ts",
    plugins: [typescript({ tsconfig: "tsconfig.types.json" }), tool("site", "release")],
  },
];

export default ({ configOnly }) =>
  Object.entries({ code, release }).flatMap(([name, steps]) =>
    (configOnly ?? name) === name ? steps() : [],
  );
