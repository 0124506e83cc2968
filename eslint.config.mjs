import { existsSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { espruinoRules } from "./tools/eslint-espruino.mjs";

// Its types come with its own packages, which hardware/check installs before it lints.
const hasHardwareTools = existsSync(new URL("hardware/node_modules", import.meta.url));

export default defineConfig(
  { ignores: ["dist", ...(hasHardwareTools ? [] : ["hardware"])] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["**/*.ts"],
    ignores: ["test/**", "hardware/test/**"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "firmware/tsconfig.json", "hardware/tsconfig.json"],
      },
    },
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
      "firmware/art/{marks,own-letters,sheets}.ts",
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
);
