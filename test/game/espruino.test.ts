// The same games on a real interpreter: every frame, tone, save and status must be as on Node.

import { expect, test } from "vitest";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { anyEspruino } from "../support/espruino.js";
import { bothLanguages, Device, dictionaryFile, MENU } from "../support/device.js";

const GAMES = {
  "a table round by lists": (device) => {
    device.set({ players: 3, counting: "LISTS" }).begin().endEarly().enter("chats", "hre");
    device.traceLists([
      ["chat", "chats", "silent", "at"],
      ["chat", "equip", "lip", "equip"],
    ]);
    device.enter("liens").hold("enter").enter("lip", "hat").press("back").hold("back");
    device.restart().press("start", "start").review("back");
    device.review("enter");
    // The third keeps LIENS and HAT, and deleting their LIP gives the second its point back.
    expect(device.status.points).toEqual([5, 3, 3]);
  },
  "a series by points, to a play-off": (device) => {
    device.set({ players: 5, series: "50 PTS", goal: 20, tie: "PLAYOFF" });
    device.begin().runOut().keyIn([20, 3, 0, 12, 2]).press(4).type(20).press("enter", "start");
    device.press("start", "enter").wait(200).press("start").playTable([1, 2, 9, 4, 0]).shake();
    expect(device.wait(8).status.series).toMatchObject({ totals: [21, 5, 9, 24, 2], winners: [4] });
  },
  "a walk through the menu": (device) => {
    device.playSolo(["chats"]).hold("enter");
    for (const name of MENU) {
      device.pressCell(name).wait(1).pressCell(name);
      if (device.screen === "number") device.type(3).press("enter");
      if (device.screen === "number") device.press("back");
      if (device.screen === "ready") device.hold("enter");
      if (device.screen === "records") device.wait(6).press("back");
    }
    expect(device.wait(3).press("enter").status).toMatchObject({ screen: "idle", players: 1 });
  },
  "a French round alone, and its replay in practice": (device) => {
    device.set({ language: "FRANCAIS" }).shake().begin().enter("liens", "equip", "at", "silent");
    device.press(0, 1, 2, 3, "enter", "enter", 7).runOut().wait(8).review("enter");
    expect(device.review("back")).toHaveLength(6);
    device.set({ practice: "OUI" }).hold("enter").pressCell("replay").pressCell("replay");
    device.press("start").wait(3).press("start", "start").enter("hat").endEarly();
    expect(device.restart().status).toMatchObject({ language: "fr", best: 7 });
  },
};

test.for(Object.keys(GAMES))("%s is the same on Espruino", (name, context) => {
  const espruino = anyEspruino(context);
  const device = new Device({ dictionaries: bothLanguages(), record: true }).pressCell("E");
  GAMES[name](device);
  // In the recording, unlike `status`.
  device.machine.evaluate("boggle.status()");
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});

test("a word that names one of Espruino's built-ins counts, and is cancelled, like any other", (context) => {
  const espruino = anyEspruino(context);
  const dictionaries = [dictionaryFile({ words: ["constructor", "keys"] })];
  const device = new Device({ dictionaries, record: true }).set({ players: 2, counting: "LISTS" });
  device.begin("conscurttorakeys").endEarly();
  device.traceLists([["constructor", "keys"], ["keys"]]);
  expect(device.status.points).toEqual([11, 0]);
  device.machine.evaluate("boggle.status()");
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});

test.for(["led", "cyd"])(
  "Ñ and a second language are the same on Espruino, on the %s board",
  (boardName, context) => {
    const espruino = anyEspruino(context);
    const dictionaries = [
      dictionaryFile({ words: ["ins", "sin"] }),
      dictionaryFile({ language: "es", words: ["año", "años", "niño", "sin"] }),
    ];
    const device = new Device({ dictionaries, boardName, record: true });
    device.choose({ language: "es", players: 2, counting: "lists", bilingual: "on" });
    device.shake().begin("añosniñxsinoxxxx").endEarly().press("start");
    device
      .enter("años", "año")
      .press("start")
      .enter("año")
      .restart()
      .press("start", "start")
      .wait(2);
    device.press("enter").wait(2);
    expect(device.status).toMatchObject({ stage: "scored", points: [1, 0], possibleWords: 5 });
    device.machine.evaluate(
      "[boggle.status(), boggle.missed(), boggle.sheet(1), boggle.details()]",
    );
    expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
  },
);
