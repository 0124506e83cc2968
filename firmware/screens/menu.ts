// Pages of icons. A key names its item on the strip and then shows the value; pressing it again,
// or ENTER, changes that. Before any key, ENTER turns the page. BACK leaves, and so does START.

import { drawCell, drawStrip } from "../../hal/device/display.js";
import { Glyph, Icon, Mark } from "../art/formats.js";
import { Message } from "../art/messages.js";
import { CELL_COUNT } from "../core/grid.js";
import { LANGUAGES } from "../core/language.js";
import { layGrid } from "../game/flow.js";
import { hasNumberedGrids } from "../game/numbered.js";
import { Phase, round } from "../game/round.js";
import { isSeriesUnderWay } from "../game/series.js";
import { changeSetting, highestNumber, installedLanguages } from "../game/setting-changes.js";
import type { SettingRow } from "../game/setting-table.js";
import { Setting, settings } from "../game/settings.js";
import { reserveWorkspace } from "../game/solving.js";
import { play, Tune } from "../game/sound.js";
import { after, Input, type InputHandler, show } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { say } from "../kernel/text.js";
import type { Question } from "./confirm.js";
import { drawCells } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";
import { describeSeries } from "./parts/series-text.js";
import { showGame } from "./router.js";

/** An item that is no setting. */
interface Action {
  place: number;
  icon: Icon;
  label: Message;
  act(place: number): void;
}

const NAME_MS = 700;

/** By place, with gaps. */
const items: (SettingRow | Action | undefined)[] = [];
let firstPlace = 0;
let selected: SettingRow | Action | undefined;
let isByEnter = false;

function isAction(item: SettingRow | Action): item is Action {
  return (item as Action).act !== undefined;
}

function valueText(item: SettingRow | Action): string {
  if (isAction(item)) return say(item.label);
  if (!item.texts.length) return describeSeries();
  const value = settings[item.id];
  const isNumber = !item.choices.length;
  const text = item.texts[Math.min(isNumber ? value - 1 : value, item.texts.length - 1)];
  return say(text, isNumber ? value : item.choices[value].toUpperCase().replace("-", " "));
}

function showThenValue(text: string): void {
  drawStrip(text);
  after(NAME_MS, () => selected && drawStrip(valueText(selected)));
}

function select(item: SettingRow | Action): void {
  if (selected) drawCell(selected.place - firstPlace, selected.icon);
  selected = item;
  drawCell(item.place - firstPlace, Glyph.Lit + item.icon);
}

function refuse(text: string): void {
  play(Tune.Refused);
  showThenValue(text);
}

function ask(place: number, isReset: boolean): void {
  const question: Question = { place, isReset, isRaisedByEnter: isByEnter };
  show("confirm", question);
}

/** A language needs its dictionary. With no other, this gives the value that it has. */
function nextValue(row: SettingRow): number {
  const installed = row.id === Setting.Language ? installedLanguages() : null;
  let value = settings[row.id];
  do value = (value + 1) % row.choices.length;
  while (installed && installed.indexOf(LANGUAGES[value]) < 0 && value !== settings[row.id]);
  return value;
}

function change(row: SettingRow): void {
  const isNumber = !row.choices.length;
  const value = isNumber ? -1 : nextValue(row);
  const lacksGuest = row.id === Setting.AllLanguages && value && installedLanguages().length < 2;
  if (value === settings[row.id] || lacksGuest) return refuse(say(Message.NoDictionary));
  if (row.isRule && isSeriesUnderWay()) return ask(row.place, false);
  if (isNumber) return highestNumber(row) ? show("number", row) : refuse(Mark.Cross);
  changeSetting(row, value);
  play(Tune.Click);
  // A hunt that was left has come back.
  if (round.phase === Phase.Running) return showGame();
  showThenValue(valueText(row));
}

function replay(): void {
  if (!round.grid) return refuse(Mark.Cross);
  layGrid(round.grid, true, round.number);
  showGame();
}

function chooseNumber(place: number): void {
  if (hasNumberedGrids()) show("numbered", place);
  else refuse(Mark.Cross);
}

function namePlayers(place: number): void {
  if (settings[Setting.Players] > 1) show("roster", { place, player: 0 });
  else refuse(say(Message.Solo));
}

// prettier-ignore
function actions(): Action[] {
  return [
    { place: 13, icon: Icon.Replay, label: Message.NameReplay, act: replay },
    { place: 14, icon: Icon.Records, label: Message.NameRecords, act: (place) => show("records", place) },
    { place: 15, icon: Icon.Reset, label: Message.NameReset, act: (place) => ask(place, true) },
    { place: 16, icon: Icon.Number, label: Message.NameNumber, act: chooseNumber },
    { place: 19, icon: Icon.History, label: Message.NameHistory, act: (place) => show("history", place) },
    { place: 24, icon: Icon.Roster, label: Message.NameRoster, act: namePlayers },
  ];
}

function drawPage(place: number): void {
  firstPlace = place < items.length ? place - (place % CELL_COUNT) : 0;
  drawCells((cell) => {
    const item = items[firstPlace + cell];
    return item ? item.icon : Glyph.Blank;
  });
}

function handle(input: Input): void {
  isByEnter = input === Input.Enter;
  const item = isByEnter ? selected : input < Input.Start ? items[firstPlace + input] : undefined;
  if (input === Input.Back || input === Input.Start) showGame();
  else if (isByEnter && !item) drawPage(firstPlace + CELL_COUNT);
  else if (!item) return;
  else if (item !== selected) {
    select(item);
    showThenValue(say(item.label));
  } else if (isAction(item)) item.act(item.place);
  else change(item);
}

/** `place` is that of the item that a question or a number has returned from. */
export default function menu(place?: number): InputHandler {
  reserveWorkspace();
  for (const row of loadTask("settings")()) items[row.place] = row;
  for (const action of actions()) items[action.place] = action;
  const item = place === undefined ? undefined : items[place];
  drawPage(place || 0);
  if (item) {
    select(item);
    drawStrip(valueText(item));
  } else turnPages(() => [say(Message.Menu), say(Message.EnterForMore)]);
  return handle;
}
