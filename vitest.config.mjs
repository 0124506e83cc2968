import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, relative, resolve, sep } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const BUILT = /^(bench|dict-build|firmware\/core|host|puzzles|sim)\/.*\.js$/;

/**
 * Tests run the simulator and the solver as built, as they do the firmware. Vitest's own compiler
 * inlines no const enum and reads every import through a getter, which makes them much slower.
 */
const asBuilt = {
  name: "as-built",
  enforce: "pre",
  resolveId(id, importer) {
    if (!importer || !id.startsWith(".")) return null;
    const path = relative(".", resolve(dirname(importer), id)).replaceAll(sep, "/");
    if (!BUILT.test(path)) return null;
    // A const enum exists only in the source.
    const source = readFileSync(path.replace(/js$/, "ts"), "utf8");
    return source.includes("export const enum") ? null : resolve("dist", path);
  },
};

const LONG = /extending|random-play|power-cuts|memory|test\/(installer|web)\//;

/** So that no core is left idle while another finishes a long file. */
class LongFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (LONG.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

// Timeouts only catch hangs: speed is the benchmark's business.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

const project = (test) => ({
  plugins: [asBuilt],
  test: { ...patience, server: { deps: { external: [/\/dist\//] } }, ...test },
});

export default defineConfig({
  test: {
    // The spare one works while another waits for a browser.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongFirst },
    globalSetup: "test/support/say-skipped.ts",
    projects: [
      project({ name: "all", include: ["test/**/*.test.ts"] }),
      project({
        name: "cyd",
        // The others go by the LEDs, and test/cyd goes by the glass.
        include: ["test/game/{details,interface,keeping,looking,words-left}.test.ts"],
        env: { BOGGLE_TEST_BOARD: "cyd" },
      }),
    ],
  },
});
