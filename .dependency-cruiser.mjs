// The layers. `npm run lint` fails on an import that they do not allow, and on any cycle.

const CORE = "firmware/core/";
/** The numbers of glyphs and messages. */
const ART = "firmware/art/";
const CONSOLE = "firmware/console/api";
const DEVICE = ["hal/device", "hal/terms"];
const KERNEL = ["firmware/kernel/", ...DEVICE, ART, CORE];
const GAME = ["firmware/game/", "firmware/kernel/", ...DEVICE, CORE];
/** All that the rest of the firmware may know of the game. */
const INTERFACE = ["firmware/game/(moves|queries|upkeep|terms)\\.ts", ...KERNEL];
const SCREENS = ["firmware/screens/(?!led/|cyd/)", ...INTERFACE];

/** What the desktop knows of the board: descriptions, and no code that needs Espruino. */
const BOARD_FACTS = [
  CORE,
  ART,
  CONSOLE,
  "firmware/game/tally",
  "firmware/kernel/journal-format",
  "hal/terms",
  "hal/board-names",
  "hal/[^/]+/(board|wiring)",
  "hal/esp32/(machine-code|fast-ram)",
];
const HOST = ["host/", CORE];
const DICT_BUILD = ["dict-build/", "firmware/art/own-letters", ...HOST];
const PUZZLES = ["puzzles/", ...DICT_BUILD];
const INSTALL = ["install/", ...DICT_BUILD, ...BOARD_FACTS];
const SIM = ["sim/", ...INSTALL];
const FRONTS = ["fronts/", "locales/", "puzzles/", ...SIM];
const TOOLS = ["tools/", ...FRONTS];

/** For each layer, what it may import from the project. */
const LAYERS = {
  core: [CORE, [CORE]],
  art: [ART, [ART, CORE]],
  // It runs on the phones.
  notepad: [
    "firmware/phones/notepad/",
    [
      "firmware/phones/notepad/",
      "firmware/game/terms",
      CORE,
      "fronts/shared/(catalogues|dom|phone-name|speak|wording)",
      "dict-build/word-list/spelling",
    ],
  ],
  hal: ["hal/", ["hal/", ART, CORE]],
  kernel: ["firmware/kernel/", KERNEL],
  game: ["firmware/game/", GAME],
  screens: ["firmware/screens/(?!led/|cyd/)", SCREENS],
  "led-screens": ["firmware/screens/led/", ["firmware/screens/led/", "hal/", ...SCREENS]],
  "cyd-screens": ["firmware/screens/cyd/", ["firmware/screens/cyd/", "hal/", ...SCREENS]],
  console: ["firmware/console/", ["firmware/console/", ...SCREENS]],
  phones: ["firmware/phones/(?!notepad/)", ["firmware/phones/", ...SCREENS]],
  system: ["firmware/system/", ["firmware/system/", ...SCREENS]],
  "console-api": [CONSOLE, [CORE, "firmware/game/terms"]],
  "kernel-entry": ["firmware/main", [CONSOLE, ...INTERFACE]],
  // These must run when the kernel cannot.
  "start-and-fault": ["firmware/(start|fault)", [...DEVICE, ART]],
  host: ["host/", HOST],
  "dict-build": ["dict-build/", DICT_BUILD],
  puzzles: ["puzzles/", PUZZLES],
  install: ["install/", INSTALL],
  sim: ["sim/", SIM],
  fronts: ["fronts/", FRONTS],
  cli: ["cli/", ["cli/", ...FRONTS]],
  library: ["index", PUZZLES],
  tools: ["tools/", TOOLS],
  hardware: ["hardware/", ["hardware/", ...TOOLS]],
  bench: ["bench/", ["bench/", ...TOOLS]],
};

const startingWith = (prefixes) => prefixes.map((prefix) => `^${prefix}`);

const layerRules = Object.entries(LAYERS).map(([name, [folder, allowed]]) => ({
  name: `layer-${name}`,
  from: { path: `^${folder}` },
  to: { dependencyTypes: ["local"], pathNot: startingWith(allowed) },
}));

const rules = [
  ...layerRules,
  { name: "no-cycles", from: {}, to: { circular: true } },
  {
    name: "only-the-game-saves",
    from: { path: "^firmware/(screens|console|phones)/" },
    to: { path: "^firmware/kernel/(journal|slots)" },
  },
  {
    // Only the text for screen readers transcribes the picture.
    name: "fronts-read-no-pixels",
    from: { path: "^(fronts|cli)/", pathNot: "^fronts/page/alt-text" },
    to: { path: "^sim/read-panel" },
  },
  {
    name: "no-packages-on-the-board",
    from: { path: "^(firmware|hal)/" },
    to: { dependencyTypesNot: ["local"], pathNot: "^(Storage|Flash|TelnetServer|Wifi|net|dgram)$" },
  },
  {
    name: "no-unresolved",
    from: {},
    to: { couldNotResolve: true, path: "^\\." },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
