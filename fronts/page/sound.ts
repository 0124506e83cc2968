// The piezo, and the chimes of Tiles, through Web Audio.

import { isRunning } from "../../sim/player.js";
import type { ListedWord } from "../shared/report.js";
import { notifyBriefly } from "./dialogs.js";
import { byId, setText } from "../shared/dom.js";
import { rememberedSwitch } from "./memory.js";
import type { Session, Stretch } from "./session.js";
import { say } from "./voice.js";

const VOLUME = 0.04;
/** Takes the click off each note's ends. */
const RAMP_SECONDS = 0.002;
/** Notes older than this were played while the tab was frozen, and are dropped. */
const LONGEST_DELAY_MS = 1500;

const CHIME = { volume: 0.12, gapSeconds: 0.07, fadeSeconds: 0.06, lowestHz: 392 };
/** In semitones. Any of its notes sound well together. */
const PENTATONIC = [0, 2, 4, 7, 9];

/** For a cube that joins a word, or for a verdict. Both rise with the word's length. */
export type Chime = (event: "cube" | ListedWord["kind"], letters: number) => void;

function stepsOf(...[event, letters]: Parameters<Chime>): number[] {
  if (event === "found") return [letters, letters + 2, letters + 4];
  if (event === "refused") return [-4, -6];
  return event === "cube" ? [letters - 1] : [0, 0];
}

class Piezo {
  readonly context = new AudioContext();
  private readonly oscillator = new OscillatorNode(this.context, { type: "square" });
  private readonly gain = new GainNode(this.context, { gain: 0 });
  private lastAtSeconds = 0;

  constructor() {
    this.oscillator.connect(this.gain).connect(this.context.destination);
    this.oscillator.start();
  }

  /** Steps of the scale, one after another. */
  ring(steps: number[]): void {
    const { context } = this;
    steps.forEach((step, nth) => {
      const octave = Math.floor(step / PENTATONIC.length);
      const semitones = 12 * octave + PENTATONIC[step - PENTATONIC.length * octave];
      const note = new OscillatorNode(context, {
        frequency: CHIME.lowestHz,
        detune: 100 * semitones,
      });
      const envelope = new GainNode(context, { gain: 0 });
      const atSeconds = context.currentTime + nth * CHIME.gapSeconds;
      envelope.gain.setTargetAtTime(CHIME.volume, atSeconds, RAMP_SECONDS);
      envelope.gain.setTargetAtTime(0, atSeconds + 5 * RAMP_SECONDS, CHIME.fadeSeconds);
      note.connect(envelope).connect(context.destination);
      note.start(atSeconds);
      note.stop(atSeconds + 8 * CHIME.fadeSeconds);
    });
  }

  /** 0 Hz is silence. Notes keep their order, whatever their delays. */
  play(toneHz: number, delayMs: number): void {
    const atSeconds = Math.max(this.lastAtSeconds, this.context.currentTime + delayMs / 1000);
    this.lastAtSeconds = atSeconds;
    if (toneHz) this.oscillator.frequency.setValueAtTime(toneHz, atSeconds);
    this.gain.gain.setTargetAtTime(toneHz ? VOLUME : 0, atSeconds, RAMP_SECONDS);
  }
}

export function connectSound(session: Session): Chime {
  const { machine } = session;
  const button = byId<HTMLButtonElement>("sound");
  const notes: { toneHz: number; atMs: number }[] = [];
  let piezo: Piezo | null = null;
  const isMuted = rememberedSwitch("muted", false);
  const isOffInMenu = (): boolean => session.game.settings?.sound === "off";
  const isOn = (): boolean => !isMuted.value && !isOffInMenu();

  function drawButton(): void {
    setText(button, say(button.disabled ? "noSound" : isOn() ? "soundOn" : "soundOff"));
  }

  /** Muting leaves the device's setting alone, since that cannot change during a round. */
  function toggle(): void {
    isMuted.value = isOn();
    piezo?.play(0, 0);
    if (!isOffInMenu()) return;
    if (machine.power === "asleep") machine.perform("press start");
    if (!isRunning(machine.status()) || machine.move("set", "sound", "on"))
      notifyBriefly(say("soundLater"));
  }

  /** A browser allows sound only once the player has done something. */
  function unlock(): void {
    if (button.disabled) return;
    try {
      piezo ??= new Piezo();
      piezo.context.resume().catch(() => {});
    } catch {
      button.disabled = true;
      drawButton();
    }
  }

  function playNotes({ fromMs, realMs }: Stretch): void {
    const played = notes.splice(0);
    if (!played.length || isMuted.value || piezo?.context.state !== "running") return;
    if (realMs > LONGEST_DELAY_MS) return piezo.play(machine.toneHz, 0);
    for (const { toneHz, atMs } of played) piezo.play(toneHz, (atMs - fromMs) / session.speed);
  }

  for (const event of ["pointerdown", "pointerup", "keydown"])
    addEventListener(event, unlock, true);
  machine.on("tone", (toneHz) => notes.push({ toneHz, atMs: machine.nowMs }));
  session.onStretch(playNotes);
  session.watch(drawButton);
  button.addEventListener("click", () => session.act(toggle));
  return (...sound) =>
    void (isOn() && piezo?.context.state === "running" && piezo.ring(stepsOf(...sound)));
}
