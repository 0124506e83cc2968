// From what a terminal sends to keystrokes. Node's readline does not know mouse reports.

export type Arrow = "up" | "down" | "right" | "left";

/** A click's column and row count from 0. */
export type Keystroke =
  { character: string } | { arrow: Arrow } | { click: { column: number; row: number } };

export const ESCAPE = "\x1b";

const ARROWS: Record<string, Arrow> = { A: "up", B: "down", C: "right", D: "left" };

/* eslint-disable no-control-regex -- escape sequences are made of control characters */
/** An old-style mouse report, a control sequence, a function key, CRLF, or any one character. */
const TOKEN = /\x1b\[M...|\x1b\[\[?[0-?]*[ -/]*[@-~]|\x1bO[A-S]|\r\n|./gsu;
const UNFINISHED = /\x1b(O|\[M.{0,2}|\[\[?[0-?]*[ -/]*)?$/su;
const LEFT_CLICK = /^\x1b\[<0;(\d+);(\d+)M$/;
const ARROW = /^\x1b(?:O|\[[\d;]*)([A-D])$/;
/* eslint-enable no-control-regex */

function keystrokesOf(token: string): Keystroke[] {
  if (token === "\r\n") return [{ character: "\r" }];
  if (token === ESCAPE || !token.startsWith(ESCAPE)) return [{ character: token }];
  const click = LEFT_CLICK.exec(token);
  if (click) return [{ click: { column: Number(click[1]) - 1, row: Number(click[2]) - 1 } }];
  const arrow = ARROW.exec(token);
  return arrow ? [{ arrow: ARROWS[arrow[1]] }] : [];
}

export class KeystrokeReader {
  private unfinished = "";

  /** Keeps back a sequence that the text cuts short. */
  read(text: string): Keystroke[] {
    const all = this.unfinished + text;
    this.unfinished = UNFINISHED.exec(all)?.[0] ?? "";
    const tokens = all.slice(0, all.length - this.unfinished.length).match(TOKEN) ?? [];
    return tokens.flatMap(keystrokesOf);
  }

  /** Call it after a silence: only that tells the Esc key from the start of a sequence. */
  flush(): Keystroke[] {
    const wasEscapeKey = this.unfinished === ESCAPE;
    this.unfinished = "";
    return wasEscapeKey ? [{ character: ESCAPE }] : [];
  }
}
