import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { packDictionary } from "../../dict-build/pack.js";
import { compileWiring } from "../../hal/led/wiring-config.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { startServer } from "../../fronts/site/server.js";
import { browserTest, hostSite, scratchFolder, serve } from "./browser.js";

async function startWith(files) {
  const started = await startServer({ files, wiring: DEFAULT_WIRING, port: 0 });
  onTestFinished(() => void started.server.close());
  return started;
}

test("a port in use is named, with the remedy", async () => {
  const { port } = new URL((await startWith([])).url);
  await expect(serve("--port", port)).rejects.toThrow(
    `boggle: Port ${port} is in use. Choose another with --port.`,
  );
});

test("the server keeps to the loopback address and to its own files", async () => {
  const { url, server } = await startWith([]);
  const statusOf = async (options) =>
    (await once(get(url, options), "response"))[0].resume().statusCode;
  expect(server.address().address).toBe("127.0.0.1");
  expect(await statusOf({ path: "/?from=a-friend" })).toBe(200);
  expect(await statusOf({ path: "/NOTICE.md" })).toBe(200);
  expect(await statusOf({ path: "/../../package.json" })).toBe(404);
  expect(await statusOf({ path: "/en.dict" })).toBe(404);
  expect(await statusOf({ method: "POST" })).toBe(405);
  expect(await statusOf({ headers: { host: "boggle.invalid" } })).toBe(403);
});

test("a dictionary is packed only when it is asked for", async () => {
  const [en, fr] = [vi.fn(() => Uint8Array.of(1, 2)), vi.fn()];
  const { url } = await startWith([
    { name: "en.dict", data: en },
    { name: "fr.dict", data: fr },
  ]);
  expect((await (await fetch(`${url}device.json`)).json()).dictionaries).toEqual(["en", "fr"]);
  expect(en).not.toHaveBeenCalled();
  expect([...new Uint8Array(await (await fetch(`${url}en.dict`)).arrayBuffer())]).toEqual([1, 2]);
  expect(fr).not.toHaveBeenCalled();
});

browserTest("--dict and --wiring reach the page", {}, async ({ open }) => {
  const [words, wiring] = ["words.dict", "wiring.json"].map((name) => join(scratchFolder(), name));
  writeFileSync(words, packDictionary({ language: "fr", words: ["abc"] }));
  writeFileSync(
    wiring,
    JSON.stringify({
      modules: DEFAULT_WIRING.modules.map((module) => ({ ...module, rotation: 90 })),
    }),
  );
  const player = await open(await serve("--dict", words, "--wiring", wiring));
  await player.startRound();
  await player.page.keyboard.type("abc\n");
  await player.seeText("#narration", "accepté +1");
  await player.endRound();
  expect(await player.status()).toMatchObject({ language: "fr", possibleWords: 1 });
  const config = await player.console('require("Storage").read("board.json")');
  expect(JSON.parse(JSON.parse(config.slice(1)))).not.toEqual(compileWiring(DEFAULT_WIRING));
});

test("--seed reaches the page", async () => {
  const device = await fetch(`${await serve("--seed", "7")}device.json`);
  expect((await device.json()).seed).toBe(7);
});

browserTest(
  "the static files play in both languages from a subfolder",
  {},
  async ({ open, dictionariesFetched }) => {
    const { url, folder } = await hostSite();
    const player = await open(url);
    expect(await player.status()).toMatchObject({ language: "en", dictionary: "ok" });
    expect(dictionariesFetched()).toEqual(["en.dict"]);
    // With no warning, so the dictionary is fetched in the middle of the firmware's read.
    await player.console('boggle.language("fr")');
    await player.skip(20);
    expect(await player.status()).toMatchObject({ language: "fr", dictionary: "ok" });
    const credits = await player.page
      .locator(".fine a")
      .evaluate(async ({ href }) => (await fetch(href)).text());
    expect(credits).toContain("SCOWL");

    const fromDisk = await open(pathToFileURL(join(folder, "index.html")).href, null);
    await fromDisk.seeText("#hint", "Serve this folder over HTTP");
  },
);
