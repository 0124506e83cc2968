// The saves: NOR flash. Offsets count from their start.

export declare function readSaveArea(offset: number, length: number): Uint8Array;
/** A write can only clear bits. */
export declare function writeSaveArea(offset: number, data: string): void;
export declare function eraseSavePage(offset: number): void;
export declare function isSaveAreaBlank(offset: number, length: number): boolean;
/** Replaces the saves with a backup, if one is waiting. */
export declare function finishRestore(): void;
/** Keeps a text in RAM that stays powered in sleep, if it fits. */
export declare function keepThroughSleep(text: string): void;
/** That text, once; empty if it is not there whole. */
export declare function takeKeptText(): string;
/** In a trial, `boggle check` plays on other pages of flash, and the owner's are out of reach. */
export declare const isTrial: boolean;
/** Only a crash keeps a trial going. Any other restart, a sleep or a power cut ends it. */
export declare function restartInTrial(keepsItsSaves: boolean): void;
