// What can take the whole screen in the handheld's place: the help, the settings and the result.

import type { SettingState } from "../../firmware/console/api.js";
import type { Machine } from "../../sim/machine.js";
import { move, press } from "../../sim/player.js";
import type { TerminalKey } from "../shared/catalogues.js";
import { type Game, query } from "../shared/game.js";
import type { Report } from "../shared/report.js";
import { resultOf, shareLines } from "../shared/result.js";
import { choiceName, type ListedSetting, listSettings } from "../shared/settings-list.js";
import type { Typist } from "../shared/typist.js";
import type { Voice } from "../shared/wording.js";
import { helpLines, paintKeys } from "./help.js";
import { ESCAPE, type Keystroke } from "./input.js";
import { wrap } from "./lines.js";
import { drawReport, type Room } from "./report-view.js";
import type { Theme } from "./theme.js";

const PAGE_OF_KEY: Partial<Record<string, Page>> = { "?": "help", ":": "settings", "!": "result" };
const CLOSING_KEYS = [ESCAPE, "\x7f", "\b", " "];
/** The help names these, and shows what they do. */
const BATTERY_KEYS = "<>#";
const TITLE_COLUMNS = 24;
/** The line of keys, and a blank one above it. */
const FOOT_LINES = 2;
const SENTENCE_LINES = 2;

type Page = "help" | "settings" | "result";

export class Pages {
  private page: Page | null = null;
  /** The setting that is chosen, or the result's first line on show. */
  private row = 0;
  private states: SettingState[] = [];
  private digits = "";
  /** Why the last change was refused, and the value that Enter would insist on. */
  private refused: { code: string; value: string | number } | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly typist: Typist,
    private readonly voice: Voice<TerminalKey>,
  ) {}

  /** False for a keystroke that is the handheld's. */
  handle(keystroke: Keystroke): boolean {
    const character = "character" in keystroke ? keystroke.character : "";
    const wanted = PAGE_OF_KEY[character];
    if (wanted) this.turnTo(wanted === this.page ? null : wanted);
    else if (!this.page || (character && BATTERY_KEYS.includes(character))) return false;
    else if (CLOSING_KEYS.includes(character)) this.turnTo(null);
    else if (this.page === "settings") this.typist.schedule(() => this.workSettings(keystroke));
    else if ("arrow" in keystroke)
      this.row += { up: -1, down: 1, left: 0, right: 0 }[keystroke.arrow];
    return true;
  }

  /** Null while the handheld is on show. */
  draw(game: Game, report: Report | null, { columns, rows }: Room, theme: Theme): string[] | null {
    const { page, voice } = this;
    if (!page) return null;
    const room = { columns: columns - 1, rows: rows - FOOT_LINES };
    const lines =
      page === "settings"
        ? this.drawSettings(room, theme)
        : this.scrolled(
            page === "help"
              ? helpLines(this.machine, voice, theme)
              : this.resultLines(game, report, room, theme),
            room,
          );
    const foot = voice.say(page === "settings" ? "foot.settings" : "foot.reading");
    const body = Array.from({ length: rows - 1 }, (_, row) => lines[row] ?? "");
    return [...body, paintKeys(foot, theme.legendKey, theme.faint)];
  }

  private get settings(): ListedSetting[] {
    return listSettings(this.states, this.voice);
  }

  /** The clock must not run behind a page. */
  private turnTo(page: Page | null): void {
    const { machine } = this;
    this.page = page;
    if (!page) return;
    this.row = 0;
    this.typist.schedule(() => {
      if (machine.status().stage === "playing") move(machine, "pause");
      if (page === "settings") this.readSettings();
    });
  }

  private readSettings(): void {
    const { machine } = this;
    if (machine.power === "asleep") press(machine, "start");
    this.states = query<SettingState[]>(machine, "boggle.settings()") ?? [];
    this.refused = null;
  }

  private workSettings(keystroke: Keystroke): void {
    const { refused, digits } = this;
    const key =
      "arrow" in keystroke ? keystroke.arrow : "character" in keystroke ? keystroke.character : "";
    this.readSettings();
    const { settings } = this;
    const setting = settings.at(this.row);
    const isEnter = key === "\r" || key === "\n";
    this.digits = /^\d$/.test(key) ? digits + key : "";
    if (!setting) return;
    const values =
      setting.choices ?? Array.from({ length: setting.highest ?? 0 }, (_, nth) => nth + 1);
    const step = (steps: number): string | number =>
      values[
        (values.findIndex((value) => value === setting.value) + steps + values.length) %
          values.length
      ];
    if (key === "up" || key === "down") {
      this.row = (this.row + (key === "up" ? -1 : 1) + settings.length) % settings.length;
    } else if (isEnter && refused) this.change(setting, refused.value, true);
    else if (isEnter || key === "right" || key === "left")
      this.change(setting, step(key === "left" ? -1 : 1));
    else if (this.digits && setting.highest) {
      if (Number(this.digits) > setting.highest) this.digits = key;
      this.change(setting, Number(this.digits));
    }
  }

  private change({ name }: ListedSetting, value: string | number, mayDiscard = false): void {
    const code = move(this.machine, "set", name, value, mayDiscard);
    this.readSettings();
    this.refused = code ? { code, value } : null;
    // Other rows may have come or gone.
    this.row = Math.max(
      0,
      this.settings.findIndex((setting) => setting.name === name),
    );
  }

  private drawSettings({ columns, rows }: Room, theme: Theme): string[] {
    const { settings, voice, refused } = this;
    const listRows = rows - SENTENCE_LINES - 1;
    const lines = settings.map(({ name, title, value }, row) => {
      const choice = choiceName(name, value, voice);
      return row === this.row
        ? theme.strong(`> ${title.padEnd(TITLE_COLUMNS)}< ${choice} >`)
        : `  ${title.padEnd(TITLE_COLUMNS)}  ${choice}`;
    });
    const loss = refused && voice.find(refused.code);
    const warning = loss
      ? `${loss} ${voice.say("insist")}`
      : refused && voice.find(`refusal.${refused.code}`);
    const sentence = wrap(warning ?? settings.at(this.row)?.sentence ?? "", columns).map((line) =>
      paintKeys(line, theme.keycap, warning ? theme.warning : String),
    );
    const first = Math.max(0, this.row - listRows + 1);
    return [...lines.slice(first, first + listRows), "", ...sentence];
  }

  private resultLines(
    game: Game,
    report: Report | null,
    { columns }: Room,
    theme: Theme,
  ): string[] {
    const { voice } = this;
    const result = resultOf(game);
    const lists =
      report && game.stage === "scored"
        ? drawReport(report, false, { columns, rows: Infinity }, theme)
        : [];
    if (!result) return lists.length ? lists : [voice.say("noResult")];
    const command = result.number
      ? [`boggle --lang ${result.language} --grid ${result.number}`]
      : [];
    return [
      theme.faint(voice.say("toCopy")),
      "",
      ...shareLines(result, voice),
      ...command,
      "",
      ...lists,
    ];
  }

  private scrolled(lines: string[], { rows }: Room): string[] {
    this.row = Math.max(0, Math.min(this.row, lines.length - rows));
    return [...lines.slice(this.row, this.row + rows), this.row + rows < lines.length ? "…" : ""];
  }
}
