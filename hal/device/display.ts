// What the kernel asks of any display. A board's screens draw through its own drivers.

import type { Appendix } from "../../firmware/core/dictionary-format.js";

/** `onLit` is called once what has been drawn shows. */
export declare function powerUpDisplay(onLit: () => void): void;
/** From now on, a language's own letters can be drawn, on a cube and in a word. */
export declare function learnLetters(appendix: Appendix): void;
/** None of these three looks at the keys. */
export declare function drawLogo(): void;
export declare function drawFault(): void;
export declare function drawFlatBattery(texts: string): void;
/** Drawing shows by the next flush. */
export declare function flushDisplay(): void;
/** 0 (dim, not off) to 3. */
export declare function setIntensity(intensity: number): void;
/** Undoes whatever noise has done to the display. Call it every few seconds. */
export declare function refreshDisplayControl(): void;
