// A piezo or a speaker.

/** Plays pairs of a note (`a` is C5, a space a rest) and its 30 ms beats, in place of any others. */
export declare function playNotes(notes: string): void;
/** Goes with the buzzer, on a board that may have no speaker. */
export declare function signalTimeUp(): void;
