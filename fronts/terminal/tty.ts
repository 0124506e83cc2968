// Borrows the terminal, paints it, and gives it back.

export interface Streams {
  input: NodeJS.ReadableStream & { setRawMode(isRaw: boolean): unknown };
  output: NodeJS.WritableStream & { columns: number; rows: number; getColorDepth(): number };
}

/** The alternate screen, no text cursor, no wrapping, and mouse clicks as text. */
const TAKE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h";
const GIVE_BACK = "\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR_SCREEN = "\x1b[2J";
const CLEAR_TO_LINE_END = "\x1b[K";
const BELL = "\x07";

export class Tty {
  private isTaken = false;
  /** Null when there is no telling what the screen holds. */
  private painted: string[] | null = null;

  constructor(private readonly streams: Streams) {}

  take(): void {
    this.isTaken = true;
    this.streams.input.setRawMode(true);
    this.streams.output.write(TAKE);
    this.forgetScreen();
  }

  giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    this.streams.output.write(GIVE_BACK);
    this.streams.input.setRawMode(false);
  }

  forgetScreen(): void {
    this.painted = null;
  }

  /** Writes only the lines that have changed. */
  paint(lines: string[]): void {
    const old = this.painted?.length === lines.length ? this.painted : null;
    const changes = lines.map((line, row) =>
      line === old?.[row] ? "" : `\x1b[${row + 1}H${line}${CLEAR_TO_LINE_END}`,
    );
    const text = (old ? "" : CLEAR_SCREEN) + changes.join("");
    this.painted = lines;
    if (text) this.streams.output.write(text);
  }

  ring(): void {
    this.streams.output.write(BELL);
  }
}
