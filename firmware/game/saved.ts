import { KernelSlot } from "../kernel/slots.js";

/** The game's slots. Their numbers are part of the format: see docs/contributing/saves.md. */
export const enum Slot {
  Settings,
  LatestRecord,
  OlderRecords,
  /** From here to `LastList` lies the game under way. */
  Grid = KernelSlot.FirstOfSession,
  Rolled,
  Round,
  Clock,
  Points,
  Standing,
  PlayingTime,
  /** Words that the table allowed or struck out, and those that a hint spelt out. */
  Rulings,
  FirstList,
  LastList = KernelSlot.LastOfSession,
  History,
  PlayedNumbers,
  KeptRound,
  Seats,
  SeenGrids,
  EndedSeries,
  /** Three of them. */
  MoreKeptRounds,
}
