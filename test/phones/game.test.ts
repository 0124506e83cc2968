// A table's game with phones, request by request.

import { describe, expect, test } from "vitest";
import { Code, Line, Stage } from "../../firmware/core/notepad-protocol.js";
import { Phone } from "../../sim/phones/phone.js";
import { Device, GRID } from "../support/device.js";
import { crash, leaveUntilAsleep } from "../support/moves.js";
import { pageIn, playRound, reportTo, seated, toBuzzer } from "./table.js";

const stageOf = (phone) => Number(phone.state()[Line.CurrentStage]);

describe("the network", () => {
  test("opens from the menu, and shows how to join", () => {
    const device = new Device().set({ players: 3 });
    expect(device.machine.radios.accessPoint).toBe(false);
    device.hold("enter").press("enter").pressCell("phones").pressCell("phones").press("back");
    const { name, password } = device.machine.air.network;
    expect(device.screen).toBe("lobby");
    expect(device.machine.air.network.address).toBe("192.0.2.1");
    expect(password).toMatch(/^\d{8}$/);
    expect(device.cells.replace(/[ /]/g, "")).toMatch(new RegExp(`^${password}123\\D*$`));
    expect(device.pages()).toEqual(["WI-FI", name, "192.0.2.1", expect.any(String)]);
    expect(() => device.machine.air.join(name)).toThrow(/password is wrong/);
    expect(device.press("start").wait(3).screen).toBe("ready");
  });

  test("set counting phones turns it on too", () => {
    expect(new Device().choose({ players: 2, counting: "phones" }).screen).toBe("lobby");
  });

  test("closes telnet first, even if the console has opened it", () => {
    const device = new Device({ record: true }).choose({ players: 2 });
    device.machine.evaluate('require("TelnetServer").setOptions({mode:"on"})');
    device.choose({ phones: "on" });
    const calls = device.machine.recording.boots[0].callbacks.flatMap((each) => each.calls);
    const start = calls.findIndex(({ name }) => name === "Wifi.startAP");
    expect(calls[start - 1].parameters).toEqual([{ mode: "off" }]);
    expect(new Phone(device.machine, 0).station.connect(23, {})).toBeNull();
  });

  test("admits four phones", () => {
    const { device } = seated(4);
    expect(() => new Phone(device.machine, 4)).toThrow(/admits 4/);
  });

  test.each([
    ["turning it off", (device) => device.choose({ phones: "off" }).wait(1)],
    ["playing alone", (device) => device.choose({ players: 1 }).wait(1)],
    ["a reset", (device) => device.change(15).wait(4).press("enter").wait(1)],
    ["sleep", (device) => leaveUntilAsleep(device.machine)],
    ["a crash", (device) => crash(device.machine, "Oops")],
    ["the self-test", (device) => device.machine.evaluate("boggle.selfTest()") ?? device.wait(1)],
  ])("closes on %s", (_, act) => {
    const { device, phones } = seated(1);
    const watch = phones[0].watch();
    act(device);
    expect(device.machine.radios.accessPoint).toBe(false);
    expect(device.machine.air.socketCount).toBe(0);
    expect(watch.isClosed).toBe(true);
  });

  test("has a new password and no seats each time it is turned on", () => {
    const { device } = seated(2);
    const before = device.status.phones;
    device.choose({ phones: "off" }).wait(1).choose({ phones: "on" });
    expect(device.status.phones.password).not.toBe(before.password);
    expect(device.status.phones.seated).toEqual([]);
  });

  test("a phone that is reloaded after a series still gets the result", () => {
    const { device, phones } = seated(2, { series: "rounds", goal: 1 });
    playRound(device, phones, [["chat"], []])
      .press("start", "start")
      .wait(120);
    expect(phones[1].finish(phones[1].begin("GET", "/")).code).toBe(Code.Ok);
    expect(JSON.parse(phones[1].state()[Line.Scores]).at(-1)).toBe(0b01);
  });

  test("a series that is ended early shows its standings on the handheld and the phones", () => {
    const { device, phones } = seated(2, { series: "rounds", goal: 3 });
    playRound(device, phones, [["silent"], ["chat"]]).press("start");
    device.choose({ series: "off" }).wait(1);
    expect(device.status.screen).toBe("idle");
    expect(phones[1].state()[Line.EndedSeries]).toBe("3,1");
  });

  test("four pages asked for at once arrive within a second", () => {
    const { device, phones } = seated(4);
    const loads = phones.map((phone) => phone.begin("GET", "/"));
    device.wait(1);
    expect(loads.map((load) => pageIn(load).trimEnd().slice(-7))).toEqual(Array(4).fill("</html>"));
  });

  test("outlasts thousands of joins, by a restart between rounds that loses nothing", () => {
    const { device, phones } = seated(2, { series: "rounds", goal: 9 });
    for (let round = 1; round <= 4; round++) {
      device.begin();
      for (let joins = 0; joins < 250; joins++) phones[0].rejoin();
      phones[1].rejoin();
      phones[1].send("write", GRID, ["silent"]);
      toBuzzer(device);
      for (const phone of phones) phone.send("last", GRID, []);
      device.wait(2).press("start").wait(10);
      expect(device.status).toMatchObject({ lastCrash: null, series: { totals: [0, 3 * round] } });
    }
  });

  describe("a crash", () => {
    function crashedInRound(before = () => {}) {
      const { device, phones } = seated(2, { series: "rounds", goal: 3 });
      playRound(device, phones, [["chat"], []]).press("start");
      device.begin().wait(31);
      phones[0].send("write", GRID, ["silent"]);
      before(device);
      const { secondsLeft } = device.wait(1).status;
      crash(device.machine, "A phone joined");
      return { device: device.wait(3), phones, secondsLeft };
    }

    test("resumes the round by itself, with its words, clock and series", () => {
      const { device, phones, secondsLeft } = crashedInRound();
      expect(device.status).toMatchObject({ stage: "playing", series: { totals: [1, 0] } });
      expect(Math.abs(device.status.secondsLeft - secondsLeft)).toBeLessThanOrEqual(5);
      phones[0].rejoin();
      expect(phones[0].state()[Line.OwnList]).toBe(",silent,");
    });

    test("leaves a paused round paused, and so does a second crash", () => {
      expect(crashedInRound((device) => device.hold("start")).device.status.stage).toBe("paused");
      const { device } = crashedInRound();
      crash(device.machine, "Again");
      expect(device.wait(3).status.stage).toBe("paused");
    });
  });
});

describe("seats", () => {
  test("a seat goes to one phone, and asking twice does no harm", () => {
    const { device, phones } = seated(1);
    const other = new Phone(device.machine, 1);
    expect(other.sit(0, "Other").code).toBe(Code.Conflict);
    expect(other.sit(2, "Other").code).toBe(Code.Conflict);
    expect(phones[0].sit(0, "North").lines[Line.Seat]).toBe("0");
    expect(device.status.phones.seated).toEqual([1]);
  });

  test("a player can change name, and seat, and their words go with them", () => {
    const { device, phones } = seated(1, { players: 3 });
    expect(phones[0].sit(0, "Ann").lines[Line.Names]).toBe("416e6e,,");
    device.begin();
    phones[0].send("write", GRID, ["chat"]);
    expect(phones[0].sit(1, "Ann").lines[Line.OwnList]).toBe(",chat,");
    device.hold("start").pressCell("phones").press(9, 9, "back", "start");
    expect(phones[0].sit(2, "Ann").lines[Line.Names]).toBe(",,416e6e");
    toBuzzer(device);
    phones[0].send("last", GRID, ["chat"]);
    expect(device.wait(2).press("start", "start").status.points).toEqual([0, 0, 1]);
  });

  test("the name that a phone gives is the one on the sheet, the strip and the cells", () => {
    const { device, phones } = seated(3);
    const names = ["zoe", "Alex", "Ann"];
    phones.forEach((phone, nth) => phone.post("join", nth, "61", names[nth]));
    playRound(device, phones, [["silent"], ["chats"], []]).press("start");
    expect(device.restart().machine.evaluate("boggle.sheet(1).name")).toBe("Zoe");
    expect(device.pages()[0]).toMatch(/ ZOE$/);
    // Two of them share an initial.
    expect(device.cells).toMatch(/^\[Z\].* \[2\].* \[3\]/);
  });

  describe("a phone that has lost its key", () => {
    function claimed() {
      const { device, phones } = seated(2);
      device.begin();
      phones[0].send("write", GRID, ["silent", "chat"]);
      phones[0].watch();
      const again = new Phone(device.machine, 2);
      expect(again.sit(0, "?").code).toBe(Code.Conflict);
      device.wait(4);
      return { device, phones, again, answer: again.sit(0, "?") };
    }

    test("takes its silent seat back, and can neither see, guess nor strike its words", () => {
      const { device, phones, again, answer } = claimed();
      expect([answer.lines[Line.Seat], answer.text.includes("silent")]).toEqual(["0", false]);
      expect(answer.lines[Line.Names]).toMatch(/^4e6f727468,/);
      expect(again.send("write", GRID, ["chat", "lip"]).lines[Line.OwnList]).toBe(",chat,lip,");
      for (const word of ["silent", "chat", "chat"]) again.send("strike", GRID, [word]);
      again.send("write", GRID, ["silent"]);
      toBuzzer(device);
      for (const phone of [again, phones[1]]) phone.send("last", GRID, []);
      expect(device.wait(1).status.points).toEqual([5, 0]);
      expect(reportTo(again)[0]).toBe("+silent +chat +lip *silent");
      device.press("start").begin();
      expect(again.send("write", GRID, ["hat"]).lines[Line.OwnList]).toBe(",hat,");
    });

    test("gives way to the seat's own phone, if that was only asleep", () => {
      const { phones, again } = claimed();
      expect(phones[0].state()[Line.OwnList]).toBe(",silent,chat,");
      expect(again.send("write", GRID, ["lip"]).code).toBe(Code.NoSeat);
    });

    test("sees no more by claiming the seat twice", () => {
      const { device, again } = claimed();
      device.wait(4);
      expect(new Phone(device.machine, 3).sit(0, "?").text).not.toContain("silent");
      expect(again.state().join()).not.toContain("silent");
    });
  });

  test("in a pause the table can give a seat, with its words, to another phone", () => {
    const { device, phones } = seated(1);
    device.begin();
    phones[0].send("write", GRID, ["chat"]);
    device.hold("start").pressCell("phones").press(8);
    expect(device.status.phones.seated).toEqual([1]);
    device.press(8, "back", "start");
    expect(new Phone(device.machine, 1).sit(0, "Spare").lines[Line.OwnList]).toBe(",chat,");
    expect(phones[0].send("write", GRID, ["hat"]).code).toBe(Code.NoSeat);
  });

  test.each([
    ["a restart", (device) => device.restart()],
    ["a sleep", (device) => (leaveUntilAsleep(device.machine), device.press("start"))],
  ])("they and the words outlast %s", (_, interrupt) => {
    const { device, phones } = seated(2);
    const { network } = device.machine.air;
    device.begin();
    phones[1].send("write", GRID, ["chat", "silent"]);
    interrupt(device.hold("start"));
    expect(device.machine.air.network).toEqual(network);
    phones[1].rejoin();
    device.press("start");
    expect(phones[1].state().slice(Line.Seat, Line.Seat + 1)).toEqual(["1"]);
    expect(phones[1].state()[Line.OwnList]).toBe(",chat,silent,");
  });
});

describe("the count", () => {
  const LISTS = [
    ["chat", "chats", "silent", "tan"],
    ["chat", "lip", "equip"],
  ];

  test("goes by itself to the scores, and tells each phone who had what", () => {
    const { device, phones } = seated(2);
    playRound(device, phones, LISTS);
    expect(device.status).toMatchObject({ screen: "ranking", points: [5, 3] });
    expect(reportTo(phones[1])).toEqual(["=chat +chats +silent ?tan", "=chat +lip +eqip"]);
  });

  test("follows handicaps", () => {
    const { device, phones } = seated(2, { "handicap-1": "safe", "handicap-2": "4" });
    playRound(device, phones, LISTS);
    expect(device.status.points).toEqual([6, 2]);
    expect(reportTo(phones[0])).toEqual(["+chat +chats +silent ?tan", "=chat <lip +eqip"]);
  });

  test("follows a dispute, and says the same after a restart", () => {
    const { device, phones } = seated(2);
    playRound(device, phones, LISTS).reopen(1).press("back").hold("enter").press("start", "start");
    device.wait(2);
    const report = reportTo(phones[0]);
    expect(report[0]).toBe("=chat +chats +silent +tan");
    device.restart().wait(2);
    phones[0].rejoin();
    expect(reportTo(phones[0])).toEqual(report);
    expect(JSON.parse(phones[0].state()[Line.Scores])).toEqual([[6, 3]]);
  });

  test("takes a paper list on the keys, and shows the phones nothing until then", () => {
    const { device, phones } = seated(2, { players: 3 });
    playRound(device, phones, LISTS);
    expect(device.screen).toBe("list");
    expect(phones[1].state().join()).not.toContain("silent");
    device.enter("lip", "rode").press("start").wait(2);
    expect(device.status.points).toEqual([5, 2, 1]);
    expect(reportTo(phones[0])[2]).toBe("=lip +rode");
  });

  test("names a missing list, and can go on with the words that did arrive", () => {
    const { device, phones } = seated(2);
    device.begin();
    phones[1].send("write", GRID, ["silent"]);
    toBuzzer(device);
    phones[0].send("last", GRID, ["chat"]);
    expect(device.pages()).toEqual(expect.arrayContaining(["WAITING", "☺2", "▶ SKIP"]));
    expect(device.restart().status).toMatchObject({
      screen: "gathering",
      phones: { awaited: [2] },
    });
    expect(device.press("start").status).toMatchObject({ screen: "ranking", points: [1, 3] });
  });

  test("takes paths on the grid as it was before the table turned it", () => {
    const { device, phones } = seated(2);
    device.begin().hold("enter");
    expect(device.status.grid).not.toBe(GRID);
    expect(phones[0].send("write", GRID, ["silent"]).lines[Line.OwnList]).toBe(",silent,");
  });

  test("a word can be struck out, and a repeat is kept once", () => {
    const { device, phones } = seated(2);
    device.begin();
    phones[0].send("write", GRID, ["chat", "hat", "chat"]);
    expect(phones[0].send("strike", GRID, ["hat"]).lines[Line.OwnList]).toBe(",chat,");
  });
});

describe("secrets", () => {
  test("the grid shows only to a seated phone, and only while it shows on the handheld", () => {
    const { device, phones } = seated(1);
    const sees = (phone) => phone.state().join().includes(GRID);
    device.deal();
    expect(sees(phones[0])).toBe(false);
    expect(phones[0].send("write", GRID, ["chat"]).code).toBe(Code.Conflict);
    device.press("start").wait(2);
    expect(sees(phones[0])).toBe(false);
    device.wait(1);
    expect([sees(phones[0]), sees(new Phone(device.machine, 1))]).toEqual([true, false]);
    device.hold("start");
    expect(sees(phones[0])).toBe(false);
  });

  test("an answer is the same for a word and for nonsense, and has no other list or key", () => {
    const { device, phones } = seated(2);
    device.begin();
    phones[1].send("write", GRID, ["silent"]);
    const [word, nonsense] = ["hat", "tan"].map((each) => phones[0].send("write", GRID, [each]));
    const rest = ({ lines }) =>
      lines.filter((_, nth) => nth !== Line.MillisecondsLeft && nth !== Line.OwnList);
    expect(rest(word)).toEqual(rest(nonsense));
    toBuzzer(device);
    const said = phones[0].send("last", GRID, []).text;
    for (const secret of ["silent", phones[1].key, device.status.phones.password]) {
      expect(said).not.toContain(secret);
    }
  });

  test("a phone with no seat gets no report, and writes nothing", () => {
    const { device, phones } = seated(2);
    const stranger = new Phone(device.machine, 2);
    playRound(device, phones, [["chat"], ["silent"]]);
    expect(stranger.state().join()).not.toMatch(/chat|silent/);
    device.press("start").begin();
    expect(stranger.send("write", GRID, ["chat"]).code).toBe(Code.NoSeat);
  });

  test("no word is taken after a hand-in", () => {
    const { device, phones } = seated(2);
    toBuzzer(device.begin());
    expect(phones[0].send("last", GRID, ["chat"]).code).toBe(Code.Ok);
    expect(phones[0].send("write", GRID, ["hat"]).code).toBe(Code.Conflict);
    expect(device.restart().status.phones.awaited).toEqual([2]);
    phones[0].rejoin();
    expect(stageOf(phones[0])).toBe(Stage.Missing);
    expect(phones[0].send("write", GRID, ["hat"]).code).toBe(Code.Conflict);
  });

  test("no front is told a phone's words while a paper player enters theirs", () => {
    const { device, phones } = seated(2, { players: 3 });
    const told = () =>
      JSON.stringify(device.machine.evaluate("[boggle.details(), boggle.sheet(2)]"));
    playRound(device, phones, [["chat"], ["silent"]]);
    expect(told()).not.toMatch(/chat|silent/);
    device.press("start");
    expect(told()).toMatch(/chat.*silent/);
  });
});

describe("a list that was written in time and arrives late", () => {
  const isLate = (device, player) => device.machine.evaluate(`boggle.sheet(${player}).isLate`);

  function skipped() {
    const { device, phones } = seated(2);
    device.begin();
    phones[1].send("write", GRID, ["hat", "lip"]);
    toBuzzer(device);
    phones[0].send("last", GRID, ["chat", "lip"]);
    expect(device.wait(10).press("start").wait(2).status.points).toEqual([1, 1]);
    return { device, phones };
  }

  test("counts, removals included, until the table confirms, and is marked", () => {
    const { device, phones } = skipped();
    device.restart().wait(2);
    for (const phone of phones) phone.rejoin();
    expect(phones[1].state().join()).not.toContain(",chat,");
    expect(phones[1].send("strike", GRID, ["lip"]).code).toBe(Code.Ok);
    expect(phones[1].send("last", GRID, ["silent"]).code).toBe(Code.Ok);
    expect(device.wait(2).cells).toMatch(/^\[2\] · · 4 \/ \[1\] · · 2 /);
    expect(reportTo(phones[1])).toEqual(["+chat +lip", "+hat +silent"]);
    expect([1, 2].map((player) => isLate(device, player))).toEqual([false, true]);
    expect(device.pages()).toEqual(expect.arrayContaining(["☺2", "LATE"]));
  });

  test("is refused after that, even if the scores are reopened", () => {
    const { device, phones } = skipped();
    device.press("start").reopen(1);
    expect(phones[1].send("last", GRID, ["silent"]).code).toBe(Code.Conflict);
  });

  test("is shown to the table all the same, until the next round", () => {
    const { device, phones } = skipped();
    const lost = () => [...device.machine.evaluate("boggle.sheet(2).lostWords")];
    device.press("start");
    expect(phones[1].post("lost", "<b>").code).toBe(Code.Malformed);
    phones[1].post("lost", "eqip");
    expect(device.pages()).toEqual(expect.arrayContaining(["☺2", "TOO LATE", "EQUIP"]));
    expect([lost(), device.begin().wait(1) && lost()]).toEqual([["equip"], []]);
  });
});

test("a request for the state waits for news, for fifteen seconds at most", () => {
  const { device, phones } = seated(2);
  const quiet = phones[0].watch();
  expect([device.wait(14) && quiet.isClosed, device.wait(2) && quiet.code]).toEqual([false, 200]);
  const watches = phones.map((phone) => phone.watch());
  device.begin().wait(0.3);
  expect(watches.map(({ lines }) => lines[Line.Grid])).toEqual([GRID, GRID]);
});
