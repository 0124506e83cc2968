// Espruino's `net` and `dgram` for a replay, over recorded calls: sim/espruino/socket-objects.ts
// again, for the real interpreter. A socket has the fields of Espruino's own, and keeps what it has
// not yet sent, so as to take as much memory.

// @ts-nocheck: its globals are neither the desktop's nor the board's, so it is only linted.
/* global $socket, Modules, require */

(function (open) {
  function Socket(id) {
    this.type = 0;
    this.sckt = id;
    this.conn = this.hdrs = true;
    if (id) open[id] = this;
  }

  Socket.prototype = {
    on: function (event, listener) {
      this["#on" + event] = [listener];
    },
    listen: function (port, isDatagram) {
      this.sckt = $socket.listen(port, !!isDatagram);
      open[this.sckt] = this;
    },
    bind: function (port) {
      this.listen(port, true);
    },
    write: function (bytes) {
      // A piece of a Storage file points into flash, and Espruino's copy of it does not.
      this.dSnd = " " + bytes;
      $socket.write(this.sckt, bytes);
    },
    send: (bytes, port) => $socket.write(port, bytes),
    end: function () {
      $socket.end(this.sckt);
    },
    close: function () {
      delete open[this.sckt];
      this.end();
    },
  };

  $socket.callbackFor = function (trigger) {
    var socket = open[trigger.event === "connect" ? trigger.from : trigger.id];
    var listeners = socket && socket["#on" + trigger.event];
    var value = trigger.event === "connect" ? new Socket(trigger.id) : trigger.data;
    var sender = trigger.event === "message" && { address: "192.0.2.2", port: trigger.from };
    if (!trigger.id) value = { mac: value };
    if (trigger.event === "close") delete open[trigger.id];
    if (trigger.event === "drain" && socket) socket.dSnd = "";
    return listeners ? listeners[0].bind(socket, value, sender) : () => {};
  };

  open[0] = new Socket();
  require("Wifi").on = (event, listener) => open[0].on(event, listener);
  Modules.addCached("net", "");
  Modules.addCached("dgram", "");
  require("dgram").createSocket = () => new Socket();
  require("net").createServer = function (onConnection) {
    var server = new Socket();
    server.on("connect", onConnection);
    return server;
  };
})({});
