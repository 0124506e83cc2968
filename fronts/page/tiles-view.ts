// Tiles: one large grid, with the clock and the score above it, and what to do next below.

import { facesOfWord, findPath, type Path } from "../../firmware/core/grid.js";
import { isRolling } from "../../sim/player.js";
import { todaysNumber } from "../shared/days.js";
import { byId, element, redraw, setAttribute, setText } from "../shared/dom.js";
import { type Game, isFindingAll } from "../shared/game.js";
import { firstRoundNotes } from "../shared/hints.js";
import { ruleNames, unusualRules } from "../shared/result.js";
import { joined, languageName } from "../shared/wording.js";
import type { ActionList, Actions } from "./actions.js";
import { dayName, gridName } from "./calendar.js";
import type { Challenges } from "./challenges.js";
import { withShare } from "./parts.js";
import { followFinger, onBareClick } from "./pointer.js";
import { rankMeter } from "./rank-meter.js";
import type { Results } from "./results.js";
import type { Session } from "./session.js";
import type { Speller, Verdict } from "./speller.js";
import { Tray } from "./tray.js";
import { scrollToTop, showsTiles } from "./view.js";
import { say, voice } from "./voice.js";

/** Fingers and keys go on for a moment after the buzzer, and must not land on the results' buttons. */
const BUZZER_MS = 1500;
const URGENT_SECONDS = 10;
const ANNOUNCED_SECONDS = [60, 30, 10];

type Scene = "home" | "rolling" | "ready" | "playing" | "paused" | "buzzer" | "scores";

const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class TilesView {
  scene: Scene = "home";
  /** That of the word picked from the lists. */
  pickedPath: Path = [];
  readonly tray = new Tray(byId("tray"), "button");
  private isBuzzing = false;
  private wantsLastRound = false;

  constructor(
    private readonly session: Session,
    private readonly speller: Speller,
    private readonly actions: Actions,
    private readonly results: Results,
    private readonly challenges: Challenges,
  ) {
    const { tray } = this;
    const tap = (place: number): void => speller.tap(tray.cells[place]);
    followFinger(byId("tray"), () => ({
      drag: (places) => speller.trace(places.map((place) => tray.cells[place])),
      lift: () => speller.lift(),
      tap,
    }));
    tray.cubes.forEach((cube, place) => {
      cube.tabIndex = place ? -1 : 0;
      onBareClick(cube, () => tap(place));
    });
    byId("cover").onclick = () => actions.run(this.scene === "paused" ? "resume" : "start");
    byId("erase").onclick = () => speller.erase();
    byId("send").onclick = () => speller.submit();
    byId("switch-view").addEventListener("click", () => speller.trace([]));
    actions.handlers.turn = () => session.act(() => tray.turn());
    actions.handlers.lastRound = () => session.act(() => (this.wantsLastRound = true));
    // From the opening scene, which has told the rules, one press starts the clock.
    actions.handlers.today = () => {
      const isAtOnce = showsTiles() && this.scene === "home" && session.game.players === 1;
      actions.playDay(todaysNumber(), () => (isAtOnce ? actions.run("start") : scrollToTop()));
    };
    session.watch(() => this.draw(session.game));
  }

  private sceneOf(game: Game): Scene {
    const { stage = "idle" } = game;
    if (stage === "idle") return isRolling(game) ? "rolling" : "home";
    if (stage !== "scored" && stage !== "counting") return stage;
    const isNewDay = stage === "scored" && this.results.isOld && this.actions.isTodayWaiting;
    return this.isBuzzing ? "buzzer" : isNewDay && !this.wantsLastRound ? "home" : "scores";
  }

  private followScene(game: Game): void {
    const before = this.scene;
    if (before === "playing" && game.stage !== "playing" && this.sceneOf(game) === "scores") {
      this.isBuzzing = true;
      this.session.after(BUZZER_MS, () => (this.isBuzzing = false));
    }
    const scene = (this.scene = this.sceneOf(game));
    const isNewcomer = scene === "home" && !game.history?.length && game.players === 1;
    this.speller.sample = isNewcomer ? say("sample.grid") : null;
    setAttribute(document.body, "data-scene", scene);
    if (scene === before) return;
    if (scene === "playing") this.wantsLastRound = false;
    else if (scene !== "paused" && scene !== "buzzer") this.tray.straighten();
    // The device keeps a trace through a pause, and so must the page.
    if (scene !== "paused" && before !== "paused") this.speller.forget();
    if (!showsTiles()) return;
    scrollToTop();
    if (scene === "scores") byId("report").focus({ preventScroll: true });
  }

  private draw(game: Game): void {
    this.followScene(game);
    if (!showsTiles()) return;
    const { scene, speller } = this;
    const isUncovered = scene === "playing" || scene === "buzzer" || scene === "scores";
    const grid = speller.grid ?? (isUncovered ? (game.grid ?? null) : null);
    this.tray.draw({
      grid,
      path: grid ? this.litPath() : [],
      wordsLeft: game.wordsLeft,
      hint: scene === "playing" ? game.hint : null,
    });
    setAttribute(
      byId("tray"),
      "data-verdict",
      speller.flashed.length ? (speller.verdict?.kind ?? "") : "",
    );
    byId("tray").classList.toggle("face-down", !grid);
    byId("tray").classList.toggle("live", speller.grid !== null);
    this.drawBilling(game);
    this.drawGauges(game);
    this.drawSpelling(game);
    this.drawCover(game);
    this.actions.draw("tile-actions", this.actionsFor(game), scene !== "playing");
  }

  private litPath(): Path {
    const { sample, word, path, flashed, verdict } = this.speller;
    if (this.scene === "scores") return this.pickedPath;
    if (word || flashed.length) return word ? path : flashed;
    const isShown = sample && verdict?.kind !== "found";
    return (isShown && findPath(sample, facesOfWord(say("sample.word")))) || [];
  }

  private drawBilling(game: Game): void {
    const { gridNumber, language = voice.language, players = 1 } = game;
    const isHome = this.scene === "home";
    const number = isHome ? todaysNumber() : gridNumber;
    const challenge = isHome ? null : this.challenges.inTray;
    const title = number ? gridName(number) : say(challenge ? "friendsGrid" : "freshGrid");
    if (this.speller.sample) {
      setText("billing-title", say("sample.title"));
      return setText("billing-notes", say("sample.rule"));
    }
    setText("billing-title", game.looking === "under-way" ? say("do.keepLooking") : title);
    setText(
      "billing-notes",
      joined(
        isHome && dayName(todaysNumber()),
        number && say("gridNumber", { number }),
        !isHome && language !== voice.language && languageName(language, voice.language),
        players > 1 && say("playerCount", { count: players }),
        ...ruleNames(unusualRules(game), voice),
        challenge?.beat !== undefined && say("toBeat", { count: challenge.beat }),
      ),
    );
  }

  private drawGauges(game: Game): void {
    const { secondsLeft = null, settings, score = 0, everydayFound, everydayWords } = game;
    const isTimed = secondsLeft !== null;
    const isHidden = Boolean(game.withholdsVerdicts) && this.scene !== "ready";
    const clock = withShare(
      byId("clock"),
      isTimed ? secondsLeft / (Number(settings?.time) || 1) : 1,
    );
    setText(clock.children[0], isTimed ? minutesAndSeconds(secondsLeft) : "∞");
    clock.classList.toggle(
      "urgent",
      isTimed && secondsLeft <= URGENT_SECONDS && this.scene === "playing",
    );
    const count = ANNOUNCED_SECONDS.find((seconds) => seconds === secondsLeft);
    setText("time-news", count && this.scene === "playing" ? say("secondsLeft", { count }) : "");
    byId("gauges").classList.toggle("table", game.players !== 1);
    setText("score-figure", isHidden ? "?" : String(score));
    setText("score-unit", say("pointsUnit", { count: score }));
    const total = isHidden ? 0 : everydayWords;
    redraw("progress", [everydayFound, total], () =>
      total ? [rankMeter(everydayFound ?? 0, total)] : [],
    );
  }

  private lineOf(game: Game): Partial<Verdict> {
    const { word, path, verdict, sample } = this.speller;
    if (this.scene === "buzzer") return { word: say("timeUp") };
    if (this.scene === "playing" && game.players !== 1) return { remark: say("writeOnPaper") };
    if (!this.speller.grid) return { remark: this.scene === "home" ? say("pitch") : "" };
    if (word) return path.length ? { word } : { word, kind: "refused", remark: say("notOnGrid") };
    if (verdict) return verdict;
    if (sample) return { remark: say("sample.try", { word: say("sample.word").toUpperCase() }) };
    return { remark: game.sheets?.[0].words.length ? "" : say("howToSpell") };
  }

  private drawSpelling(game: Game): void {
    const { word = "", remark = "", kind = "" } = this.lineOf(game);
    const isInHand = this.speller.grid !== null && this.speller.word !== "";
    setText("spelt-word", word);
    setText("spelt-remark", remark);
    setAttribute(byId("spelt"), "data-verdict", kind);
    byId("spelling").classList.toggle("in-hand", isInHand);
    setText("verdict-news", isInHand ? "" : `${word} ${remark}`.trim());
  }

  private drawCover(game: Game): void {
    const { countIn } = this.actions;
    const [time, scale] = firstRoundNotes(game, voice);
    const lines: Partial<Record<Scene, string[]>> = {
      ready: countIn
        ? [String(countIn)]
        : [time, say(game.players === 1 ? "pitch" : "tablePitch"), scale],
      paused: [say("paused"), say("lettersHidden")],
    };
    const [title, ...rest] = lines[this.scene] ?? [];
    byId("cover").hidden = !title;
    byId("cover").classList.toggle("count-in", countIn > 0);
    redraw("cover", [title, rest], () => [
      element("strong", {}, title ?? ""),
      ...rest.map((line) => element("p", {}, line)),
    ]);
  }

  private actionsFor(game: Game): ActionList {
    const { isTodayWaiting, hasKeptRound, countIn } = this.actions;
    const isLooking = game.looking === "under-way";
    const isTable = game.players !== 1;
    const ending = isLooking ? "stopLooking" : "finish";
    const lists: Partial<Record<Scene, ActionList>> = {
      home: [
        isTodayWaiting && "today",
        "newGrid",
        "table",
        isTable && "alone",
        hasKeptRound && "keptRound",
        game.stage === "scored" && "lastRound",
      ],
      ready: countIn ? [] : ["start", "newGrid", isTable && "alone"],
      playing: [game.hasHints && "hint", "turn", isLooking ? ending : "pause"],
      paused: ["resume", ending, !isLooking && (isFindingAll(game) ? "keepForLater" : "abandon")],
    };
    return lists[this.scene] ?? [];
  }
}
