// A Wi-Fi network, at `Network.Address`.

import type { Connection } from "../terms.js";

/** With WPA2, and no console. `answerLookUp` gets each DNS query, and may give "" for no answer. */
export declare function openNetwork(
  name: string,
  password: string,
  onConnection: (connection: Connection) => void,
  answerLookUp: (query: string) => string,
  onClosed: () => void,
): void;
/** Each phone that joins or leaves costs some, until the next boot. */
export declare const leakedJsVars: number;
/** Null while none is open. A sleep and a crash call it too. */
export declare const closeNetwork: (() => void) | null;
/** `text` is copied into RAM, so send little at a time. It is lost if the connection has closed. */
export declare function sendOn(connection: Connection, text: string): void;
/** Closes it at once, whatever is still unsent. */
export declare function dropConnection(connection: Connection): void;
