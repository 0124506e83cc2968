// The home screen. It can be reached at any stage, and leaves the game as it stands.

import { drawCube } from "../../../hal/cyd/cubes.js";
import { clearGlass, drawButton } from "../../../hal/cyd/paint.js";
import { Colour, Face, Layout, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { Numbered } from "../../core/numbered.js";
import { canSave, dictionary, endedSeries, rules, stage } from "../../game/queries.js";
import { Stage } from "../../game/terms.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { showGame } from "../router.js";
import { drawBar, drawLine } from "./parts/layout.js";
import { say } from "./parts/text.js";
import { type Change, Deed, type Wish } from "./parts/wishes.js";

const enum Button {
  Alone = Touch.Choice,
  FindAll,
  ByNumber,
  Table,
  Help,
  Results,
}

const FIRST_ROW = 3;
const WARNING_TOP = 252;

function wishFor(changes: Change[], deed: Deed): Wish {
  return { changes, deed, onward: [], backward: ["idle"] };
}

/** A table's series would make no sense to whoever picks the board up next. */
function playAlone(seeksEveryWord: boolean): void {
  const changes: Change[] = [["find-all", +seeksEveryWord]];
  if (rules.isTable) changes.unshift(["series", 0], ["players", 1]);
  show("wish", wishFor(changes, Deed.Roll));
}

function choose(button: Button): void {
  if (button <= Button.FindAll) playAlone(button === Button.FindAll);
  else if (button === Button.Table) show("setting", { name: "players", isGuided: true });
  else if (button === Button.Help) show("help");
  else if (button === Button.Results) {
    if (endedSeries()) show("standings");
    else showGame();
  } else {
    show("keypad", {
      title: say(Text.Grid),
      note: say(Text.UpTo, Numbered.Highest),
      highest: Numbered.Highest,
      wish: wishFor([], Deed.LayNumber),
    });
  }
}

function drawName(): void {
  const cells = [-4, -3, -2, 1, 2, 3];
  for (let nth = 0; nth < cells.length; nth++) drawCube(cells[nth], "boggle"[nth], Face.Ivory);
}

function drawChoices(hasResults: boolean): void {
  const half = Layout.Width / 2;
  const warning = dictionary ? !canSave && Text.NoSaves : Text.NoDictionary;
  drawButton(Button.Alone, Face.Slate, say(Text.PlayAlone), 0, FIRST_ROW, half);
  drawButton(Button.Table, Face.Slate, say(Text.TableGame), half, FIRST_ROW, half);
  drawButton(Button.FindAll, Face.Slate, say(Text.FindEveryWord), 0, FIRST_ROW + 1, Layout.Width);
  drawButton(Button.ByNumber, Face.Slate, say(Text.NumberedGrid), 0, FIRST_ROW + 2, Layout.Width);
  if (warning) return drawLine(say(warning), WARNING_TOP, Colour.Red);
  const helpWidth = hasResults ? half : Layout.Width;
  drawButton(Button.Help, Face.Slate, say(Text.HowToPlay), 0, FIRST_ROW + 3, helpWidth);
  if (hasResults)
    drawButton(Button.Results, Face.Slate, say(Text.LastResults), half, FIRST_ROW + 3, half);
}

export default function idle(): InputHandler {
  const isUnderWay = stage() !== Stage.Idle && stage() !== Stage.Scored;
  clearGlass(true);
  drawName();
  drawChoices(stage() === Stage.Scored || endedSeries() !== null);
  drawBar(Text.Records, isUnderWay ? Text.Continue : Text.Play, Text.Settings);
  listenForShakes(!isUnderWay);
  return (input: number) => {
    if (input >= Touch.Choice) choose(input);
    else if (input === Input.Back) show("records");
    else if (input === Input.Enter || input === Input.HoldEnter) show("menu");
    else if (input !== Input.Start && input !== Input.Shake) return;
    else if (isUnderWay) showGame();
    else show("rolling");
  };
}
