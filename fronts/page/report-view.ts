// The round's words beside the grid. The one that is picked shows its path, and where to look it up.

import { facesAlong, facesOfWord, findPath, type Path, spell } from "../../firmware/core/grid.js";
import { byId, element, redraw, setAttribute, setText } from "../shared/dom.js";
import { type Game, isFindingAll, showsSoloResult } from "../shared/game.js";
import {
  type ListedWord,
  type Report,
  reportOn,
  type Section,
  standingsOf,
} from "../shared/report.js";
import { joined } from "../shared/wording.js";
import type { ActionList, Actions } from "./actions.js";
import { gridName } from "./calendar.js";
import type { Dictionaries } from "./dictionaries.js";
import { withNames } from "./names.js";
import { resultCard } from "./result-card.js";
import type { Results } from "./results.js";
import type { Session } from "./session.js";
import { TableSheet } from "./table-sheet.js";
import type { TilesView } from "./tiles-view.js";
import { drawPath, Tray } from "./tray.js";
import { showsTiles } from "./view.js";
import { say, voice } from "./voice.js";

/** A word, and whose list it was picked in; 0 for none's. */
interface Picked {
  word: string;
  player: number;
}

const markOf = ({ points, reason }: ListedWord): string => reason || (points ? `+${points}` : "");

const paragraphs = (notes: string[] = []): HTMLElement[] =>
  notes.map((note) => element("p", {}, note));

export class ReportView {
  private readonly tray = new Tray(byId("small-grid"), "span");
  private readonly sheet: TableSheet;
  private picked: Picked | null = null;

  constructor(
    private readonly session: Session,
    private readonly dictionaries: Dictionaries,
    private readonly actions: Actions,
    private readonly results: Results,
    private readonly tiles: TilesView,
  ) {
    this.sheet = new TableSheet(session);
    actions.handlers.confirm = () => this.sheet.confirm();
    // From the game as last told: the words missed take longer to read than the device stays awake.
    dictionaries.onSpellings = () => this.draw(withNames(session.game));
    session.watch(dictionaries.onSpellings);
    byId("see-words").onclick = () => byId("report").scrollIntoView();
  }

  private draw(game: Game): void {
    const { stage, grid, players } = game;
    const report = reportOn(game, voice, this.dictionaries.spellingsIn);
    const result = this.results.current;
    const sections = report?.sections ?? [];
    const isOver = stage === "scored" || stage === "counting";
    byId("report-title").hidden = !report;
    byId("see-words").hidden = !isOver;
    setText("report-title", report?.title ?? "");
    // The card says as much.
    byId("report-title").classList.toggle("unseen", result !== null);
    const notes =
      stage === "counting" ? [say(game.countsLists ? "howToList" : "howToCount")] : report?.notes;
    const number = result?.number;
    const caption = number ? joined(gridName(number), say("gridNumber", { number })) : "";
    redraw("outcome", [result, game.best, notes, caption], () =>
      result ? [resultCard(result, game.best, caption)] : paragraphs(notes),
    );
    this.drawStandings(stage === "scored" || stage === "ready" ? standingsOf(game, voice) : null);
    this.drawActions(game);
    this.drawWordsLeft(game);
    this.sheet.draw(game);
    const lists = sections.filter(({ kind }) => kind === "player");
    lists.forEach(({ heading, words }, nth) => {
      setText(`sheet-${nth + 1}`, heading);
      redraw(`list-${nth + 1}`, [words, grid], () => this.drawWords(words, "player", nth + 1));
    });
    // Drawn again only when it changes, or the focus would be lost at each turn of the strip.
    redraw("lists", [sections, stage], () =>
      sections.slice(lists.length).flatMap((section) => this.drawSection(section)),
    );
    const latest = stage === "playing" && players === 1 ? sections[0].words : [];
    redraw("latest", latest, () =>
      latest
        .map(({ kind, spellings }) => element("span", { className: kind }, spellings[0]))
        .reverse(),
    );
    this.drawPicked(game, isOver ? sections : []);
  }

  private drawStandings(standings: Report | null): void {
    byId("standings").hidden = !standings;
    redraw("standings", standings, () => [
      element("h2", {}, standings?.title ?? ""),
      ...paragraphs(standings?.notes),
      element(
        "ul",
        {},
        ...(standings?.sections ?? []).map(({ heading }) => element("li", {}, heading)),
      ),
    ]);
  }

  private drawActions(game: Game): void {
    const { stage, looking, players, series } = game;
    const { actions } = this;
    const isOffered = looking === "offered";
    const onward = showsTiles() && (series && !series.winners.length ? "nextRound" : "newGrid");
    const ownKeys: ActionList = [
      stage === "playing" && game.hasHints && "hint",
      looking === "under-way" && "stopLooking",
      (stage === "playing" || stage === "paused") && isFindingAll(game) && "keepForLater",
      (stage === "idle" || stage === "ready") && "table",
      actions.hasKeptRound && "keptRound",
    ];
    const alone: ActionList = [
      isOffered && "keepLooking",
      isOffered && "showAnswers",
      this.results.current && "share",
      onward,
      "table",
      actions.hasKeptRound && "keptRound",
    ];
    const table: ActionList = [onward, "correct", "table", "alone"];
    const afterwards = players === 1 ? alone : table;
    const isScored = stage === "scored";
    actions.draw("round-actions", isScored ? afterwards : showsTiles() ? [] : ownKeys, isScored);
    actions.draw("sheet-actions", [stage === "counting" && "confirm"]);
    setText("looking-note", isOffered ? say("lookingNote") : "");
  }

  private drawWordsLeft({ wordsLeft, hint, grid, stage }: Game): void {
    const given =
      hint && stage === "playing" && spell(facesAlong(grid ?? "", hint.cells)).toUpperCase();
    setText(
      "given",
      given ? say("hintGiven", { word: given.padEnd(hint.letters, "•"), count: hint.letters }) : "",
    );
    redraw("words-left", wordsLeft?.byLength, () => {
      if (!wordsLeft) return [];
      const counts = wordsLeft.byLength.map(({ letters, words }) =>
        element(
          "li",
          {},
          element("b", {}, String(words)),
          " ",
          say("ofLetters", { count: letters }),
        ),
      );
      const heading = element("h3", {}, say("wordsLeft", { count: wordsLeft.total }));
      return [heading, element("ul", {}, ...counts), element("p", {}, say("cubeCounts"))];
    });
  }

  private drawSection({ kind, heading, words, note }: Section): HTMLElement[] {
    const isInPlay = this.session.game.stage === "playing";
    const list = this.drawWords(isInPlay && showsTiles() ? [...words].reverse() : words, kind, 0);
    if (kind !== "others") return heading ? [element("h3", {}, heading), ...list] : list;
    return [
      element("details", {}, element("summary", {}, heading), ...list, ...paragraphs([note ?? ""])),
    ];
  }

  private drawWords(words: ListedWord[], kind: Section["kind"], player: number): HTMLElement[] {
    const items = words.map((listed) => {
      const isStruck = listed.kind === "refused" || listed.kind === "cancelled";
      const text = element(isStruck ? "s" : "span", {}, listed.spellings[0]);
      const tag = this.session.game.stage === "playing" ? "span" : "button";
      const chip = element(
        tag,
        { className: `word ${listed.kind}` },
        text,
        " ",
        element("small", {}, markOf(listed)),
      );
      if (tag === "button") {
        chip.dataset.word = listed.word;
        chip.onclick = () => this.pick({ word: listed.word, player });
      }
      return element("li", {}, chip);
    });
    return items.length ? [element("ul", { className: `words ${kind}` }, ...items)] : [];
  }

  private pick(picked: Picked): void {
    this.picked = picked;
    this.draw(withNames(this.session.game));
    this.session.act(() => {});
  }

  private drawPicked(game: Game, sections: Section[]): void {
    const { grid = null, language, wordsLeft, hint, stage } = game;
    const { word = "", player = 0 } = this.picked ?? {};
    const words = (player ? sections.slice(player - 1, player) : sections).flatMap(
      (section) => section.words,
    );
    const listed = words.find((each) => each.word === word);
    const path: Path = (listed && findPath(grid ?? "", facesOfWord(word))) ?? [];
    const isSeeking = Boolean(wordsLeft) && !showsTiles();
    const hasWords = sections.some((section) => section.words.length);
    if (!listed) this.picked = null;
    byId("picked").hidden = !hasWords && !isSeeking && stage !== "counting";
    this.tray.draw({
      grid: byId("picked").hidden ? null : grid,
      path,
      wordsLeft,
      hint: isSeeking ? hint : null,
    });
    this.tiles.pickedPath = path;
    // The LEDs may be showing something else: the scores, or a word of their own.
    drawPath(byId("lit-path"), showsSoloResult(game) && !game.topic ? path : []);
    for (const chip of byId("report-body").querySelectorAll<HTMLElement>("button.word")) {
      setAttribute(chip, "aria-pressed", String(chip.dataset.word === listed?.word));
    }
    redraw("look-up", [listed, player, hasWords, stage], () => {
      if (!listed) return paragraphs(hasWords ? [say("pickWord")] : []);
      const links = listed.spellings.map((spelling) =>
        element("a", {
          textContent: say("lookUp", { word: spelling }),
          href: `https://${language}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`,
          target: "_blank",
          rel: "noreferrer",
        }),
      );
      if (!player || stage !== "counting") return links;
      const rulings = this.sheet.rulings(word, player, listed.kind === "refused");
      return [...links, element("div", { className: "row small" }, ...rulings)];
    });
  }
}
