// Sixteen cells and a strip. Drawing shows by the next flush.

import type { Appendix } from "../../firmware/core/dictionary-format.js";

/** `onLit` is called once what has been drawn shows. */
export declare function powerUpDisplay(onLit: () => void): void;
/** From now on, a language's own letters can be drawn, on a cube and in a word. */
export declare function learnLetters(appendix: Appendix): void;
export declare function drawCell(cell: number, glyph: number): void;
/** Eight bars that rise from the cell's foot: a bit a pixel, with the top one in the high bit. */
export declare function drawColumns(cell: number, columns: number[]): void;
/**
 * Shows `text` centred, or at the left when there is a `rightText`. Of a text too wide, the end
 * shows. The bottom row is a bar.
 */
export declare function drawStrip(text: string, rightText?: string, barPixels?: number): void;
/** Out of `Strip.WidthPixels`, on any board. */
export declare function textWidth(text: string): number;
export declare function flushDisplay(): void;
/** 0 (dim, not off) to 3. */
export declare function setIntensity(intensity: number): void;
/** Undoes whatever noise has done to the display. Call it every few seconds. */
export declare function refreshDisplayControl(): void;
