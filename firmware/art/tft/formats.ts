// What the touch board's firmware knows of its art: where things go, the colours, and the files.

/** In pixels, held upright. */
export const enum Layout {
  Width = 240,
  Height = 320,
  Margin = 8,
  TextWidth = Width - 2 * Margin,
  /** Buttons lie in eight rows. The last is the bar, whose thirds are BACK, START and ENTER. */
  RowPitch = 40,
  BarRow = 7,
  BarTop = BarRow * RowPitch,
  BarPitch = 80,
  /** From a button's place to its edge. */
  Inset = 2,
}

/** Where the sixteen cubes lie. */
export const enum Tray {
  Left = 8,
  Top = 58,
  Pitch = 56,
  Bottom = Top + 4 * Pitch,
  Inset = 4,
  TileLeft = Left + Inset,
  TileTop = Top + Inset,
}

/** Each way to draw is named by its height. Espruino garbles a grey font unless that divides by four. */
export const enum Pen {
  Small = 16,
  Large = 24,
  /** Its label is small. */
  Button = 32,
  Tile = 48,
}

/** A tile or a button is a canvas between two round ends, which Storage holds as pixels. */
export const enum Cap {
  Columns = 7,
  TileBytes = 2 * Columns * Pen.Tile,
  ButtonBytes = 2 * Columns * Pen.Button,
  TileMiddle = Pen.Tile - 2 * Columns,
  GlyphRows = 28,
}

/** A square of the line between two cubes: the gap beside a tile, and the tile's edge. */
export const enum Link {
  Size = 14,
  Bytes = 2 * Size * Size,
  /** From a tile's corner to the square in its middle, and from there to one in a gap. */
  Middle = (Pen.Tile - Size) / 2,
  Step = 25,
  Left = Tray.TileLeft + Middle,
  Top = Tray.TileTop + Middle,
  /** From the square at one end of a diagonal to that at the other. */
  Onward = Tray.Pitch - 2 * Step,
  /** They are numbered row by row. The middle one is bare, and rubs out. */
  Bare = 4,
  Count = 9,
}

/** Where the word that is being traced is written. */
export const enum WordLine {
  Top = 38,
  Left = Layout.Margin,
  /** Enough for QU, and a seventh of the line. */
  LetterColumns = 32,
  LetterBytes = 2 * Pen.Large * LetterColumns,
  End = Left + 7 * LetterColumns,
}

/** Five bits of red, six of green and five of blue. */
export const enum Colour {
  Night = 0x0884,
  Slate = 0x2a0c,
  Blue = 0x22b4,
  Sky = 0x9e1e,
  Ivory = 0xf79b,
  Ink = 0x1928,
  Amber = 0xfd84,
  White = 0xffff,
  Green = 0x5ef1,
  Red = 0xfa8a,
}

export const enum Face {
  Slate,
  Amber,
  Green,
  /** From here on, tiles alone have them. */
  Ivory,
  Red,
  Blue,
  Count,
}

/** Offsets into `shapes`. It starts with each face's colour and then each one's ink. Pixels run down each column. */
export const enum Shapes {
  TileCaps = 4 * Face.Count,
  ButtonCaps = TileCaps + 2 * Cap.TileBytes * Face.Count,
  Links = ButtonCaps + 2 * Cap.ButtonBytes * Face.Ivory,
  BareLink = Links + Link.Bytes * Link.Bare,
}

/** A font's file is a width for each code from the first, and then the characters, two bits a pixel. */
export const enum FontFile {
  FirstCode = 32,
  Codes = 256 - FirstCode,
}

/** The fonts are Latin-1, but draw these characters as pictures. */
export const enum Sign {
  Tick = "$",
  Cross = "#",
  Crown = "@",
  Arrow = "<",
  Turn = "&",
  /** On tiles alone. */
  FaceDown = "*",
  Tumbling = "[\\]",
}

/** The code by which phones join. `wifi.qr` has a number for each column, with a bit for each module. */
export const enum WifiCode {
  Modules = 29,
  /** Of the network's name, and then of its password. */
  Digits = 10,
  BitsADigit = 4,
}

/** What a finger can do besides pressing one of `Key`. */
export const enum Touch {
  /** On no button. It only shows that somebody is there. */
  Nowhere = 23,
  /** After a drag. */
  Lift,
  /** Plus the cell that it has slid onto. */
  Slide = 32,
  /** From here on, a screen numbers its own buttons. This one is in its top corner. */
  Corner = Slide + 16,
  Choice,
}
