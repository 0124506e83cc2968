// What a builder would do to the device on a bench. Each action is a step of a script.

import { plain } from "../../sim/replay/recording.js";
import { notify, notifyBriefly } from "./dialogs.js";
import { appendLine, byId, element, focusDevice, setText } from "../shared/dom.js";
import { SCRIPT_FILE_NAME } from "./scripted-machine.js";
import type { Session } from "./session.js";
import { say, voice } from "./voice.js";

const CONSOLE_LINES = 500;

const decimal = (value: number, digits: number): string =>
  value.toLocaleString(voice.language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

function print(text: string): void {
  const log = byId("console-log");
  appendLine(log, text, CONSOLE_LINES);
  log.scrollTop = log.scrollHeight;
}

function onValue(id: string, listener: (value: string) => void): void {
  const field = byId<HTMLInputElement>(id);
  let isByPointer = false;
  field.addEventListener("input", () => listener(field.value));
  field.addEventListener("pointerdown", () => (isByPointer = true));
  field.addEventListener("keydown", () => (isByPointer = false));
  // Whoever came by the keyboard may have more to do there.
  field.addEventListener("change", () => isByPointer && focusDevice());
}

function onClick(id: string, listener: () => void): void {
  byId(id).addEventListener("click", listener);
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function connectConsole(session: Session): void {
  const { machine } = session;
  const line = byId<HTMLInputElement>("console-line");

  function answer(code: string): string {
    try {
      const result = machine.enterLine(code);
      return `=${result === undefined ? "undefined" : JSON.stringify(plain(result))}`;
    } catch (error) {
      // The simulator's own errors are this realm's; the code's are not.
      return error instanceof Error ? error.message : `Uncaught ${String(error)}`;
    }
  }

  machine.on("hang", () => notify(say("endlessLoop")));
  machine.output.forEach(print);
  machine.on("console", print);
  byId("console").addEventListener("submit", (event) => {
    event.preventDefault();
    session.act(() => {
      print(`>${line.value}`);
      print(answer(line.value));
      line.value = "";
    });
  });
}

export function connectWorkbench(session: Session): void {
  const { machine } = session;
  const perform = (step: string): void => void session.act(() => machine.perform(step));

  onValue("battery", (volts) => perform(`battery ${volts}`));
  onClick("power", () => {
    if (machine.power !== "off") perform("power off");
    else if (!session.isFlat) perform("power on");
  });
  onValue("sensor", (name) => {
    perform(`sensor ${name}`);
    // The firmware looks for a new one only now and then, and a builder would switch off to fit it.
    if (name !== "none" && machine.power !== "off") ["power off", "power on"].forEach(perform);
  });
  for (const motion of ["tilt", "knock"] as const) {
    onClick(motion, () => {
      perform(motion);
      byId("device").dataset.motion = motion;
      notifyBriefly(say(`${motion}.effect`));
    });
  }
  onValue("speed", (speed) => session.act(() => (session.speed = Number(speed))));
  onClick("record", () => session.act(() => download(SCRIPT_FILE_NAME, machine.script)));
  connectConsole(session);

  session.watch(() => {
    setText("power", say(machine.power === "off" ? "refitBattery" : "pullBattery"));
    byId<HTMLSelectElement>("speed").value = String(session.speed);
    setText("volts", `${decimal(machine.battery ?? 0, 2)} V`);
    setText("current", `${decimal(machine.currentMa.total, machine.power === "on" ? 0 : 2)} mA`);
  });
}
