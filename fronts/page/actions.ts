// What the player can do next, as buttons. Each is a move or two of the game's.

import { hasFinished, todaysNumber } from "../shared/days.js";
import { byId, redraw } from "../shared/dom.js";
import { isFindingAll, isInRound } from "../shared/game.js";
import type { Challenges } from "./challenges.js";
import { ask } from "./dialogs.js";
import { button, icon } from "./parts.js";
import type { Results } from "./results.js";
import type { Session } from "./session.js";
import type { SettingsForms } from "./settings-forms.js";
import { shareLink, shareResult } from "./sharing.js";
import { say, voice } from "./voice.js";

const COUNT_IN_SECONDS = 3;

export type ActionName =
  | "today"
  | "newGrid"
  | "nextRound"
  | "start"
  | "pause"
  | "resume"
  | "turn"
  | "hint"
  | "finish"
  | "abandon"
  | "keepForLater"
  | "keptRound"
  | "keepLooking"
  | "stopLooking"
  | "showAnswers"
  | "share"
  | "lastRound"
  | "table"
  | "alone"
  | "confirm"
  | "correct";

/** The others are left out. */
export type ActionList = (ActionName | false | null | undefined)[];

const ICONS: ActionName[] = ["pause", "turn", "hint", "share"];

export class Actions {
  /** The seconds until a table's round starts; 0 unless they are being counted. */
  countIn = 0;
  /** A view adds those that only it can do. */
  readonly handlers: Partial<Record<ActionName, () => unknown>> = {
    today: () => this.playDay(todaysNumber()),
    newGrid: () => this.challenges.sparingChallenge(() => this.session.move("roll")),
    nextRound: () => this.session.move("roll"),
    start: () => this.start(),
    pause: () => this.session.move("pause"),
    resume: () => this.session.move("resume"),
    hint: () => this.hint(),
    finish: async () => (await this.confirm("finish")) && this.session.move("end"),
    abandon: async () => (await this.confirm("abandon")) && this.session.move("abandon"),
    keepForLater: () => this.keepForLater(),
    keptRound: () => this.returnToKeptRound(),
    keepLooking: () => this.session.move("keep-looking"),
    stopLooking: () => this.session.move("end"),
    showAnswers: () => this.showAnswers(),
    share: () => this.share(),
    table: () => this.forms.openTable(() => this.run("newGrid")),
    alone: () => this.challenges.offerSetting("players", 1),
    correct: () => this.session.move("reopen", 1),
  };

  constructor(
    private readonly session: Session,
    private readonly challenges: Challenges,
    private readonly results: Results,
    private readonly forms: SettingsForms,
  ) {
    byId("today").onclick = () => this.run("today");
    byId("open-settings").onclick = () => {
      this.interrupt();
      forms.openAll();
    };
    byId("challenge").onclick = () => void shareLink(session.game);
  }

  get isTodayWaiting(): boolean {
    return !hasFinished(this.session.game, voice.language, todaysNumber());
  }

  get hasKeptRound(): boolean {
    const { game } = this.session;
    return Boolean(game.hasKeptRound) && game.players === 1 && !isInRound(game);
  }

  run(name: ActionName): void {
    void this.handlers[name]?.();
  }

  /** The first stands out, if it `leads`. */
  draw(id: string, list: ActionList, leads = true): void {
    const names = list.filter((name): name is ActionName => Boolean(name));
    redraw(id, [names, leads], () =>
      names.map((name, nth) => {
        const made = button(
          say(`do.${name}`),
          () => this.run(name),
          leads && !nth ? "primary" : "",
        );
        if (ICONS.includes(name)) made.prepend(icon(name));
        return made;
      }),
    );
  }

  playDay(number: number, then?: () => void): void {
    const { game } = this.session;
    const isInTray = game.gridNumber === number && game.language === voice.language;
    if (isInTray && game.stage === "paused") return void this.session.move("resume");
    if (isInTray && game.stage === "ready") return then?.();
    this.challenges.sparingChallenge(() => {
      void this.challenges.offerGrid(number).then((isLaid) => isLaid && then?.());
    });
  }

  /** A round in play waits while a form or the calendar covers it. */
  interrupt(): void {
    if (this.session.game.stage === "playing") this.run("pause");
  }

  /** A table is counted in, so that everyone starts together. */
  private start(): void {
    const { session } = this;
    const count = (seconds: number): void => {
      this.countIn = session.game.stage === "ready" ? seconds : 0;
      if (this.countIn) session.after(1000, () => count(seconds - 1));
      else session.machine.move("start");
    };
    if (this.countIn || !session.wake()) return;
    session.act(() => count(session.game.players === 1 ? 0 : COUNT_IN_SECONDS));
  }

  /** The game's first hint only counts the words left, which the page shows anyway. */
  private hint(): void {
    const { session } = this;
    if (!session.move("hint") && !session.game.hint) session.move("hint");
  }

  private confirm(name: "finish" | "abandon" | "keepForLater"): Promise<boolean | null> {
    this.interrupt();
    const [title, text] = [say(`ask.${name}`), say(`warn.${name}`)];
    return ask({ title, text, yes: say(`do.${name}`), no: say("keepGame"), isRisky: true });
  }

  private async keepForLater(): Promise<void> {
    if (this.session.move("abandon") !== "ends-kept-round") return;
    if (await this.confirm("keepForLater")) this.session.move("abandon", true);
  }

  /** It comes back as its mode is turned on. */
  private async returnToKeptRound(): Promise<void> {
    if (isFindingAll(this.session.game)) await this.challenges.offerSetting("find-all", "off");
    await this.challenges.offerSetting("find-all", "on");
  }

  private showAnswers(): void {
    const { session } = this;
    if (session.wake()) session.act(() => session.machine.call("missed", 0, 1));
  }

  private async share(): Promise<void> {
    const result = this.results.current;
    const { grid } = this.session.game;
    if (result && grid) await shareResult(result, result.number ?? grid);
  }
}
