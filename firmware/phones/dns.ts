// Every name leads to the handheld, which is how a phone comes to offer the notepad on joining.

const enum Query {
  HeaderBytes = 12,
  /** The name's closing zero, the type and the class. */
  EndBytes = 5,
}

/** The answer to a DNS query, or "" if it deserves none. */
export function answerLookUp(query: string): string {
  const end = query.indexOf("\0", Query.HeaderBytes) + Query.EndBytes;
  const isOneQuestion = query.charCodeAt(2) < 8 && query.substr(4, 2) === "\0\x01";
  if (!isOneQuestion || end < Query.HeaderBytes || end > query.length) return "";
  const asksAddress = query.substr(end - 4, 4) === "\0\x01\0\x01";
  // An answer with authority to one question, with one record or none.
  const header = String.fromCharCode(0x85, 0x80, 0, 1, 0, +asksAddress, 0, 0, 0, 0);
  // The question's name, its type and class, 5 seconds to live, and the four bytes of the address.
  const record = String.fromCharCode(0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 5, 0, 4, 192, 0, 2, 1);
  const question = query.substring(Query.HeaderBytes, end);
  return query.substr(0, 2) + header + question + (asksAddress ? record : "");
}
