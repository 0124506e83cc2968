// Pages of icons. A key names its item on the strip and then shows the value; pressing it again,
// or ENTER, changes that. Before any key, ENTER turns the page. BACK leaves, and so does START.

import { drawStrip } from "../../../hal/led/display.js";
import { Glyph, Mark, Menu } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { CELL_COUNT } from "../../core/grid.js";
import { changeSetting, keepLooking, replay } from "../../game/moves.js";
import {
  canKeepLooking,
  currentLanguage,
  guestLanguage,
  hasNumberedGrids,
  highestNumber,
  lossFromChanging,
  refusalOfValue,
  rules,
  type SettingRow,
  settings,
  stage,
} from "../../game/queries.js";
import { Stage } from "../../game/terms.js";
import { reserveWorkspace } from "../../game/upkeep.js";
import { after, describeScreen, Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { play, Tune } from "../../kernel/sound.js";
import { say, sayNamed } from "./parts/text.js";
import { drawCells, glyphFor } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";
import { describeValue } from "./parts/setting-texts.js";
import { showGame, showRoundInPlay } from "../router.js";

const NAME_MS = 700;

let rows: SettingRow[];
/** Each item's name, by place. A setting that the layout lacks comes after it. */
const items = Menu.Layout.split(" ");
const laidOutItems = items.length;
let firstPlace = 0;
/** Empty until a key is pressed. */
let selected = "";
let isByEnter = false;

function itemAt(cell: number): string {
  const item = items[firstPlace + cell];
  return item && item !== Menu.Gap ? item : "";
}

/** That one key is dark unless it is on offer. */
function keyName(cell: number): string {
  const item = itemAt(cell);
  return item === "keep-looking" && !canKeepLooking() ? "" : item;
}

/** An item that is no setting has none. */
function selectedRow(): SettingRow | undefined {
  return rows.find((row) => row.name === selected);
}

function labelOf(item: string): string {
  const pair = item === "bilingual" ? currentLanguage() + "+" + (guestLanguage() || "?") : "";
  return sayNamed(item, pair.toUpperCase()) || item.toUpperCase();
}

function valueText(): string {
  const row = selectedRow();
  return row ? describeValue(row) : labelOf(selected);
}

function drawPage(): void {
  let icon = items.filter((item, place) => place < firstPlace && item !== Menu.Gap).length;
  drawCells((cell) => {
    const item = itemAt(cell);
    if (!item) return Glyph.Blank;
    const glyph =
      firstPlace + cell < laidOutItems ? Glyph.MenuIcons + icon++ : glyphFor(labelOf(item)[0]);
    if (!keyName(cell)) return Glyph.Blank;
    return item === selected ? Glyph.Lit + glyph : glyph;
  });
  const selectedKey = selected ? items.indexOf(selected) - firstPlace : undefined;
  describeScreen({ keyName, selectedKey, page: firstPlace / CELL_COUNT });
}

function showThenValue(text: string): void {
  drawStrip(text);
  after(NAME_MS, () => drawStrip(valueText()));
}

function ask(): void {
  show("confirm", {
    topic: selected === "reset" ? "reset" : "end-series",
    item: selected,
    isRaisedByEnter: isByEnter,
  });
}

function refuse(text: string): void {
  play(Tune.Refused);
  showThenValue(text);
}

/** Steps to the next choice that can be had. */
function stepSetting(row: SettingRow): void {
  const firstAfter = (last: number): number =>
    row.choices.findIndex((_, each) => each > last && !refusalOfValue(row, each));
  let value = firstAfter(settings[row.id]);
  if (value < 0) value = firstAfter(-1);
  // Only a missing dictionary leaves no other.
  if (value === settings[row.id]) return refuse(say(Message.NoDictionary));
  if (changeSetting(row, value)) return ask();
  play(Tune.Click);
  // A round that was kept has come back.
  if (stage() === Stage.Paused) return showGame();
  showThenValue(valueText());
}

function askNumber(row: SettingRow): void {
  if (lossFromChanging(row)) ask();
  else if (highestNumber(row)) show("number", row);
  else refuse(Mark.Cross);
}

function act(): void {
  const row = selectedRow();
  if (row) return row.choices.length ? stepSetting(row) : askNumber(row);
  if (selected === "reset") return ask();
  if (selected === "replay") return replay() ? refuse(Mark.Cross) : showGame();
  if (selected === "keep-looking") return keepLooking() ? refuse(Mark.Cross) : showRoundInPlay();
  if (selected === "number") return hasNumberedGrids() ? show("numbered") : refuse(Mark.Cross);
  if (selected === "roster")
    return rules.isTable ? show("roster", 0) : refuse(sayNamed("players.1"));
  show(selected as "records" | "history");
}

function turnPage(): void {
  firstPlace = firstPlace + CELL_COUNT < items.length ? firstPlace + CELL_COUNT : 0;
  drawPage();
}

function handle(input: Input): void {
  isByEnter = input === Input.Enter;
  if (input === Input.Back || input === Input.Start) return showGame();
  if (isByEnter) return selected ? act() : turnPage();
  const item = input < Input.Start && keyName(input);
  if (!item) return;
  if (item === selected) return act();
  selected = item;
  showThenValue(labelOf(item));
  drawPage();
}

/** `item` is the one that a question or a number has returned from. */
export default function menu(item?: string): InputHandler {
  reserveWorkspace();
  rows = loadTask("settings")();
  for (const row of rows) if (items.indexOf(row.name) < 0) items.push(row.name);
  selected = item || "";
  if (item) firstPlace = items.indexOf(item) & -CELL_COUNT;
  drawPage();
  if (item) drawStrip(valueText());
  else turnPages(() => [say(Message.Menu), say(Message.EnterForMore)]);
  return handle;
}
