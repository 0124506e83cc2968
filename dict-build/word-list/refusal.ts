/** Why a file cannot be read as a word list. The message follows the file's name. */
export class Refusal extends Error {}

export class TooLarge extends Refusal {}

/** Some text from a file, short enough for a message. */
export function quoted(text: string): string {
  const maxLength = 30;
  return `"${text.slice(0, maxLength).replaceAll("\n", " ")}${text.length > maxLength ? "..." : ""}"`;
}

export const tooLarge = (limit: number, unit: string): Refusal =>
  new TooLarge(`is too large: the limit is ${limit.toLocaleString("en")} ${unit}. Shorten it.`);
