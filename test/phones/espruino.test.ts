// The server on the real interpreter: the same answers as on Node, within the memory budget.

import { expect, test } from "vitest";
import { BUDGET } from "../../bench/budgets.js";
import { PHONE_TABLES, phonesPeakJsVars } from "../../bench/phones.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { BOARD_NAMES } from "../../hal/board-names.js";
import { boardShapedEspruino } from "../support/espruino.js";

test.for(BOARD_NAMES.flatMap((board) => PHONE_TABLES.map((table) => ({ board, ...table }))))(
  "$phones phones with $wordsEach words each keep to the JsVars: $board",
  { timeout: 900_000 },
  (table, context) => {
    boardShapedEspruino(context);
    const jsVars = phonesPeakJsVars(shippedDictionaryQuietly("en"), table, table.board);
    expect(jsVars).toBeGreaterThan(BUDGET.peakJsVars / 2);
    expect(jsVars).toBeLessThanOrEqual(BUDGET.peakJsVars);
  },
);

test.for(BOARD_NAMES)(
  "four phones that reload during a console call keep to the JsVars: %s",
  { timeout: 900_000 },
  (board, context) => {
    boardShapedEspruino(context);
    const jsVars = phonesPeakJsVars(shippedDictionaryQuietly("en"), PHONE_TABLES[0], board, true);
    expect(jsVars).toBeGreaterThan(BUDGET.peakJsVars / 2);
    expect(jsVars).toBeLessThanOrEqual(BUDGET.crowdPeakJsVars);
  },
);
