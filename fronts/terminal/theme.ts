// Colours. The device brings its own background, and the text beside it keeps the terminal's, so
// that a light terminal serves as well as a dark one.

export type Paint = (text: string) => string;

export interface Theme {
  /** Where the housing has no shade of its own, lines stand between the cells. */
  hasHousing: boolean;
  /** By the chip's intensity, from 0. Higher intensities take the last. */
  leds: Paint[];
  housing: Paint;
  cursor: Paint;
  /** These two take a key's name without brackets, and add a column on each side. */
  keycap: Paint;
  legendKey: Paint;
  strong: Paint;
  faint: Paint;
  warning: Paint;
}

const style =
  (codes: string): Paint =>
  (text) =>
    text && `\x1b[${codes}m${text}\x1b[0m`;

const colours = (foreground: number, background: number): Paint =>
  style(`38;5;${foreground};48;5;${background}`);

const plain: Paint = (text) => text;
const bracketed: Paint = (name) => `[${name}]`;

const MONOCHROME: Theme = {
  hasHousing: false,
  leds: [plain],
  housing: plain,
  cursor: plain,
  keycap: bracketed,
  legendKey: bracketed,
  strong: plain,
  faint: plain,
  warning: plain,
};

const SIXTEEN_COLOURS: Theme = {
  ...MONOCHROME,
  leds: [style("31;40"), style("91;40")],
  housing: style("90;40"),
  cursor: style("97;40"),
  strong: style("1"),
  warning: style("1;31"),
};

const FULL_COLOUR: Theme = {
  hasHousing: true,
  leds: [124, 196, 203, 210].map((red) => colours(red, 16)),
  housing: colours(250, 236),
  cursor: colours(220, 236),
  keycap: (name) => colours(231, 240)(` ${name} `),
  legendKey: (name) => style("1")(` ${name} `),
  strong: style("1"),
  faint: style("38;5;244"),
  warning: style("1;31"),
};

/** Node gives a depth of 1 bit under NO_COLOR. */
export function themeFor(colourDepthBits: number): Theme {
  if (colourDepthBits >= 8) return FULL_COLOUR;
  return colourDepthBits >= 4 ? SIXTEEN_COLOURS : MONOCHROME;
}
