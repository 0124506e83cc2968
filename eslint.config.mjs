import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { espruinoRules } from "./tools/eslint-espruino.mjs";

/** By module of firmware/game: what writes its state, and leaves the consequences to the caller. */
const RAW_CHANGERS = {
  hourglass: ["setHourglass", "startHourglass", "stopHourglass", "saveHourglass"],
  lists: ["addEntry", "replaceEntries", "clearLists"],
  records: ["countRecordRound"],
  round: ["changeRound", "savePoints"],
  series: ["bankLastRound", "endSeries", "noteConfirmation", "trackPlayingTime"],
  settings: ["storeSetting"],
  words: ["useDictionary"],
};

const rawChangerPatterns = Object.entries(RAW_CHANGERS).map(([module, importNames]) => ({
  group: [`**/game/${module}.js`],
  importNames,
  message: "Only firmware/game changes the game. Call one of its moves, such as those of flow.ts.",
}));

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["**/*.ts"],
    ignores: ["test/**"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ["tsconfig.json", "firmware/tsconfig.json"] } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Enums here index tables and are stored as numbers.
      "@typescript-eslint/no-unsafe-enum-comparison": "off",
    },
  },
  {
    files: ["firmware/**/*.ts", "hal/**/*.ts"],
    ignores: [
      "**/*.d.ts",
      "firmware/art/sheets.ts",
      "firmware/art/tft/{icons,pictures,strokes,typeface}.ts",
      "firmware/phones/notepad/**",
      "hal/led/{wiring-config,wiring}.ts",
    ],
    rules: espruinoRules,
  },
  {
    files: ["firmware/**/*.ts", "hal/**/*.ts"],
    rules: {
      // A const enum is the one kind of named constant that costs the board nothing.
      "@typescript-eslint/no-duplicate-enum-values": "off",
      // Espruino's built-in libraries are reached in no other way.
      "@typescript-eslint/no-require-imports": [
        "error",
        { allow: ["^(Storage|Flash|TelnetServer|Wifi|net|dgram)$"] },
      ],
    },
  },
  // The layers themselves are in .dependency-cruiser.mjs.
  {
    files: ["firmware/**/*.ts"],
    ignores: ["firmware/game/**"],
    rules: { "no-restricted-imports": ["error", { patterns: rawChangerPatterns }] },
  },
);
