// One setting: what it does, and its choices. It is also a step in setting a table up.

import { drawButton } from "../../../hal/cyd/paint.js";
import { Face, Layout, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { MAX_PLAYERS, SeriesFormat } from "../../core/series.js";
import { changeSetting } from "../../game/moves.js";
import {
  highestNumber,
  refusalOfValue,
  rules,
  type SettingRow,
  settings,
} from "../../game/queries.js";
import { Setting } from "../../game/terms.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { play, Tune } from "../../kernel/sound.js";
import { placeBeside, type Step } from "./parts/guide.js";
import { drawBar, drawParagraph, Head, startScreen } from "./parts/layout.js";
import { Field, labelOf, textsOf } from "./parts/setting-texts.js";
import { say } from "./parts/text.js";
import { type Change, Deed, goTo, type Place, type Wish } from "./parts/wishes.js";

const NUMBERS_A_ROW = 4;

let step: Step;
let row: SettingRow;
let texts: string[];
/** The values that can be had now, and the row of the screen where they start. */
const offered: number[] = [];
let firstLine = 0;
/** The guide's last step, which offers phones as a third way to count. */
let isCounting = false;

function placeAfter(value: number): Place {
  return placeBeside(step, 1, row.id === Setting.SeriesFormat ? value > 0 : undefined);
}

function wishFor(value: number): Wish {
  const changes: Change[] = [[row.name, value]];
  const usesPhones = isCounting && !row.choices[value];
  if (usesPhones) changes.pop();
  if (isCounting) changes.push(["phones", +usesPhones]);
  return {
    changes,
    // Phones must join first.
    deed: isCounting && !usesPhones ? Deed.Roll : Deed.None,
    onward: placeAfter(value),
    backward: placeBeside(step, -1),
  };
}

function chosenValue(): number {
  return isCounting && rules.usesPhones ? row.choices.length : settings[row.id];
}

/** Numbers lie side by side. */
function drawChoice(value: number): void {
  const nth = offered.indexOf(value);
  const across = row.choices.length ? 1 : NUMBERS_A_ROW;
  const width = Layout.Width / across;
  const label = isCounting && !row.choices[value] ? say(Text.OnPhones) : labelOf(row, texts, value);
  const face = value === chosenValue() ? Face.Amber : Face.Slate;
  drawButton(
    Touch.Choice + nth,
    face,
    label,
    width * (nth % across),
    firstLine + ((nth / across) | 0),
    width,
  );
}

function listChoices(): void {
  for (let value = step.isGuided ? 2 : 1; value <= highestNumber(row); value++) offered.push(value);
  // The languages lie far apart.
  row.choices.forEach((_, value) => refusalOfValue(row, value) || offered.push(value));
  if (isCounting) offered.push(row.choices.length);
}

function askOnKeypad(): void {
  const units = [Text.HowManyRounds, Text.HowManyPoints, Text.HowManyMinutes, Text.HowManyRounds];
  const highest = highestNumber(row);
  const isGoal = row.id === Setting.SeriesGoal;
  const note = isGoal
    ? say(units[rules.seriesFormat - SeriesFormat.Rounds])
    : say(Text.UpTo, highest);
  show("keypad", {
    title: texts[Field.Title],
    note,
    offered: settings[row.id],
    highest,
    wish: wishFor(0),
  });
}

function draw(mayGoOn: boolean): void {
  texts = textsOf(row.name);
  if (highestNumber(row) > MAX_PLAYERS) return askOnKeypad();
  const question = step.isGuided && [Text.AskPlayers, Text.AskSeries][row.id];
  startScreen(texts[Field.Title]);
  const end = drawParagraph(question ? say(question) : texts[Field.Sentence], Head.NoteTop);
  firstLine = Math.ceil(end / Layout.RowPitch);
  listChoices();
  for (const value of offered) drawChoice(value);
  drawBar(Text.Back, 0, mayGoOn ? Text.Next : 0);
}

/** Mostly nothing stands in its way. Outside the guide, the screen then stays. */
function choose(value: number): void {
  const before = settings[row.id];
  if (isCounting || changeSetting(row, value)) return show("wish", wishFor(value));
  if (step.isGuided) return goTo(placeAfter(value));
  if (row.id === Setting.Language) return show("setting", step);
  play(Tune.Click);
  for (const changed of [before, value]) drawChoice(changed);
}

export default function setting(given: Step): InputHandler {
  const mayGoOn = given.isGuided && rules.isTable;
  step = given;
  row = loadTask("settings")().find((each) => each.name === given.name) as SettingRow;
  isCounting = given.isGuided && row.id === Setting.TraceLists;
  draw(mayGoOn);
  return (input: number) => {
    if (input >= Touch.Choice) choose(offered[input - Touch.Choice]);
    else if (input === Input.Enter && mayGoOn) choose(chosenValue());
    else if (input === Input.Back) goTo(placeBeside(given, -1));
  };
}
