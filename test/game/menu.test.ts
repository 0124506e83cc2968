import { describe, expect, test } from "vitest";
import { drawableLetters } from "../../firmware/art/own-letters.js";
import { stripFont } from "../../firmware/art/sheets.js";
import { LANGUAGES } from "../../firmware/core/language.js";
import { stripTexts } from "../../tools/languages.js";
import {
  bothLanguages,
  Device,
  dictionaryFile,
  MENU,
  table,
  withShipped,
} from "../support/device.js";

const bilingual = () => new Device({ dictionaries: bothLanguages() });

describe("a first power-on", () => {
  test.each([
    ["E", "en", "SHAKE", "EN 1987"],
    ["F", "fr", "SECOUEZ", "FR"],
  ])(
    "asks EN or FR, and the %s key sets the dictionary, cubes and words",
    (key, language, prompt, cubes) => {
      const device = bilingual();
      expect([device.cells, device.strip]).toEqual([
        "· E N · / · · · · / · · · · / · F R ·",
        "EN / FR ?",
      ]);
      expect(device.pressCell(key).strip).toBe(prompt);
      expect(device.restart().status).toMatchObject({ screen: "idle", language });
      expect(device.playSolo(["silent", "liens"]).status.words).toEqual([
        language === "en" ? "silent" : "liens",
      ]);
      expect(device.hold("enter").pressCell("cubes").wait(1).strip).toBe(cubes);
    },
  );

  test("asks again if it had no answer", () => {
    expect(bilingual().restart().screen).toBe("language");
  });

  test("takes a shake for English", () => {
    expect(bilingual().shake().status).toMatchObject({ screen: "ready", language: "en" });
  });

  test("does not ask if one language is installed, and the menu says that the other is not", () => {
    const device = new Device({ dictionaries: [dictionaryFile({ language: "fr" })] });
    expect(device.status).toMatchObject({ screen: "idle", language: "fr" });
    device.hold("enter").pressCell("language").pressCell("language");
    expect(device.pages()).toEqual(["✗ DICO", "FRANCAIS"]);
  });
});

test("the idle screen shows two ways to the menu", () => {
  const device = new Device();
  expect(device.pages()).toEqual(["SHAKE", "HOLD ↵", "= MENU"]);
  expect(device.hold("enter").cells.replaceAll(" /", "")).toBe(MENU.join(" "));
  expect(device.press("back").pressCell("menu").screen).toBe("menu");
});

test("four players for five rounds take 7 presses", () => {
  const device = new Device().hold("enter").pressCell("players").pressCell("players").type(4);
  device.pressCell("series").pressCell("series").press("back");
  expect(device.presses).toBe(7);
  expect(device.shake().press("start").wait(3).status).toMatchObject({
    players: 4,
    series: { format: "rounds", goal: 5 },
  });
});

describe("a key names its setting and shows the value, and each press again changes it", () => {
  function walk(device, name) {
    const seen = device.pressCell(name).pages(1000);
    const first = device.strip;
    while (device.pressCell(name).strip !== first && seen.length < 9) seen.push(device.strip);
    return seen.join(", ");
  }
  const stepped = MENU.slice(1, 13).filter((name) => name !== "goal" && name !== "language");

  test("in English", () => {
    const device = bilingual().pressCell("E").hold("enter");
    expect(stepped.map((name) => walk(device, name))).toEqual([
      "SERIES, OFF, 5 RNDS, 50 PTS, 30 MIN, ♛ OF 5",
      "TIE, SHARED, PLAYOFF",
      "CUBES, EN 1987, EN 1976, FR",
      "TIME, 90 SEC, 3 MIN, NO LIMIT",
      "VERDICT, AT ONCE, AT END",
      "COUNT, POINTS, LISTS",
      "PRACTICE, OFF, ON",
      "FAIR, ON, OFF",
      "SOUND, ON, OFF",
      "LIGHT, 2/4, 3/4, 4/4, 1/4",
    ]);
    expect(walk(device, "language")).toBe("LANG, ENGLISH, FRANCAIS");
  });

  test("in French", () => {
    const device = bilingual().pressCell("F").hold("enter");
    expect(stepped.map((name) => walk(device, name))).toEqual([
      "SERIE, NON, 5 TOURS, 50 PTS, 30 MIN, ♛ SUR 5",
      "EGALITE, PARTAGE, BELLE",
      "CUBES, FR, EN 1987, EN 1976",
      "DUREE, 90 SEC, 3 MIN, LIBRE",
      "VERDICT, DIRECT, A LA FIN",
      "COMPTE, POINTS, LISTES",
      "EXERCICE, NON, OUI",
      "EQUITE, OUI, NON",
      "SON, OUI, NON",
      "LUMIERE, 2/4, 3/4, 4/4, 1/4",
    ]);
  });
});

describe("a number", () => {
  const asking = (name, device) => device.hold("enter").pressCell(name).pressCell(name);

  test("of players is 1 to 8, and the other digits are dark and refused", () => {
    const device = asking("players", new Device());
    expect(device.cells).toBe("1 2 3 back / 4 5 6 · / 7 8 · · / · · · yes");
    expect(device.press(10, 13).strip).toBe("✗ 1_");
    expect(device.type(8).strip).toBe("8 ☺☺");
  });

  test.each([
    ["5 RNDS", "99 RNDS"],
    ["50 PTS", "999 PTS"],
    ["30 MIN", "99 MIN"],
    ["♛ OF 5", "♛ OF 99"],
  ])("for the goal of %s cannot be 0, and stops at %s", (series, highest) => {
    const device = asking("goal", new Device().set({ series }));
    expect(device.type(0).strip).toMatch(/^✗/);
    expect(device.type(9999).press("enter").strip).toBe(highest);
  });

  test("of 1 takes the singular, and leaves the other settings' names whole", () => {
    const device = asking("goal", new Device().set({ series: "5 RNDS" }))
      .type(1)
      .press("enter");
    expect([device.strip, device.pressCell("counting").wait(1).strip]).toEqual(["1 RND", "POINTS"]);
  });

  test("is left as it was by BACK, which goes up a level each time", () => {
    const device = asking("goal", new Device().set({ series: "5 RNDS" })).type(7);
    expect([device.press("back", "back").screen, device.strip]).toEqual(["menu", "5 RNDS"]);
    expect(device.press("back").screen).toBe("idle");
  });

  test("is not asked for a goal without a series", () => {
    expect(asking("goal", new Device()).pages()).toEqual(["✗", "OFF"]);
  });
});

test("a table always has a time limit", () => {
  const device = new Device().set({ time: "NO LIMIT", players: 2 });
  expect(device.status.secondsLeft).toBe(90);
  device.hold("enter").pressCell("time");
  expect([0, 1].map(() => device.pressCell("time").strip)).toEqual(["3 MIN", "90 SEC"]);
});

test("the light setting changes the LEDs' current", () => {
  const device = new Device();
  const currents = ["1/4", "2/4", "3/4", "4/4"].map(
    (light) => device.set({ light }).machine.currentMa.display,
  );
  expect(currents).toEqual([...new Set(currents)].sort((a, b) => a - b));
});

test("settings survive a restart", () => {
  const device = table(5, { series: "50 PTS", goal: 75, time: "3 MIN" }).restart().begin();
  expect(device.status).toMatchObject({
    players: 5,
    secondsLeft: 180,
    series: { format: "target", goal: 75 },
  });
});

test("a reset asks first, and then keeps only the language", () => {
  const device = bilingual().pressCell("F").playSolo(["chats"]).set({ players: 3 });
  device.hold("enter").pressCell("reset").pressCell("reset");
  expect(device.pages()).toEqual(["EFFACER", "TOUT ?"]);
  expect(device.press(15, "start", "back").status).toMatchObject({
    screen: "menu",
    players: 3,
    best: 2,
  });
  device.pressCell("reset").press("enter").restart();
  expect(device.status).toMatchObject({ screen: "idle", language: "fr", players: 1, best: 0 });
});

describe.each(LANGUAGES)("in %s", (language) => {
  /** The widest number that each message is given. The others take one digit. */
  const WIDEST = {
    accepted: 11,
    letters: 17,
    wordsLeft: 999,
    round: 999,
    goalRounds: 99,
    goalPoints: 999,
    goalMinutes: 99,
    goalWins: 99,
    bonus: 99,
    gridNumber: 9999,
    "menu.bilingual": "EN+FR",
  };

  test("every message is in the font, and fits the strip", () => {
    const font = stripFont().set("{", drawableLetters().get("ñ").strip);
    const widthOf = (text) => [...text].reduce((sum, letter) => sum + font.get(letter)?.length, -1);
    const texts = [...stripTexts(language)].flatMap(([message, text]) =>
      text.replaceAll("~", WIDEST[message] ?? 8).split("|"),
    );
    expect(texts.length).toBeGreaterThan(100);
    expect(texts.filter((text) => !(widthOf(text) <= 32))).toEqual([]);
  });
});

test("a count too wide for its message stands alone", () => {
  const device = withShipped("en").set({ practice: "ON" }).begin("gesorntreaieslps").wait(60);
  expect(device.status.possibleWords).toBeGreaterThan(999);
  expect(device.press("start").strip).toBe(`${device.status.possibleWords}`);
});
