// Plays a tune, a note at a time, on whatever a board has to sound one.

const enum Notation {
  /** `a` is C5, and each later character a semitone higher. */
  ReferenceCode = 97,
  ReferenceHz = 523,
  BeatMs = 30,
}

let soundTone: (hertz: number) => void;
let notesLeft = "";
let noteTimer: TimerId | undefined;

function playNextNote(): void {
  const octaves = (notesLeft.charCodeAt(0) - Notation.ReferenceCode) / 12;
  soundTone(notesLeft && notesLeft[0] !== " " ? Notation.ReferenceHz * Math.pow(2, octaves) : 0);
  noteTimer = notesLeft ? setTimeout(playNextNote, +notesLeft[1] * Notation.BeatMs) : undefined;
  notesLeft = notesLeft.substr(2);
}

export function playNotes(notes: string): void {
  if (noteTimer) clearTimeout(noteTimer);
  notesLeft = notes;
  playNextNote();
}

/** `sound` gets 0 for silence, which is how it starts. */
export function setUpTunes(sound: (hertz: number) => void): void {
  soundTone = sound;
  playNotes("");
}
