// Starting, stopping, the clock and the watchdog.

import type { BootCause } from "../terms.js";

/** Counts this boot among those that have not yet proved healthy, and gives the count. */
export declare function countBoot(): number;
export declare function markBootHealthy(): void;
/** Reboots, perhaps twice, unless Bluetooth is already off for good. */
export declare function turnBluetoothOff(): void;
/** The next best thing, until the next boot. False if it was off already. */
export declare function silenceBluetooth(): boolean;
/**
 * Starts the watchdog and every driver. After a wake by motion the display stays dark, and nothing
 * is drawn. `onKeyActivity` must call `scanKeys`. A display that is slow to draw calls `attend` as it goes.
 */
export declare function startDevice(
  drawFirstPicture: () => void,
  onKeyActivity: () => void,
  onReady: (cause: BootCause) => void,
  attend?: () => void,
): void;
/** The owner asked for it at this boot, or the board cannot do without it. */
export declare function wantsSelfTest(cause: BootCause): boolean;
/** Call `stopAllCallbacks` first. Waking is a reboot. */
export declare function sleepDevice(wakesOnMotion: boolean): void;
/** Clears every timer and watch, ends any sound, and closes the network. */
export declare function stopAllCallbacks(): void;
export declare function restart(): void;
/** It outlives a crash, and nothing else. */
export declare function noteBusy(isBusy: boolean): void;
export declare function wasBusy(): boolean;
/** Any crash ends in a restart, which counts as a hang unless `listener` calls `markCrashNoted`. */
export declare function onCrash(listener: (cause: string) => void): void;
export declare function markCrashNoted(): void;
/** For a job that is known to end, but may take longer than the watchdog allows. */
export declare function kickWatchdog(): void;
/** Since power-on. It runs on through sleep. */
export declare function nowSeconds(): number;
export declare function countJsVars(): { usage: number; total: number };
