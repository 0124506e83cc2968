import { Mark } from "./formats.js";

/** How texts and transcripts write each mark. This is for the desktop, never the board. */
export const MARK_SYMBOLS: Record<string, string> = {
  [Mark.Tick]: "✓",
  [Mark.Cross]: "✗",
  [Mark.Star]: "★",
  [Mark.Person]: "☺",
  [Mark.Crown]: "♛",
  [Mark.Play]: "▶",
  [Mark.Enter]: "↵",
  [Mark.NoLimit]: "∞",
  [Mark.Key]: "□",
};
