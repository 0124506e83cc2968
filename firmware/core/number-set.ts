// A set of whole numbers as text: a character for every six, with a bit each. Its size follows its
// highest member, and not how scattered they are.

import { hasMember, lowestMember } from "./bits.js";

export type NumberSet = string;

const enum Code {
  Members = 6,
  /** "0", which has none of them. */
  Empty = 48,
  Full = 63,
}

function bitsAt(set: NumberSet, at: number): number {
  return at < set.length ? set.charCodeAt(at) - Code.Empty : 0;
}

export function hasNumber(set: NumberSet, number: number): boolean {
  return hasMember(bitsAt(set, (number / Code.Members) | 0), number % Code.Members);
}

export function withNumber(set: NumberSet, number: number): NumberSet {
  const at = (number / Code.Members) | 0;
  const code = Code.Empty + (bitsAt(set, at) | (1 << (number % Code.Members)));
  const before = set.substr(0, at) + "0".repeat(Math.max(0, at - set.length));
  return before + String.fromCharCode(code) + set.substr(at + 1);
}

export function withoutNumber(set: NumberSet, number: number): NumberSet {
  const at = (number / Code.Members) | 0;
  const code = Code.Empty + (bitsAt(set, at) & ~(1 << (number % Code.Members)));
  return set.substr(0, at) + String.fromCharCode(code) + set.substr(at + 1);
}

export function firstAbsent(set: NumberSet): number {
  let at = 0;
  while (bitsAt(set, at) === Code.Full) at++;
  return Code.Members * at + lowestMember(~bitsAt(set, at));
}
