// The phones' page, in Chromium.

import fc from "fast-check";
import { expect, test } from "vitest";
import { worthOf } from "../random-play/recount.js";
import { Device, GRID, WORDS } from "../support/device.js";
import { eventually, Handset, Room } from "./browsers.js";
import { lobby } from "./table.js";

const NAMES = ["North", "Zoé", "<b>&amp;</b>", "West"];

/** TAN and REN have paths, and are not in this dictionary. */
const ROUNDS = [
  [["chat", "chats", "silent"], ["chat", "equip", "tan"], ["lip", "hat"], ["hat", "rode", "ren"]],
  [["ant", "chant"], ["chants", "ants", "lip"], ["silent", "chant", "tan"], []],
  [["hats", "rode"], ["equip", "hats"], ["chats", "equip", "silent"], ["chants", "ant"]],
]; // prettier-ignore

function recount(lists) {
  const isOwn = (word) => lists.filter((list) => list.includes(word)).length === 1;
  return lists.map((list) => worthOf(list.filter((word) => WORDS.includes(word) && isOwn(word))));
}

const byName = (rows) => NAMES.map((name) => Number(rows.find(([it]) => it.endsWith(name))?.[1]));

async function soloRoom(context) {
  const room = await Room.around(lobby());
  const handset = await room.seat(context, "North");
  room.device.begin().wait(0.5);
  await handset.page.waitForSelector("#tray button");
  return { room, device: room.device, handset };
}

test("four phones play a series, through a reload and a restart", async (context) => {
  const room = await Room.around(lobby({ players: 4, series: "rounds", goal: 3 }));
  const { device, handsets } = room;
  for (const name of NAMES) await room.seat(context, name, name === "Zoé" ? "fr-FR" : "en-GB");
  let totals = [0, 0, 0, 0];

  for (const [round, lists] of ROUNDS.entries()) {
    device.deal().wait(0.5);
    for (const { page } of handsets) expect(await page.locator("#tray button").count()).toBe(0);
    device.press("start").wait(3.5);
    await handsets[0].type(...lists[0]);
    await handsets[1].type(...lists[1].map((word) => word.toUpperCase().replace("E", "É")));
    for (const word of lists[2]) await handsets[2].drag(word);
    for (const word of lists[3]) await handsets[3].tap(word);
    if (round === 0) {
      await handsets[0].page.reload();
      await eventually(() => handsets[0].words()).toEqual(lists[0]);
    }
    if (round === 1) {
      expect(device.restart().screen).toBe("paused");
      for (const one of handsets) await room.inTime(() => one.text("status")).toMatch(/^Pause/);
      device.press("start");
      for (const { page } of handsets) await room.inTime(() => page.isVisible("#tray")).toBe(true);
    }
    await room.toBuzzer();

    const points = recount(lists);
    totals = totals.map((total, player) => total + points[player]);
    expect(device.wait(2).status).toMatchObject({ screen: "ranking", points });
    device.press("start");
    for (const one of handsets) {
      await room.inTime(async () => byName(await one.rows("standings"))).toEqual(totals);
      expect(byName(await one.rows("scores"))).toEqual(points);
    }
    if (round === 0) {
      expect(await handsets[1].rows("verdicts")).toEqual([
        ["CHAT", "aussi North", "0"],
        ["EQUIP", "", "+2"],
        ["TAN", "mot inconnu", "0"],
      ]);
      expect((await handsets[3].rows("verdicts"))[0]).toEqual(["HAT", `also ${NAMES[2]}`, "0"]);
    }
  }

  expect(totals).toEqual([7, 7, 9, 5]);
  expect(device.status.series).toMatchObject({ totals, winners: [3] });
  expect(await handsets[0].text("status")).toBe(`${NAMES[2]} wins the series!`);
  expect(await handsets[1].text("status")).toBe(`${NAMES[2]} gagne la série\u00a0!`);
  expect(await handsets[0].page.locator("b").count()).toBe(0);
});

const MISHAPS = {
  nothing: () => {},
  reload: async (handset) => {
    await handset.page.context().setOffline(false);
    await handset.page.reload();
  },
  dropout: (handset) => handset.page.context().setOffline(true),
  "second tab": async (handset, room) => {
    await handset.page.context().setOffline(false);
    room.handsets.push(new Handset(handset.page));
    handset.page = await handset.page.context().newPage();
    await handset.page.goto(room.url);
  },
  // A sign-in window closes. The page has sent its words as it was hidden.
  "lost storage": async (handset, room, player) => {
    const context = handset.page.context();
    await context.setOffline(false);
    await room.inTime(() => room.pass(1).then(() => handset.words("#words .unsent"))).toEqual([]);
    room.handsets = room.handsets.filter(({ page }) => page.context() !== context);
    await context.close();
    handset.page = (await Handset.open(room.testContext, room.url)).page;
    room.handsets.push(handset);
    await handset.page.locator("#seats button").nth(player).tap();
    await room.inTime(() => room.pass(1).then(() => handset.page.isVisible("#word"))).toBe(true);
  },
};

test.for([24, 25])(
  "what was typed in time counts through mishaps, seed %i",
  async (seed, context) => {
    const room = await Room.around(lobby({ time: 180 }));
    room.testContext = context;
    const handsets = [await room.seat(context, "North"), await room.seat(context, "South")];
    const words = fc.sample(fc.constantFrom(...new Set(ROUNDS.flat(2))), { seed, numRuns: 10 });
    const names = Object.keys(MISHAPS);
    const [mishaps] = fc.sample(fc.shuffledSubarray([...names, ...names], { minLength: 10 }), {
      seed,
      numRuns: 1,
    });
    const typed = [new Set(), new Set()];
    room.device.begin().wait(0.5);
    for (const [turn, word] of words.entries()) {
      const player = turn % 2;
      await MISHAPS[mishaps[turn]](handsets[player], room, player);
      await handsets[player].type(word);
      typed[player].add(word);
    }
    await room.pass(200);
    for (const { page } of handsets) await page.context().setOffline(false);
    await room.inTime(() => room.pass(1).then(() => room.device.screen)).toBe("ranking");
    expect(room.device.status.points).toEqual(recount(typed.map((set) => [...set])));
  },
);

test("the phone checks paths and repeats, never words, and can strike one out", async (context) => {
  const { room, device, handset } = await soloRoom(context);
  const notices = [];
  for (const word of ["ch", "cat", "eqip", "tan", "tan", "hat"]) {
    await handset.type(word);
    notices.push(await handset.text("notice"));
  }
  expect(notices).toEqual([
    "CH is too short.",
    "CAT is not on the grid.",
    "EQIP is not on the grid.",
    "",
    "You have TAN already.",
    "",
  ]);
  await room.pass(4);
  await eventually(() => device.status.words).toEqual(["hat"]);
  device.hold("enter").wait(0.5);
  await handset.page.tap("text=HAT ×");
  await handset.page.fill("#word", "chats");
  await room.toBuzzer();
  await room.inTime(() => device.status.points).toEqual([2, null]);
  expect(await handset.page.isVisible("#word")).toBe(false);
});

test("a phone that drops out keeps its words, and they count when it is back", async (context) => {
  const { room, device, handset } = await soloRoom(context);
  const network = handset.page.context();
  await network.setOffline(true);
  await handset.type("chat");
  await room.inTime(() => handset.page.isVisible("#offline")).toBe(true);
  await network.setOffline(false);
  await room.pass(4);
  await eventually(() => device.status.words).toEqual(["chat"]);

  await network.setOffline(true);
  await handset.type("silent");
  await room.toBuzzer([1]);
  expect(device.wait(10).status).toMatchObject({ screen: "gathering", phones: { awaited: [1] } });
  await network.setOffline(false);
  await room.inTime(() => device.screen).toBe("list");
  expect(device.status.grid).toBe(GRID);
  expect(device.status.points).toEqual([4, null]);
  expect(await handset.words()).toEqual(["chat", "silent"]);
});

test("a phone that is back only in the next round says which words were lost", async (context) => {
  const { room, device, handset } = await soloRoom(context);
  await handset.page.context().setOffline(true);
  await handset.type("silent");
  await room.toBuzzer([1]);
  device.wait(5).press("start", "start", "start").begin("hatsxxxxxxxxxxxx");
  await handset.page.context().setOffline(false);
  await room.inTime(() => handset.text("missed")).toContain(": SILENT.");
  await room.pass(4);
  await room.inTime(() => device.machine.evaluate("boggle.sheet(1).lostWords")[0]).toBe("silent");
});

test("two tabs of one phone share its list, and the word being written", async (context) => {
  const { room, device, handset } = await soloRoom(context);
  const other = new Handset(await handset.page.context().newPage());
  await other.page.goto(room.url);
  room.handsets.unshift(other);
  await other.type("hat");
  await handset.type("silent");
  await handset.page.fill("#word", "chats");
  await eventually(() => other.page.evaluate(() => localStorage["boggle-notepad"])).toContain(
    "chats",
  );
  await room.toBuzzer();
  await room.inTime(() => device.status.points).toEqual([6, null]);
});

test("a stray tap does not spoil a drag, and a pause keeps a half-typed word", async (context) => {
  const { room, device, handset } = await soloRoom(context);
  const [stray] = await handset.centresOf("c");
  await handset.page.touchscreen.tap(stray.x, stray.y);
  await handset.drag("hats");
  await handset.page.fill("#word", "sil");
  device.hold("start");
  await room.inTime(() => handset.page.isVisible("#word")).toBe(false);
  device.press("start");
  await room.inTime(() => handset.page.isVisible("#word")).toBe(true);
  expect([await handset.words(), await handset.page.inputValue("#word")]).toEqual([
    ["hats"],
    "sil",
  ]);
});

test("the phone knows its player's shortest word", async (context) => {
  const room = await Room.around(lobby({ "handicap-1": 5 }));
  const handset = await room.seat(context, "North");
  room.device.begin().wait(0.5);
  await handset.type("chat");
  expect(await handset.text("notice")).toBe("CHAT is too short.");
});

test("a seat needs a name that fits, and a full table says so", async (context) => {
  const room = await Room.around(new Device().choose({ players: 2, phones: "on" }));
  const { page } = await room.seat(context, "North");
  await room.seat(context, "North");
  await room.inTime(() => page.textContent("#who")).toBe("North (1)");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await room.inTime(() => page.textContent("#status")).toMatch(/^Every seat is taken/);
  room.device.press(8, 8);
  await room.inTime(() => room.pass(1).then(() => page.textContent("#status"))).toBe("");
  for (const [name, notice] of [
    [" ", "Give your name first."],
    ["é".repeat(13), "That name is too long."],
  ]) {
    await page.fill("#name", name);
    await page.locator("#seats button").first().tap();
    expect(await page.textContent("#notice")).toBe(notice);
  }
});
