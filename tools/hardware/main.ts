// Regenerates the build guide's drawings and tables: npm run guide

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { currentTable, drawings, GUIDE_FILE, pinTable, withSection } from "./guide.js";

const inDocs = (name: string): string => join(PACKAGE_ROOT, "docs", name);

let guide = readFileSync(inDocs(GUIDE_FILE), "utf8");
guide = await withSection(guide, "pins", pinTable(DEFAULT_WIRING));
guide = await withSection(guide, "current", currentTable());

for (const [name, content] of Object.entries({
  ...drawings(DEFAULT_WIRING),
  [GUIDE_FILE]: guide,
})) {
  writeFileSync(inDocs(name), content);
  console.error(`Wrote docs/${name}.`);
}
