// One long job at a time, run a slice at a time from a timer, so that Espruino serves keys and
// sounds in between.

/** Does a slice, and is true once the job is over. */
export type Job = () => boolean;

let job: Job | null = null;
let isTimerSet = false;

export function workOnJob(): void {
  const running = job;
  if (running && running() && job === running) job = null;
}

function runSlice(): void {
  workOnJob();
  isTimerSet = job !== null;
  if (job) setTimeout(runSlice, 0);
}

/** It takes the place of any other. A job may start the next one. */
export function runInBackground(next: Job | null): void {
  job = next;
  if (isTimerSet || !next) return;
  isTimerSet = true;
  setTimeout(runSlice, 0);
}
