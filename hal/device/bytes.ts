// Bulk work on bytes, which Espruino does natively.

/** The string may share the array's memory. */
export declare function byteString(bytes: Uint8Array): string;
/** A string's character codes, for a typed array's `set`. */
export declare function codesOf(text: string): ArrayLike<number>;
/** zlib's CRC-32. */
export declare function checksum(data: string | ArrayBufferLike): number;
