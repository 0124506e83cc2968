// One script for a page of the site, from the compiled modules.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { type Plugin, rollup } from "rollup";
import { minify } from "terser";
import { PACKAGE_ROOT } from "../host/paths.js";

export const packageFolder = (name: string): string => join(PACKAGE_ROOT, "node_modules", name);

function licenceOf(name: string): string {
  const folder = packageFolder(name);
  const files = readdirSync(folder).filter((file) => file.startsWith("LICENSE"));
  if (!files.length) throw new Error(`${name} has no licence file to put in the page.`);
  return `/* ${name}\n${files.map((file) => readFileSync(join(folder, file), "utf8")).join("")}*/\n`;
}

/** From fronts/`folder`/main. The licences of `packages` head it. */
export async function bundlePage(
  folder: string,
  packages: string[],
  ...plugins: Plugin[]
): Promise<string> {
  const bundle = await rollup({
    input: join(PACKAGE_ROOT, "dist", "fronts", folder, "main.js"),
    plugins: [...plugins, nodeResolve({ browser: true }), (commonjs as unknown as () => Plugin)()],
    onwarn({ message }) {
      // Above all, an import of Node's must not reach the page.
      throw new Error(`The web page: ${message}`);
    },
  });
  // Not a module: a page opened from the disk must still run far enough to say what is wrong.
  const { output } = await bundle.generate({ format: "iife" });
  const { code } = await minify(output[0].code, { compress: false });
  return packages.map(licenceOf).join("") + code;
}
