// The last solo rounds as a chart: a bar each, the latest on the right, as tall as its share of the
// everyday words. The best share fills the chart.

import { fillBox } from "../../../hal/cyd/paint.js";
import { Colour, Layout } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { percentFound } from "../../core/ranks.js";
import { pastRounds } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { drawBar, drawLine, Head, Line, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";

const enum Chart {
  Foot = 226,
  Height = 150,
  /** Even a round with nothing found has a mark. */
  LeastHeight = 2,
  WidestPitch = 28,
  Gap = 2,
  CaptionTop = Foot + 10,
}

function drawBars(percents: number[], best: number): void {
  const pitch = Math.min(Chart.WidestPitch, (Layout.TextWidth / percents.length) | 0);
  const left = (Layout.Width - pitch * percents.length) >> 1;
  for (let nth = 0; nth < percents.length; nth++) {
    const height = Chart.LeastHeight + (((Chart.Height * percents[nth]) / (best || 1)) | 0);
    const colour = nth === percents.length - 1 ? Colour.Amber : Colour.Sky;
    fillBox(colour, left + pitch * nth, Chart.Foot - height, pitch - Chart.Gap, height);
  }
}

export default function history(): InputHandler {
  const rounds = pastRounds();
  const percents = rounds.map((past) => percentFound(past.found, past.everydayWords));
  const best = Math.max.apply(null, percents.concat(0));
  const latest = rounds.pop();
  startScreen(say(Text.Chart));
  drawLine(say(latest ? Text.ShareFound : Text.NoRounds), Head.NoteTop);
  if (latest) {
    drawBars(percents, best);
    drawLine(
      say(Text.LatestShare, latest.found, latest.everydayWords),
      Chart.CaptionTop,
      Colour.Amber,
    );
    drawLine(say(Text.BestShare, best), Chart.CaptionTop + Line.Pitch);
  }
  drawBar(Text.Back, 0);
  return (input) => {
    if (input === Input.Back) show("records");
  };
}
