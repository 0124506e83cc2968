// Writes the key card of each language: npm run cards

import { writeFileSync } from "node:fs";
import { LANGUAGES } from "../../../firmware/core/language.js";
import { keyCard } from "./card.js";

for (const language of LANGUAGES) {
  writeFileSync(new URL(`../../cards/${language}.pdf`, import.meta.url), await keyCard(language));
  console.error(`Wrote hardware/cards/${language}.pdf.`);
}
