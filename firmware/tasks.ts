// Every task: code that is loaded for one job, and then dropped. Each export is a Storage file.

export { default as boot } from "./system/boot.js";
export { default as sleep } from "./system/sleep.js";
export { default as crash } from "./system/crash.js";

export { search as solve } from "./core/search.js";
export { startChecksum as verify } from "../hal/device/files.js";
export { settingTable as settings } from "./game/setting-table.js";
export { pastRounds as history } from "./game/history.js";
export { default as hint } from "./screens/parts/hint.js";

export { default as phones } from "./phones/server.js";
export { default as report } from "./phones/report.js";

export { default as bench } from "./console/bench.js";
export { default as deal } from "./console/deal.js";
export { default as details } from "./console/details.js";
export { default as grid } from "./console/grid.js";
export { default as selftest } from "./console/selftest.js";
export { default as set } from "./console/set.js";
export { default as solver } from "./console/solver.js";
export { default as status } from "./console/status.js";
export { default as trial } from "./console/trial.js";
