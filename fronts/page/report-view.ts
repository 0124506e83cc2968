// The round's words beside the device. The one that is picked shows its path, and where to look it up.

import { facesOfWord, findPath, type Path, spell } from "../../firmware/core/grid.js";
import { showsSoloResult } from "../shared/game.js";
import { capitalised } from "../shared/wording.js";
import { type ListedWord, type Report, reportOn, type Section } from "../shared/report.js";
import type { Dictionaries } from "./dictionaries.js";
import { byId, element, setAttribute, setText } from "../shared/dom.js";
import type { Session } from "./session.js";
import { say, voice } from "./voice.js";

const markOf = ({ points, fault }: ListedWord): string => fault || (points ? `+${points}` : "");

/** Through the middles of the cells, in an SVG four units square. */
function drawPath(svg: Element, path: Path): void {
  const points = path.map((cell) => `${(cell & 3) + 0.5} ${(cell >> 2) + 0.5}`);
  const [line, start] = svg.querySelectorAll("path");
  setAttribute(line, "d", path.length ? `M${points.join("L")}` : "");
  setAttribute(start, "d", path.length ? `M${points[0]}h0` : "");
}

class ReportView {
  private drawn = "";
  private picked: ListedWord | null = null;
  private hasPaths = false;

  constructor(private readonly session: Session) {}

  show(report: Report | null): void {
    const { grid, language, topic } = this.session.game;
    // Drawn again only when it changes, or the focus would be lost at each turn of the strip.
    const content = JSON.stringify([report, grid, language, voice.language]);
    if (content !== this.drawn) {
      this.drawn = content;
      this.draw(report);
    }
    // The LEDs may be showing something else: the scores, or a word of their own.
    byId("lit-path").classList.toggle(
      "unseen",
      !showsSoloResult(this.session.game) || Boolean(topic),
    );
  }

  private draw(report: Report | null): void {
    const { grid, stage } = this.session.game;
    const words = report?.sections?.flatMap((section) => section.words) ?? [];
    const isInPlay = stage === "playing";
    this.hasPaths = !isInPlay && words.length > 0;
    byId("report").hidden = !report;
    byId("picked").hidden = byId("see-words").hidden = !this.hasPaths;
    setText("report-title", report?.title ?? "");
    setText("latest", isInPlay ? words.map(this.summary).reverse().join("  ") : "");
    byId("report-body").replaceChildren(
      ...(report?.notes ?? []).map((note) => element("p", {}, note)),
      ...(report?.sections ?? []).flatMap((section) => this.drawSection(section)),
    );
    const faces = this.hasPaths ? [...(grid ?? "")] : [];
    byId("small-grid").replaceChildren(
      ...faces.map((face) => element("span", {}, capitalised(spell(face)))),
    );
    this.pick((this.hasPaths && words.find(({ word }) => word === this.picked?.word)) || null);
  }

  private readonly summary = ({ spellings, fault }: ListedWord): string =>
    (fault ? "✗" : "") + spellings[0];

  private drawSection({ kind, heading, words }: Section): HTMLElement[] {
    const items = words.map((word) => element("li", {}, this.drawWord(word)));
    return [
      ...(heading ? [element("h3", { textContent: heading })] : []),
      ...(items.length ? [element("ul", { className: `words ${kind}` }, ...items)] : []),
    ];
  }

  private drawWord(listed: ListedWord): HTMLElement {
    const text = element(listed.fault ? "s" : "span", { textContent: listed.spellings[0] });
    const mark = element("small", { textContent: markOf(listed) });
    if (!this.hasPaths) return element("span", { className: "word" }, text, " ", mark);
    const button = element("button", { className: "word" }, text, " ", mark);
    button.dataset.word = listed.word;
    button.addEventListener("click", () => this.pick(listed));
    return button;
  }

  private pick(listed: ListedWord | null): void {
    const { grid, language } = this.session.game;
    const path = (listed && findPath(grid ?? "", facesOfWord(listed.word))) ?? [];
    this.picked = listed;
    for (const svg of document.querySelectorAll("svg.path")) drawPath(svg, path);
    [...byId("small-grid").children].forEach((cube, cell) =>
      cube.classList.toggle("on", path.includes(cell)),
    );
    for (const button of byId("report-body").querySelectorAll("button")) {
      setAttribute(button, "aria-pressed", String(button.dataset.word === listed?.word));
    }
    const links = listed?.spellings.map((spelling) =>
      element("a", {
        textContent: say("lookUp", { word: spelling }),
        href: `https://${language}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`,
        target: "_blank",
        rel: "noreferrer",
      }),
    );
    byId("look-up").replaceChildren(...(links ?? [say("pickWord")]));
  }
}

export function connectReport(session: Session, dictionaries: Dictionaries): void {
  const view = new ReportView(session);
  // From the game as last told: the words missed take longer to read than the device stays awake.
  const draw = (): void => view.show(reportOn(session.game, voice, dictionaries.spellingsIn));
  session.watch(draw);
  dictionaries.onSpellings = draw;
  byId("see-words").addEventListener("click", () => byId("report").scrollIntoView());
}
