// The settings as a list, each with its value. A tap opens one, with a sentence that explains it.

import { drawButton } from "../../../hal/cyd/paint.js";
import { Face, Layout, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { rules, type SettingRow, settings } from "../../game/queries.js";
import { reserveWorkspace } from "../../game/upkeep.js";
import { attend, Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { showGame } from "../router.js";
import { placeOf } from "./parts/guide.js";
import { drawBar, startScreen } from "./parts/layout.js";
import { Field, labelOf, textsOf } from "./parts/setting-texts.js";
import { say } from "./parts/text.js";
import { Deed, goTo } from "./parts/wishes.js";

const ITEMS_A_PAGE = 5;
/** The others follow in the order of their table. */
const FIRST_ITEMS = "language sound light time words shortest".split(" ");

let rows: SettingRow[];
let rowNames: string[];
/** The names of the rows, and then of the items that are no setting. */
let items: string[];
let first = 0;

function listItems(): void {
  rows = loadTask("settings")();
  rowNames = rows.map((row) => row.name);
  attend();
  const placed = FIRST_ITEMS.concat(rules.seriesFormat ? [] : "goal");
  items = FIRST_ITEMS.concat(rowNames.filter((name) => placed.indexOf(name) < 0));
  attend();
  if (rules.isTable) items.push("roster");
  items.push("replay", "reset");
}

function drawItem(nth: number): void {
  const name = items[first + nth];
  const row = rows[rowNames.indexOf(name)] as SettingRow | undefined;
  const texts = textsOf(name);
  const value = row && labelOf(row, texts, settings[row.id]);
  drawButton(Touch.Choice + nth, Face.Slate, texts[Field.Title], 0, 1 + nth, Layout.Width, value);
}

function drawPage(): void {
  startScreen(say(Text.Settings));
  for (let nth = 0; nth < ITEMS_A_PAGE && items[first + nth]; nth++) drawItem(nth);
  drawBar(first ? Text.Back : Text.Home, Text.Done, items[first + ITEMS_A_PAGE] ? Text.More : 0);
}

function open(name: string): void {
  if (name !== "replay" && name !== "reset") return goTo(placeOf(name, false));
  const deed = name === "reset" ? Deed.Reset : Deed.Replay;
  show("wish", { changes: [], deed, onward: [], backward: ["menu", name] });
}

function handle(input: number): void {
  if (input >= Touch.Choice) return open(items[first + input - Touch.Choice]);
  if (input === Input.Start) return showGame();
  if (input === Input.Back && !first) return show("idle");
  if (input === Input.Back) first -= ITEMS_A_PAGE;
  else if (input === Input.Enter && items[first + ITEMS_A_PAGE]) first += ITEMS_A_PAGE;
  else return;
  drawPage();
}

/** `item` is the one that has just been left. */
export default function menu(item?: string): InputHandler {
  reserveWorkspace();
  listItems();
  const place = Math.max(0, items.indexOf(item as string));
  first = place - (place % ITEMS_A_PAGE);
  drawPage();
  return handle;
}
