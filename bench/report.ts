// Prints the benchmark's rows as they are measured, and keeps those that miss their budget.

import { ESP32_LOOPS_PER_SECOND } from "./budgets.js";

type Unit = "loops" | "words" | "JsVars" | "bytes" | "calls" | "ms" | "MB";

const whole = (value: number): string => Math.round(value).toLocaleString("en");

function estimate(loops: number): string {
  const seconds = loops / ESP32_LOOPS_PER_SECOND;
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
}

function printRow(what: string, measured: string, budget = "", time = "", verdict = ""): void {
  const figures = measured.padStart(15) + budget.padStart(9) + time.padStart(13);
  console.log(`${what.padEnd(42)}${figures}  ${verdict}`.trimEnd());
}

export class Report {
  readonly missed: string[] = [];
  hasSkipped = false;
  private section = "";

  constructor() {
    printRow("What", "Measured", "Budget", "ESP32 (est.)");
  }

  begin(section: string): void {
    console.log((this.section = section));
  }

  /** A figure that is not a positive number was not measured, and misses its budget. */
  row(what: string, value: number, unit: Unit, budget?: number): void {
    const [measured, time] = [`${whole(value)} ${unit}`, unit === "loops" ? estimate(value) : ""];
    if (budget === undefined) return printRow(`  ${what}`, measured, "", time);
    const isMet = value > 0 && value <= budget;
    if (!isMet) this.missed.push(`${this.section}: ${what}`);
    printRow(`  ${what}`, measured, whole(budget), time, isMet ? "ok" : "MISSED");
  }

  loops(what: string, loops: number, budget?: number): void {
    this.row(what, loops, "loops", budget);
  }

  skip(what: string, budget: number): void {
    this.hasSkipped = true;
    printRow(`  ${what}`, "-", whole(budget), "", "skipped");
  }
}
