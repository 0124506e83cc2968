// Sitting down: in a free seat, in one's own again, or under another name.

import { Code, Most, Stage } from "../../core/notepad-protocol.js";
import { byId, element, redraw, setText } from "../../../fronts/shared/dom.js";
import { link, sleep, takeSeat } from "./link.js";
import { changePad, pad } from "./pad.js";
import type { State } from "./state.js";
import { say } from "./voice.js";

/** One a second, until the seat's own phone has had time to answer. */
const CLAIMS = Most.SilentSeconds + 3;

const nameBox = byId<HTMLInputElement>("name");
let isChanging = false;

export const isCountOn = ({ stage }: State): boolean =>
  stage >= Stage.Gathering && stage < Stage.Confirmed;

async function sitDown(seat: number): Promise<void> {
  const name = nameBox.value.trim();
  if (!name || new TextEncoder().encode(name).length > Most.NameBytes) {
    nameBox.focus();
    return setText("notice", say(name ? "longName" : "needsName"));
  }
  changePad({ name });
  const code = await takeSeat(seat, name);
  isChanging &&= code !== Code.Ok;
  setText("notice", code === Code.Ok ? "" : say(code === Code.Conflict ? "seatTaken" : "tryAgain"));
  link.onChange();
}

async function takeBack(seat: number, name: string): Promise<void> {
  setText("notice", say("checking", { name }));
  for (let claim = 0; claim < CLAIMS; claim++) {
    // The handheld keeps the seat's own name.
    if ((await takeSeat(seat, "?")) === Code.Ok) {
      changePad({ name });
      return setText("notice", say("welcomeBack"));
    }
    await sleep(1000);
  }
  setText("notice", say("stillHere", { name }));
}

function seatButton(state: State, name: string, player: number): HTMLElement {
  const number = player + 1;
  const isClaimable = !!name && state.seat < 0;
  const isOpen = name ? player === state.seat : !isCountOn(state);
  const onclick = (): Promise<void> => (isClaimable ? takeBack(player, name) : sitDown(player));
  const label = name ? say(isClaimable ? "thisIsMe" : "seated", { number, name }) : "";
  return element(
    "button",
    { type: "button", disabled: !isOpen && !isClaimable, className: name && "taken", onclick },
    label || say("player", { number }),
  );
}

export function drawSeats(state: State): void {
  const { names, seat, stage } = state;
  isChanging &&= stage !== Stage.Playing;
  byId("join").hidden = seat >= 0 && !isChanging;
  byId("change").hidden = seat < 0 || isChanging || stage === Stage.Playing;
  redraw("seats", [names, seat, isCountOn(state)], () =>
    names.map((name, player) => seatButton(state, name, player)),
  );
  byId("table").hidden = seat < 0 || stage !== Stage.Waiting || isChanging;
  redraw("table", names, () =>
    names.map((name) => element("li", {}, name || `(${say("onPaper")})`)),
  );
}

export function connectSeats(): void {
  nameBox.value = pad.name;
  byId("join").onsubmit = (event) => {
    event.preventDefault();
    const { seat = -1, names = [] } = link.state ?? {};
    const wanted = seat < 0 ? names.indexOf("") : seat;
    if (wanted >= 0) void sitDown(wanted);
  };
  byId("change").onclick = () => {
    isChanging = true;
    nameBox.value = pad.name;
    link.onChange();
    nameBox.focus();
  };
}
