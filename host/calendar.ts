// Each day has a numbered grid.

import { Numbered } from "../firmware/core/numbered.js";

const FIRST_DAY_MS = Date.UTC(2026, 0, 1);
const DAY_MS = 86_400_000;

/** By the local calendar. The first of January 2026 has number 1, and after the last they begin again. */
export function gridNumberOfDay(date: Date): number {
  const days =
    (Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) - FIRST_DAY_MS) / DAY_MS;
  return (((days % Numbered.Highest) + Numbered.Highest) % Numbered.Highest) + 1;
}

/** At noon on the first day that has this number. */
export function dayOfGridNumber(number: number): Date {
  return new Date(new Date(FIRST_DAY_MS).getUTCFullYear(), 0, number, 12);
}

/** A number, `today`, or a date as YYYY-MM-DD. */
export function parseGridNumber(text: string): number {
  if (text.toLowerCase() === "today") return gridNumberOfDay(new Date());
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= Numbered.Highest)
    return Number(text);
  const date = new Date(`${text}T12:00`);
  // A day past the month's end would roll over.
  if (/^\d{4}-\d\d-\d\d$/.test(text) && date.getDate() === Number(text.slice(-2)))
    return gridNumberOfDay(date);
  throw new Error(
    `${JSON.stringify(text.slice(0, 40))} names no grid. Give a number from 1 to ${Numbered.Highest}, today, or a date as YYYY-MM-DD.`,
  );
}
