export interface StorageFile {
  name: string;
  data: Uint8Array;
}

/** The bytes of a text that is all ASCII or raw bytes, as Espruino's strings are. */
export function bytesOf(text: string): Uint8Array {
  // `Uint8Array.from` is ten times slower, and the simulator does this all the time.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
