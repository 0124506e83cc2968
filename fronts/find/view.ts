// The grid, with a blank for each hidden word, and what to do next.

import { facesAlong, facesOfWord, findPath, type Path, spell } from "../../firmware/core/grid.js";
import { ask } from "../page/dialogs.js";
import { button } from "../page/parts.js";
import { followFinger, onBareClick } from "../page/pointer.js";
import type { Speller, Verdict } from "../page/speller.js";
import { Tray } from "../page/tray.js";
import { byId, element, focusDevice, redraw, setAttribute, setText } from "../shared/dom.js";
import { joined } from "../shared/wording.js";
import type { HiddenWord, Hunt } from "./hunt.js";
import { say } from "./voice.js";

const sum = (counts: number[]): number => counts.reduce((soFar, count) => soFar + count, 0);

export class HuntView {
  private readonly tray = new Tray(byId("tray"), "button");
  private pickedPath: Path = [];

  constructor(
    private readonly hunt: Hunt,
    private readonly speller: Speller,
  ) {
    const tap = (cell: number): void => speller.tap(cell);
    followFinger(byId("tray"), () => ({
      drag: (cells) => speller.trace(cells),
      lift: () => speller.lift(),
      tap,
    }));
    this.tray.cubes.forEach((cube, cell) => onBareClick(cube, () => tap(cell)));
    byId("erase").onclick = () => speller.erase();
    byId("send").onclick = () => speller.submit();
    hunt.session.watch(() => this.draw());
  }

  private draw(): void {
    const { hunt, speller } = this;
    const { grid = null, score = 0, hint, words = [] } = hunt.session.game;
    const { hidden, isOver, grids, earlier } = hunt;
    const path = speller.word ? speller.path : speller.flashed;
    this.tray.draw({
      grid,
      path: path.length ? path : this.pickedPath,
      hint: isOver ? null : hint,
      wordsLeft: null,
    });
    byId("tray").classList.toggle("live", !isOver);
    setAttribute(
      byId("tray"),
      "data-verdict",
      speller.flashed.length ? (speller.verdict?.kind ?? "") : "",
    );

    setText("billing-title", say("toFind", { count: hidden.length }));
    const place =
      grids.length > 1 && say("oneOf", { nth: earlier.length + 1, total: grids.length });
    setText("billing-notes", joined(place, say("points", { count: score })));
    redraw("hidden-words", [hidden, isOver], () =>
      hidden.map((word) => element("li", {}, this.slot(word))),
    );
    const bonus = words.filter((word) => !hidden.some(({ letters }) => letters === word));
    setText("bonus", bonus.length ? say("bonus", { words: bonus.join(", ") }) : "");
    this.drawLine();
    redraw("tile-actions", [isOver, hunt.isLastGrid], () => this.actions());
  }

  private slot({ written, letters, isFound }: HiddenWord): HTMLElement {
    const { session, isOver } = this.hunt;
    const ariaLabel = say("blank", { count: letters.length });
    if (!isFound && !isOver)
      return element("span", { role: "img", ariaLabel }, "_".repeat(letters.length));
    const showPath = (): void =>
      void session.act(
        () => (this.pickedPath = findPath(session.game.grid ?? "", facesOfWord(letters)) ?? []),
      );
    if (!isOver) return element("span", { className: "got" }, written);
    const made = button(written, showPath, isFound ? "got" : "not-got");
    if (!isFound) made.ariaLabel = say("missed", { word: written });
    return made;
  }

  private outcome(): string {
    const { foundCount: count, hidden, isLastGrid, earlier, grids } = this.hunt;
    const here =
      count === hidden.length ? say("allFound") : say("someFound", { count, total: hidden.length });
    if (!isLastGrid || !earlier.length) return here;
    return `${here} ${say("allGrids", { count: count + sum(earlier), total: sum(grids.map(({ words }) => words.length)) })}`;
  }

  private line(): Partial<Verdict> {
    const { hunt, speller } = this;
    const { grid, hint, words } = hunt.session.game;
    if (hunt.isOver) return { remark: this.outcome(), kind: "found" };
    if (speller.word)
      return { word: speller.word, kind: speller.path.length ? undefined : "refused" };
    if (speller.verdict) return speller.verdict;
    if (!hint) return { remark: words?.length ? "" : say("howTo") };
    const start = spell(facesAlong(grid ?? "", hint.cells)).toUpperCase();
    return { remark: say("hintIs", { count: hint.letters, start }) };
  }

  private drawLine(): void {
    const { word = "", remark = "", kind = "" } = this.line();
    const isInHand = !this.hunt.isOver && this.speller.word !== "";
    setText("spelt-word", word);
    setText("spelt-remark", remark);
    setAttribute(byId("spelt"), "data-verdict", kind);
    byId("spelling").classList.toggle("in-hand", isInHand);
    setText("verdict-news", isInHand ? "" : `${word} ${remark}`.trim());
  }

  private actions(): HTMLElement[] {
    const { isOver, isLastGrid } = this.hunt;
    if (isOver) return [button(say(isLastGrid ? "again" : "next"), () => this.next(), "primary")];
    return [
      button(say("hint"), () => this.hint()),
      button(say("giveUp"), () => void this.giveUp()),
    ];
  }

  private next(): void {
    this.pickedPath = [];
    this.speller.forget();
    this.hunt.nextGrid();
    focusDevice();
  }

  /** The game's first hint only counts the words left, which the blanks show anyway. */
  private hint(): void {
    const { session } = this.hunt;
    this.speller.trace([]);
    if (!session.move("hint") && !session.game.hint) session.move("hint");
  }

  private async giveUp(): Promise<void> {
    const texts = {
      title: say("reallyGiveUp"),
      text: say("endsGrid"),
      yes: say("giveUp"),
      no: say("keepTrying"),
    };
    if (!(await ask({ ...texts, isRisky: true }))) return;
    this.speller.trace([]);
    this.hunt.session.move("end");
  }
}
