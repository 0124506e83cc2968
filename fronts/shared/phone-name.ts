/** From UTF-8 in hexadecimal. A stranger chose it, so characters that would turn the text around are dropped. */
export function readPhoneName(hex: string): string {
  const bytes = Uint8Array.from(hex.match(/..?/g) ?? [], (pair) => parseInt(pair, 16));
  const name = new TextDecoder().decode(bytes).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
  return hex && (name.trim() || "?");
}
