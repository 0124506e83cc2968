// Regenerates the build guide's currents and battery life: npm run guide

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { currentSections } from "./guide.js";
import { GUIDE_FILE, withSections } from "./sections.js";

const path = join(PACKAGE_ROOT, GUIDE_FILE);
writeFileSync(path, await withSections(readFileSync(path, "utf8"), currentSections()));
console.error(`Wrote ${GUIDE_FILE}.`);
