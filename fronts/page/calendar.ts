// The days: today's with the week before it, and a calendar in which any past day can be played.

import { dayOfGridNumber, gridNumberOfDay } from "../../host/calendar.js";
import { hasFinished, streakOf, todayNotes, todaysNumber } from "../shared/days.js";
import { byId, element, redraw, setAttribute, setText } from "../shared/dom.js";
import { isInRound } from "../shared/game.js";
import { capitalised, joined, languageName } from "../shared/wording.js";
import type { Actions } from "./actions.js";
import { Panel } from "./dialogs.js";
import { button, iconButton, withShare } from "./parts.js";
import { resultCard } from "./result-card.js";
import type { Results } from "./results.js";
import type { Session } from "./session.js";
import { shareResult } from "./sharing.js";
import { say, voice } from "./voice.js";

const WEEK_DAYS = 7;

const format = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
  capitalised(date.toLocaleDateString(voice.language, parts));

export const dayName = (number: number): string =>
  format(dayOfGridNumber(number), { weekday: "long", day: "numeric", month: "long" });

export function gridName(number: number): string {
  if (number === todaysNumber()) return say("todayInFull");
  return number < todaysNumber() ? dayName(number) : say("numberedGrid");
}

const weekdayName = (number: number): HTMLElement =>
  element("span", { ariaHidden: "true" }, format(dayOfGridNumber(number), { weekday: "narrow" }));

const numbersFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, nth) => first + nth);

export class Calendar {
  private chosen = 0;

  constructor(
    private readonly session: Session,
    private readonly results: Results,
    private readonly actions: Actions,
  ) {
    byId("open-calendar").onclick = () => this.open(todaysNumber());
    session.watch(() => this.drawToday());
  }

  private isFinished(number: number): boolean {
    return hasFinished(this.session.game, voice.language, number);
  }

  /** Once the device is reset, so are its days. */
  private resultOn(number: number): ReturnType<Results["ofDay"]> {
    return this.isFinished(number) ? this.results.ofDay(voice.language, number) : null;
  }

  private drawToday(): void {
    const { game } = this.session;
    const [today, count] = [todaysNumber(), streakOf(game, voice.language)];
    const week = numbersFrom(today - WEEK_DAYS + 1, WEEK_DAYS).filter((number) => number > 0);
    const result = this.resultOn(today);
    setText("streak", todayNotes(game, voice).join(" "));
    setText("streak-figure", count ? String(count) : "");
    setAttribute(
      byId("open-calendar"),
      "aria-label",
      joined(say("calendar"), count && say("streak", { count })),
    );
    const marks = week.map((number) => [
      number,
      this.isFinished(number),
      this.resultOn(number)?.points,
    ]);
    redraw("week", marks, () => [
      ...week.map(weekdayName),
      ...week.map((number) => this.dayButton(number, () => this.open(number))),
    ]);
    const isOffered = this.actions.isTodayWaiting && !isInRound(game);
    redraw("today-actions", [today, isOffered, result], () => [
      ...(isOffered ? [button(say("do.today"), () => this.actions.run("today"), "offer")] : []),
      ...(result
        ? [
            button(say("todaysResult"), () => this.open(today)),
            button(say("shareToday"), () => void shareResult(result, today)),
          ]
        : []),
    ]);
  }

  private dayButton(number: number, onclick: () => void): HTMLButtonElement {
    const [result, isFinished] = [this.resultOn(number), this.isFinished(number)];
    const outcome = result
      ? say("points", { count: result.points })
      : isFinished && say("dayPlayed");
    const made = element(
      "button",
      {
        className: isFinished ? "day finished" : "day",
        onclick,
      },
      element("i", { className: "unseen" }, joined(dayName(number), outcome)),
      element("span", { ariaHidden: "true" }, String(dayOfGridNumber(number).getDate())),
      element("b", { ariaHidden: "true" }, result ? String(result.points) : isFinished ? "✓" : ""),
    );
    made.disabled = number > todaysNumber();
    if (number === todaysNumber()) made.ariaCurrent = "date";
    return withShare(made, result?.total ? result.found / result.total : 0);
  }

  private open(number: number): void {
    this.actions.interrupt();
    this.chosen = number;
    const title = joined(
      say("calendar"),
      capitalised(languageName(voice.language, voice.language)),
    );
    const panel: Panel = new Panel(
      () => title,
      () => [...this.drawMonth(panel), this.drawDay(panel)],
    );
    panel.draw();
  }

  private drawMonth(panel: Panel): HTMLElement[] {
    const date = dayOfGridNumber(this.chosen);
    const first = this.chosen - date.getDate() + 1;
    const next = gridNumberOfDay(new Date(date.getFullYear(), date.getMonth() + 1, 1));
    const gap =
      (dayOfGridNumber(first).getDay() - Number(say("firstWeekday")) + WEEK_DAYS) % WEEK_DAYS;
    const choose = (number: number) => (): void => {
      this.chosen = number;
      panel.draw();
    };
    const step = (id: "earlier" | "later", to: number): HTMLElement =>
      Object.assign(iconButton(id, say(id), choose(to)), {
        id,
        disabled: to < 1 || to > todaysNumber(),
      });
    const days = numbersFrom(first, next - first).map((number) =>
      Object.assign(this.dayButton(number, choose(number)), {
        id: `day-${number}`,
        ariaPressed: String(number === this.chosen),
      }),
    );
    const month = element("h3", {}, format(date, { month: "long", year: "numeric" }));
    const count = streakOf(this.session.game, voice.language);
    return [
      element(
        "div",
        { className: "month" },
        step("earlier", first - 1),
        month,
        step("later", next),
      ),
      element(
        "div",
        { className: "days" },
        ...numbersFrom(first - gap, WEEK_DAYS).map(weekdayName),
        ...numbersFrom(0, gap).map(() => element("span", {})),
        ...days,
      ),
      element(
        "p",
        { className: "quiet" },
        `${count ? say("streak", { count }) : ""} ${say("streakRule")}`,
      ),
    ];
  }

  private drawDay(panel: Panel): HTMLElement {
    const number = this.chosen;
    const [result, isFinished] = [this.resultOn(number), this.isFinished(number)];
    const play = (): void => {
      panel.close();
      this.actions.playDay(number);
    };
    const buttons = [
      result ? button(say("do.share"), () => void shareResult(result, number), "primary") : "",
      button(say(isFinished ? "playAgain" : "playGrid"), play, isFinished ? "" : "primary"),
    ];
    const ownWords = (words: string[]): HTMLElement =>
      element(
        "details",
        {},
        element("summary", {}, `${say("yourWords")} (${words.length})`),
        element("p", {}, words.join(", ")),
      );
    return element(
      "div",
      { className: "chosen-day" },
      element("h3", {}, joined(dayName(number), say("gridNumber", { number }))),
      element("div", { className: "actions" }, ...buttons),
      result ? resultCard(result) : isFinished ? element("p", {}, say("noResultKept")) : "",
      result?.words.length ? ownWords(result.words) : "",
    );
  }
}
