// What the check has found so far.

import { Failure } from "../failure.js";

export interface Finding {
  name: string;
  /** A note is worth knowing, and no failure. */
  outcome: "ok" | "note" | "failed";
  detail: string;
  /** For a page, which has its own advice. */
  failure?: Failure;
}

/** What a step gives when all is well, or else a note. A step that fails throws. */
export type StepResult = string | { note: string };

export class Findings {
  readonly all: Finding[] = [];

  constructor(private readonly onFinding: (finding: Finding) => void) {}

  /** False if the step failed. */
  async attempt(name: string, step: () => Promise<StepResult> | StepResult): Promise<boolean> {
    let finding: Finding;
    try {
      const result = await step();
      finding =
        typeof result === "string"
          ? { name, outcome: "ok", detail: result }
          : { name, outcome: "note", detail: result.note };
    } catch (error) {
      finding = { name, outcome: "failed", detail: (error as Error).message };
      if (error instanceof Failure) finding.failure = error;
    }
    this.all.push(finding);
    this.onFinding(finding);
    return finding.outcome !== "failed";
  }
}

/** Throws at the first field of `expected` that the board has otherwise, as JSON. */
export function requireFields<Seen extends object>(seen: Seen, expected: Partial<Seen>): void {
  for (const [field, value] of Object.entries(expected)) {
    const [given, wanted] = [JSON.stringify(Reflect.get(seen, field)), JSON.stringify(value)];
    if (given !== wanted) throw new Error(`${field} is ${given}, and should be ${wanted}.`);
  }
}
