// Text into lines of a given width.

/** Fills lines with whole pieces. */
export function flow(pieces: string[], gap: string, columns: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (lines.length && (lines[last] + gap + piece).length <= columns) lines[last] += gap + piece;
    else lines.push(piece);
  }
  return lines;
}

/** Each sentence starts a line. */
export const wrap = (text: string, columns: number): string[] =>
  text.split(/\n|(?<=\.) (?!\d)/).flatMap((line) => flow(line.split(" "), " ", columns));
