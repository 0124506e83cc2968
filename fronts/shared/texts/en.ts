// In a hint, a front puts its own name for each control in braces.

import type { Details, Status } from "../../../firmware/console/api.js";
import type { MachineStatus } from "../../../sim/machine.js";

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

const SCREENS: Record<MachineStatus["screen"], string> = {
  off: "The battery is out. {power} puts it back.",
  asleep: "Asleep. {start} or {shake} wakes it.",
  starting: "Starting...",
  language:
    "Choose a language: a key in the top half for English, the bottom half for French. Or {shake} to play in English.",
  idle: "{shake} rolls the cubes. {holdEnter} opens the menu.",
  lobby:
    "Phones join with the password on the grid; in the simulator, by boggle play --phones. {start} goes on.",
  rolling: "Rolling...",
  ready: "{start} shows the letters and turns the hourglass.",
  countdown: "Pencils ready...",
  playing: "Spell a word, then {enter}. {back} drops a letter. {holdStart} pauses.",
  paused: "Paused. {start} resumes, {enter} ends the round, {holdBack} abandons it.",
  results: "{enter} shows the words missed, {back} those entered. {shake} plays again.",
  gathering: "Waiting for the phones' lists. {start} goes on without them.",
  counting: "To check a word, spell it, then {enter}. {start} goes on to the scores.",
  points: "Key in player {turn}'s points, then {enter}. {back} goes back.",
  list: "Player {turn}: spell each word, then {enter}. {start} ends this list. {holdEnter} overrules, {holdBack} deletes.",
  ranking: "{start} confirms the scores. A key in a row corrects that player.",
  standings: "{start} rolls the next round. {back} returns to the scores.",
  menu: "A key shows a setting; the same key again changes it. Before any key, {enter} turns the page. {back} leaves.",
  number: "Key in a number; a long one ends with {enter}. {back} goes back.",
  confirm: "{enter} for yes, {back} for no.",
  records: "The longest word, the best score and the rounds played. {back} goes back.",
  history: "Your last rounds, each as tall as its share of the everyday words. {back} goes back.",
  roster:
    "A key on the left chooses an initial, and one on the right a handicap. {back} goes back.",
  initial: "Press a letter. {enter} shows the others. {back} goes back.",
  fault: "It crashed at every start, and has stopped. {start} tries again.",
  selftest: "Self-test: follow the strip and the console. {holdBack} leaves.",
};

const TOPICS: Record<NonNullable<Details["topic"]>, string> = {
  missed: "Words missed: {enter} steps on, {back} steps back. {holdBack} returns to the score.",
  entered:
    "Words entered: {back} for an earlier one, {enter} for a later. {holdBack} returns to the score.",
  reset: "Erase every setting and record? {enter} for yes, {back} for no.",
  "end-series": "End the series under way? {enter} for yes, {back} for no.",
};

/** By the icon's name in sim/read-panel.ts: a caption of eight characters at most, and its job. */
const MENU: Record<string, [caption: string, job: string] | undefined> = {
  players: ["players", "Players: play alone, or with up to eight at a table."],
  series: ["series", "Series: single rounds, or a match over several."],
  goal: ["goal", "Goal: the rounds, points or minutes that end a series."],
  tie: ["tie", "Tie: share the win, or play it off."],
  language: ["language", "Language: of the dictionary, the cubes and the strip."],
  cubes: ["cubes", "Cubes: which set is rolled."],
  time: ["time", "Time: the length of a round."],
  verdicts: ["verdicts", "Verdicts: after each word, or only at the buzzer."],
  counting: ["counting", "Counting: a table keys in its points, or traces its lists."],
  practice: ["practice", "Practice: START gives hints, and no record is kept."],
  "fair-deal": ["fair", "Fair deal: a barren grid is rolled again."],
  sound: ["sound", "Sound: on or off."],
  light: ["light", "Light: how bright the LEDs are."],
  replay: ["replay", "Replay: the last grid again."],
  records: ["records", "Records: the longest word, the best score and the rounds played."],
  reset: ["reset", "Reset: erase what the device has saved."],
  number: ["number", "Number: play a numbered grid, the same for everyone."],
  grids: ["grids", "Grids: any roll, easy ones, or the numbered ones in order."],
  "find-all": ["find all", "Find all: no clock, until the last everyday word."],
  history: ["history", "History: your last rounds, as a chart."],
  words: ["words", "Words: all of them count, or only everyday ones."],
  shortest: ["shortest", "Shortest: words of three letters, or of four."],
  roster: ["names", "Names: each player's initial and handicap."],
  bilingual: ["EN+FR", "Both languages: at a table, a word in either counts."],
  phones: ["phones", "Phones: each player writes on their own, and the device counts the lists."],
};

const RANKS: Record<NonNullable<Status["rank"]>, string> = {
  rookie: "Rookie",
  good: "Good",
  great: "Great",
  expert: "Expert",
  master: "Master",
  genius: "Genius",
  perfect: "Perfect",
};

export const EN = {
  screens: SCREENS,
  topics: TOPICS,
  menu: MENU,
  ranks: RANKS,
  playingWithHints: "Spell a word, then {enter}. {start} gives a hint. {holdStart} pauses.",
  pausedHunt: "Paused. {start} resumes, {enter} gives up, {holdBack} keeps it for later.",
  writing: "Write your words on paper. {holdStart} pauses.",
  writingOnPhones: "Write your words on your phone, or on paper. {holdStart} pauses.",
  confirmed: "{enter} shows the words on this grid. {start} goes on.",
  confirmedLists: "{enter} shows the words that nobody had, {back} who had what. {start} goes on.",

  scale: "Points: 1 for 3 or 4 letters, 2 for 5, 3 for 6, 5 for 7, 11 for more.",
  length: (seconds: number | null) =>
    seconds ? `You have ${seconds} seconds.` : "There is no time limit.",
  fraction: (score: number, most: number) =>
    `${score}/${most} is ${count(score, "point")} of ${most} possible.`,
  progress: (found: number, total: number) => `${found} of ${count(total, "everyday word")}`,
  gridNumber: (number: number) => `No. ${number}`,
  unranked: "sets no record",
  streak: (days: number) => `Streak: ${count(days, "day")}.`,
  today: (number: number, isPlayed: boolean) =>
    `Today's grid, No. ${number}, is ${isPlayed ? "played" : "waiting"}.`,
  history: (rounds: number, bestPercent: number) =>
    `Last ${count(rounds, "round")}: at best ${bestPercent}% of the everyday words.`,
  score: (score: number, most?: number | null) => `Score ${score}${most ? ` of ${most}` : ""}`,
  best: (points: number) => `best ${points}`,
  words: (number: number) => count(number, "word"),
  points: (number: number) => count(number, "point"),
  withheld: (number: number) => `${number} entered · verdicts at the buzzer`,
  player: (name: string) => `Player ${name}`,
  uncounted: "not counted yet",
  sheet: "Score sheet",
  totals: "Totals",
  wins: (number: number) => `${count(number, "round")} won`,
  sharedWith: (players: string[]) =>
    `also player${players.length > 1 ? "s" : ""} ${players.join(", ")}`,
  verdicts: { repeated: "again", short: "too short", unknown: "not a word" },
  missedEveryday: "Everyday words missed",
  missedOthers: "Other words missed",
  everydayOnGrid: "Everyday words on this grid",
  othersOnGrid: "Other words on this grid",
};
