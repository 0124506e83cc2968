// Runs on the real interpreter, in place of the ESP32's hardware and of the idle loop. It plays
// the file "tape" (see tape.ts) to the firmware and writes what happens to "log", a JSON array a
// line. Both are streamed, so a long game takes no more memory than a short one.
//
// Each line holds the seconds that passed since the shim last returned to the firmware, so the
// shim's own work is never counted.

// @ts-nocheck: its globals are neither the desktop's nor the board's, so it is only linted.
/* global $socket, E, getTime, Modules, Pin, poke8, process, require, global, SPI */

global.$replay = (function (now, memory, tape, log) {
  var countsJsVars, trigger, leftAt, isHalted, lastError, refusal;
  var erasePage = require("Flash").erasePage;
  var poke = poke8;
  var peakJsVars = 0;
  // The shim's own strings would scatter the firmware's variables, and leave no gap for the solver's
  // array. Until that is made, collecting garbage keeps the free ones in order.
  var awaitsLargeArray = true;
  var callbacks = {};
  var listeners = {};

  function take() {
    var length = tape.read(6);
    return length && eval(tape.read(parseInt(length, 10)));
  }

  /* eslint-disable no-unused-vars -- the tape's records call these */
  // Espruino's parser can miss a decimal fraction by a bit, which would change the firmware's rolls.
  function float(low, high) {
    return new Float64Array(new Int32Array([low, high]).buffer)[0];
  }

  function bytes(length) {
    var array = new Uint8Array(length);
    for (var at = 0; at < length; at += 64) array.set(tape.read(Math.min(64, length - at)), at);
    return array;
  }
  /* eslint-enable no-unused-vars */

  // Collecting garbage is slow, and needless where even with the garbage there is no new peak.
  function countAtCall() {
    var jsVars = memory(false).usage;
    if (jsVars > peakJsVars) jsVars = memory().usage;
    if (jsVars > peakJsVars) peakJsVars = jsVars;
    return jsVars;
  }

  function report(seconds, name, details) {
    var jsVars = null;
    if (countsJsVars === true && trigger !== "console" && name) jsVars = countAtCall();
    else if (countsJsVars === true || countsJsVars === trigger) jsVars = memory().usage;
    log.write(JSON.stringify([seconds, jsVars, name, details]) + "\n");
  }

  // Nothing in the language tells the float 2 from the integer 2, but the real erasePage does.
  // A number times 0 keeps its kind, and address 0 is outside this interpreter's flash.
  function demandInteger(name, value) {
    try {
      erasePage(value * 0);
    } catch (error) {
      refusal = name + " refuses the float " + value + " (" + error.message + ")";
    }
  }

  function answer(name, parameters, intsAddress) {
    var record = take();
    if (record && record.name === name && record.integers) {
      record.integers.forEach((path) =>
        demandInteger(
          name,
          path.reduce((at, key) => at[key], parameters),
        ),
      );
    }
    // Any other record means that the firmware has taken another course here than it did on Node.
    isHalted = refusal || !record || record.name !== name || record.halts;
    if (isHalted) throw "halted";
    if (record.error) throw new Error(record.error);
    for (var left = record.blocks; left; left--) {
      var block = take();
      poke(intsAddress + block[0], block[1]);
    }
    // In the shape of the interpreter's own timers, to take as much memory.
    if (typeof parameters[0] === "function")
      callbacks[record.value] = { time: 0, cb: parameters[0] };
    else if (name.substr(0, 5) === "clear") delete callbacks[parameters[0]];
    return record.value;
  }

  // Pixels would not fit in memory as JSON.
  function digest(part) {
    if (part.data) return E.CRC32(part.data) ^ part.count;
    return part.length > 16 ? E.CRC32(part) : part;
  }

  function call(name, parameters) {
    var seconds = now() - leftAt;
    if (isHalted) throw "halted";
    // As JSON, the machine code would not fit in memory.
    var hasBytes = name === "poke8" || name === "$socket.write";
    if (hasBytes) report(seconds, name, [parameters[0], E.CRC32(parameters[1])]);
    else report(seconds, name, name === "SPI1.write" ? parameters.map(digest) : parameters);
    try {
      return answer(name, parameters);
    } finally {
      leftAt = now();
    }
  }

  // The array is checked, and then changed, through the address that Espruino really gave.
  function callMachineCode(entry, given) {
    var seconds = now() - leftAt;
    var parameters = [entry, given[1], given[3], E.CRC32(E.memoryArea(given[2], 4 * given[3]))];
    if (isHalted || !given[0]) throw "halted";
    report(seconds, "machine code", parameters);
    try {
      return answer("machine code", parameters, given[2]);
    } finally {
      leftAt = now();
    }
  }

  // A closure would take twice the JsVars, and there are forty of these.
  function standIn(name) {
    return new Function('return $call("' + name + '",arguments)');
  }

  function install(name) {
    var path = name.split(".");
    var member = path.pop();
    var owner = global;
    if (["Flash", "Wifi", "TelnetServer"].includes(path[0])) owner = require(path[0]);
    else if (path[0] === "SPI") owner = SPI.prototype;
    else if (path[0]) owner = global[path[0]] = global[path[0]] || {};
    owner[member] = standIn(name);
  }

  function listen(event, listener) {
    listeners[event] = (listeners[event] || []).concat(listener);
  }

  function callbackFor(kind) {
    if (kind === "kill") return listeners.kill.shift();
    if (kind === "uncaught") return () => listeners.uncaughtException.forEach((f) => f(lastError));
    if (kind === "memory") return () => listeners.errorFlag.forEach((f) => f(["MEMORY"]));
    if (kind === "socket") return $socket.callbackFor(trigger);
    var callback = callbacks[trigger.id].cb;
    if (trigger.isLast) delete callbacks[trigger.id];
    return callback;
  }

  (function (settings) {
    countsJsVars = settings.countsJsVars;
    Modules.addCached("Wifi", "");
    Modules.addCached("TelnetServer", "");
    settings.natives.split(" ").forEach(install);
    if (settings.usesSockets) eval(require("fs").readFileSync("sockets"));
    global.$call = call;
    global.$native = callMachineCode;
    E.nativeCall = (entry) => new Function("return $native(" + entry + ",arguments)");
    var addressOf = E.getAddressOf;
    E.getAddressOf = function (array, isOfData) {
      if (array instanceof Int32Array && array.length > 1000) {
        awaitsLargeArray = false;
        delete E.getAddressOf;
      }
      return addressOf(array, isOfData);
    };
    E.on = process.on = listen;
    // The stock build lacks the ESP32's higher pins.
    if (Pin(39) === undefined) global.Pin = (gpio) => (demandInteger("Pin", gpio), "D" + gpio);
  })(take());

  return {
    probe: standIn("probe"),
    now: now,

    /** Leaves the firmware this many JsVars, and reports how many that really is. */
    ballast: function (jsVars) {
      // The array itself takes five.
      var spare = memory().free - jsVars - 5;
      if (spare > 0) this.weight = new Uint8Array(spare * memory().blocksize);
      return memory().free;
    },

    /** Readies the next callback: either `code`, to evaluate at the top level, or `callback`. */
    next: function () {
      trigger = take();
      if (!trigger || !trigger.kind) return false;
      isHalted = false;
      if (awaitsLargeArray) memory();
      this.code = trigger.file ? require("Storage").read(trigger.file) : trigger.code;
      this.callback = !this.code && callbackFor(trigger.kind);
      this.edge = trigger.edge;
      trigger = trigger.kind;
      leftAt = now();
      return true;
    },

    end: function (outcome, value) {
      var seconds = now() - leftAt;
      this.code = this.callback = this.edge = undefined;
      lastError = outcome === "threw" && value;
      if (lastError) value = "" + value;
      else if (trigger !== "console") value = undefined;
      report(seconds, "", [isHalted ? "halted" : outcome, value, E.getErrorFlags(), refusal || ""]);
    },
  };
})(getTime, process.memory, E.openFile("tape", "r"), E.openFile("log", "w"));
