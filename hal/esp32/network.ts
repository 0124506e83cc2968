// A Wi-Fi network of the board's own. It uses plain sockets: Espruino's `http` keeps every byte of
// a request's headers, however many, before it calls anything that could refuse them.

import { type Connection, Network } from "../terms.js";

const enum Port {
  Dns = 53,
  Http = 80,
}

export let closeNetwork: (() => void) | null = null;

export let leakedJsVars = 0;
let isListening = false;

/** Espruino never frees such an event's details. Emptied, they cost one JsVar instead of eight. */
function onStation(details: { mac?: string }): void {
  delete details.mac;
  leakedJsVars++;
}

export function openNetwork(
  name: string,
  password: string,
  onConnection: (connection: Connection) => void,
  answerLookUp: (query: string) => string,
  onClosed: () => void,
): void {
  const wifi = require("Wifi");
  if (!isListening) for (const event of ["sta_joined", "sta_left"]) wifi.on(event, onStation);
  isListening = true;
  // Without a callback, Espruino throws.
  wifi.setAPIP({ ip: Network.Address, gw: Network.Address, netmask: "255.255.255.0" }, () => {});
  // The loader has done this, but the console may have undone it. Telnet has no password.
  require("TelnetServer").setOptions({ mode: "off" });
  wifi.startAP(name, { authMode: "wpa2", password });
  const web = require("net").createServer(onConnection);
  const dns = require("dgram").createSocket("udp4");
  web.listen(Port.Http);
  dns.bind(Port.Dns);
  dns.on("message", (query, from) => {
    const answer = answerLookUp(query);
    try {
      if (answer) dns.send(answer, from.port, from.address);
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Espruino needs the parameter
    } catch (closed) {
      // An empty datagram closes the socket, and those before it are delivered afterwards.
    }
  });
  closeNetwork = () => {
    closeNetwork = null;
    wifi.stopAP();
    web.close();
    dns.close();
    onClosed();
  };
}

export function sendOn(connection: Connection, text: string): void {
  try {
    (connection as NetSocket).write(text);
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Espruino needs the parameter
  } catch (closed) {
    // A socket refuses writes as soon as it has closed, and says "close" only later.
  }
}

export function dropConnection(connection: Connection): void {
  // `end` alone waits for ever on a peer that does not read. Only Espruino's own flag overrides it.
  (connection as NetSocket).clsNow = true;
  connection.end();
}
