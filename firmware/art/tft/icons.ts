// The touch board's pictures, as outlines for strokes.ts, from y = 0 to 24.

import { Glyph, Icon } from "../formats.js";

const circle = (x: number, y: number, radius: number): string =>
  `A${x} ${y} ${radius} ${radius} 0 180 A${x} ${y} ${radius} ${radius} 180 360`;
const box = (left: number, top: number, right: number, bottom: number): string =>
  `${left} ${top} ${right} ${top} ${right} ${bottom} ${left} ${bottom} ${left} ${top}`;
const dot = (x: number, y: number): string => `F ${circle(x, y, 0.9)}`;
const person = (x: number): string => `F ${circle(x, 5, 3)}; F A${x} 22 5.5 8.5 180 360`;

function tumbling(degrees: number): string {
  const at = (turn: number, radius: number): [number, number] => {
    const radians = ((degrees + turn) * Math.PI) / 180;
    const fixed = (value: number): number => Number((12 + radius * value).toFixed(2));
    return [fixed(Math.cos(radians)), fixed(Math.sin(radians))];
  };
  const corners = [0, 90, 180, 270].flatMap((turn) => at(turn, 12));
  const pips = [at(0, 6), at(0, 0), at(180, 6)].map((pip) => `- ${dot(...pip)}`);
  return [`F ${corners.join(" ")}`, ...pips].join(";");
}

function battery(quarters: number): string {
  const bars = [4, 9, 14, 19].slice(0, quarters).map((x) => `${x} 9 ${x} 15`);
  return [box(0, 5, 23, 19), "26 10 26 14", ...bars].join(";");
}

const HOURGLASS = "3 0 21 0; 3 24 21 24; 5 0 Q5 8 12 12 Q19 16 19 24; 19 0 Q19 8 12 12 Q5 16 5 24";

const MENU_ICONS: Record<number, string> = {
  [Icon.Players]: `${person(5)}; ${person(21)}`,
  [Icon.Series]:
    "F 6 0 20 0 A13 6 7 8 0 180; 13 14 13 23; 7 23 19 23; 6 2 0 2 Q0 10 7 11; 20 2 26 2 Q26 10 19 11",
  [Icon.Goal]: "2 0 2 24; F 2 1 21 7 2 13",
  [Icon.Tie]: "0 7 22 7; 0 17 22 17",
  [Icon.Language]: `${circle(12, 12, 12)}; A12 12 5 12 0 360; 0 12 24 12`,
  [Icon.Cubes]: `${box(1, 1, 23, 23)}; ${dot(7, 7)}; ${dot(12, 12)}; ${dot(17, 17)}`,
  [Icon.Time]: `${circle(12, 12, 12)}; 12 5 12 12 17 15`,
  [Icon.Verdicts]: "0 7 4 11 12 1; 14 14 23 23; 23 14 14 23",
  [Icon.Counting]: "0 2 0 22; 6 2 6 22; 12 2 12 22; 18 2 18 22; -4 17 22 7",
  [Icon.Practice]: "8.5 18 A12 8 8 8 130 410 15.5 18 8.5 18; 9.5 23.5 14.5 23.5",
  [Icon.FairDeal]:
    "14 0 14 23; 8 23 20 23; 4 4 24 4 24 13; 4 4 4 13; F A4 13 4.5 4 0 180; F A24 13 4.5 4 0 180",
  [Icon.Sound]: "F 0 9 5 9 11 3 11 21 5 15 0 15; A13 12 5 5.5 -50 50; A13 12 11 12 -50 50",
  [Icon.Light]:
    `F ${circle(12, 12, 4)}; 12 0 12 2.5; 12 21.5 12 24; 0 12 2.5 12; 21.5 12 24 12;` +
    "3.5 3.5 5.3 5.3; 18.7 18.7 20.5 20.5; 20.5 3.5 18.7 5.3; 5.3 18.7 3.5 20.5",
  [Icon.Replay]: "A12 12.5 10.5 10.5 20 180 A12 12.5 10.5 10.5 180 325; 22 1 22 8 15 8",
  [Icon.Records]: "F 12 0 15 8.6 24 8.9 16.8 14.4 19.4 23.2 12 18 4.6 23.2 7.2 14.4 0 8.9 9 8.6",
  [Icon.Reset]:
    "1 4 23 4; 8 4 9 0 15 0 16 4; 4 4 5.5 24 18.5 24 20 4; 9.5 10 9.7 18; 14.5 10 14.3 18",
  [Icon.Number]: "9 1 6 23; 18 1 15 23; 2 8 23 8; 1 16 22 16",
  [Icon.Grids]: [
    box(1, 1, 9, 9),
    box(15, 1, 23, 9),
    box(1, 15, 9, 23),
    `F ${box(15, 15, 23, 23)}`,
  ].join(";"),
  [Icon.FindAll]: `${circle(9, 9, 9)}; 16 16 24 24`,
  [Icon.History]: `F ${box(0, 16, 3, 23)}; F ${box(9, 9, 12, 23)}; F ${box(18, 1, 21, 23)}`,
  [Icon.Words]: "13 5 Q7 1 0 2 0 19 Q7 18 13 22 Q19 18 26 19 26 2 Q19 1 13 5 13 22",
  [Icon.Shortest]: "0 4 0 20; 26 4 26 20; 5 12 21 12; 9 8 5 12 9 16; 17 8 21 12 17 16",
  [Icon.KeepLooking]: `0 12 Q13 -2 26 12 Q13 26 0 12; F ${circle(13, 12, 3)}`,
  [Icon.Roster]: `${person(5)}; 16 5 26 5; 17 12 26 12; 18 19 26 19`,
  [Icon.Bilingual]:
    "0 0 16 0 16 10 7 10 3 14 3 10 0 10 0 0; F 21 9 26 9 26 20 23 20 23 24 19 20 10 20 10 15 21 15",
  [Icon.Phones]: `${box(5, 0, 19, 24)}; 11 19.5 13 19.5`,
};

/** By glyph. */
export const ICONS: Record<number, string> = {
  [Glyph.FaceDown]: "12 5 19 12 12 19 5 12 12 5",
  [Glyph.Tumbling]: tumbling(0),
  [Glyph.Tumbling + 1]: tumbling(30),
  [Glyph.Tumbling + 2]: tumbling(60),
  [Glyph.Tick]: "1 13 9 21 23 3",
  [Glyph.Cross]: "3 3 21 21; 21 3 3 21",
  [Glyph.BackArrow]: "24 12 0 12; 9 3 0 12 9 21",
  [Glyph.UpArrow]: "24 23 10 23 10 1; 2 9 10 1 18 9",
  [Glyph.Menu]: "0 4 22 4; 0 12 22 12; 0 20 22 20",
  [Glyph.Crown]: "F 3 17 0 4 7.5 10 13 1 18.5 10 26 4 23 17; 3 22.5 23 22.5",
  [Glyph.Hourglass]: `${HOURGLASS}; F 7 23 12 18 17 23`,
  [Glyph.Shield]: "F 12 0 Q17 3 22 3 Q23 19 12 24 Q1 19 2 3 Q7 3 12 0",
  [Glyph.Dash]: "0 12 12 12",
  [Glyph.Solid]: `F ${box(0, 0, 24, 24)}`,
  ...Object.fromEntries([0, 1, 2, 3, 4].map((bars) => [Glyph.EmptyBattery + bars, battery(bars)])),
  ...Object.fromEntries(
    Object.entries(MENU_ICONS).map(([icon, outline]) => [Glyph.MenuIcons + +icon, outline]),
  ),
};
