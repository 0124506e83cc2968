import { bytesOf } from "../../install/storage-file.js";
import { textOf } from "../../sim/espruino/bytes.js";

export const toBase64 = (bytes: Uint8Array): string => btoa(textOf(bytes));

export const fromBase64 = (text: string): Uint8Array => bytesOf(atob(text));
