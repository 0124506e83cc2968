// A table's count: each player's points or words are typed straight into the score sheet.

import { foldSpelling } from "../../dict-build/word-list/spelling.js";
import type { RefusalCode } from "../../firmware/console/api.js";
import { facesOfWord, findPath, type Path } from "../../firmware/core/grid.js";
import { byId, element, redraw, setText } from "../shared/dom.js";
import { type Game, query } from "../shared/game.js";
import { playerName } from "../shared/report.js";
import { button } from "./parts.js";
import type { Session } from "./session.js";
import { scrollToTop } from "./view.js";
import { say, voice } from "./voice.js";

/** Words are typed as they are written, and nothing may correct them. */
const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

const fieldOf = (player: number): HTMLInputElement => byId(`entry-${player}`);

export class TableSheet {
  constructor(private readonly session: Session) {
    const field = byId<HTMLInputElement>("check-word");
    field.oninput = () => setText("check-verdict", this.verdictOn(field.value.trim()));
  }

  /** Each player has a heading `sheet-N` and a list `list-N`, for the report to fill. */
  draw(game: Game): void {
    const { stage, countsLists, sheets = [] } = game;
    const isCounting = stage === "counting";
    const isShown = sheets.length > 1 && (isCounting || stage === "scored");
    const names = isShown ? sheets.map(({ name }) => playerName(name, voice)) : [];
    redraw("sheet", [names, isCounting, countsLists], () =>
      names.map((name, nth) => this.drawPlayer(nth + 1, name, game)),
    );
    byId("check").hidden = !isCounting || Boolean(countsLists);
    if (!isCounting)
      byId<HTMLInputElement>("check-word").value = byId("check-verdict").textContent = "";
    if (!isCounting || countsLists) return;
    sheets.forEach(({ points }, nth) => {
      const field = fieldOf(nth + 1);
      if (field !== document.activeElement && field.validity.valid)
        field.value = String(points || "");
    });
  }

  /** For a word in the lists, while they are being counted. */
  rulings(word: string, player: number, isRefused: boolean): HTMLElement[] {
    const rule = (move: "overrule" | "remove") => (): void =>
      void this.forPlayer(player, () => this.session.machine.move(move, word));
    return [
      button(say(isRefused ? "allowWord" : "strikeWord"), rule("overrule")),
      button(say("removeWord"), rule("remove")),
    ];
  }

  /** A player with nothing entered has no points. Anything that cannot be entered must be put right first. */
  confirm(): void {
    const { session } = this;
    const fields = [...byId("sheet").querySelectorAll("input")];
    if (session.game.countsLists) fields.forEach((_, nth) => this.enterWords(nth + 1));
    if (!fields.every((field) => field.reportValidity())) return;
    for (let passes = 0; passes <= fields.length && session.move("confirm"); passes++)
      session.move("pass");
    scrollToTop();
  }

  private drawPlayer(player: number, name: string, { stage, countsLists }: Game): HTMLElement {
    const card = element(
      "div",
      { className: countsLists ? "player" : "player by-points" },
      element("h3", { id: `sheet-${player}` }),
    );
    const list = element("div", { id: `list-${player}` });
    if (stage !== "counting") {
      card.append(list);
      return card;
    }
    const field = element("input", {
      ...VERBATIM,
      id: `entry-${player}`,
      ariaLabel: say(countsLists ? "wordsOf" : "pointsOf", { name }),
      placeholder: countsLists ? say("typeWords") : "0",
      inputMode: countsLists ? "text" : "numeric",
    });
    field.onfocus = () => void (countsLists || field.select());
    field.oninput = () => (countsLists ? this.complain(player, "") : this.enterPoints(player));
    field.onchange = () => countsLists && this.enterWords(player);
    field.addEventListener(
      "keydown",
      ({ key }) => key === "Enter" && !countsLists && fieldOf(player + 1)?.focus(),
    );
    card.append(
      field,
      element("p", { id: `fault-${player}`, className: "fault", role: "alert" }),
      list,
    );
    return card;
  }

  private complain(player: number, text: string): void {
    fieldOf(player).setCustomValidity(text);
    setText(`fault-${player}`, text);
  }

  /** Opens their entry, changes it, and closes it again. */
  private forPlayer(player: number, change: () => RefusalCode | void): RefusalCode | void {
    const { session } = this;
    const { machine } = session;
    if (!session.wake()) return "wrong-stage";
    return session.act(() => machine.move("reopen", player) ?? change() ?? machine.move("pass"));
  }

  private enterPoints(player: number): void {
    const text = fieldOf(player).value.trim();
    const points = /^\d{0,9}$/.test(text) ? Number(text) : -1;
    const refusal = this.forPlayer(player, () => this.session.machine.move("points", points));
    this.complain(player, refusal ? say("badPoints") : "");
  }

  private pathOf(word: string): Path | null {
    const { grid, alphabet } = this.session.game;
    return findPath(grid ?? "", facesOfWord(foldSpelling(word, alphabet)));
  }

  /** Those that cannot be entered stay in the field, to be corrected. */
  private enterWords(player: number): void {
    const field = fieldOf(player);
    const words = field.value.match(/[\p{L}\p{M}]+/gu) ?? [];
    const refused = new Map<string, string>();
    if (!words.length) return;
    const refusal = this.forPlayer(player, () => {
      for (const word of words) {
        const path = this.pathOf(word);
        const code = path ? this.session.machine.move("submit", path) : "no-path";
        if (code)
          refused.set(
            word,
            say(code === "too-short" ? "verdict.short" : path ? "listFull" : "notOnGrid"),
          );
      }
    });
    if (refusal) return;
    field.value = [...refused.keys()].join(" ");
    const faults = [...refused].map(([word, reason]) => `${word} (${reason})`).join(", ");
    this.complain(player, faults && say("correctWords", { faults }));
  }

  private verdictOn(word: string): string {
    const { session } = this;
    if (!word || !session.wake()) return "";
    if (!this.pathOf(word)) return `✗ ${say("notOnGrid")}`;
    const isWord = query<boolean>(
      session.machine,
      `boggle.isWord(${JSON.stringify(foldSpelling(word, session.game.alphabet))})`,
    );
    return isWord ? `✓ ${say("counts")}` : `✗ ${say("doesNotCount")}`;
  }
}
