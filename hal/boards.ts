// hal/device only declares: the linker puts one board's hal/BOARD/drivers.ts in its place. This
// fails the type check unless each board's drivers are all that it declares.

type Device = typeof import("./device/battery.js") &
  typeof import("./device/bytes.js") &
  typeof import("./device/display.js") &
  typeof import("./device/entropy.js") &
  typeof import("./device/files.js") &
  typeof import("./device/keys.js") &
  typeof import("./device/motion.js") &
  typeof import("./device/native.js") &
  typeof import("./device/network.js") &
  typeof import("./device/saves.js") &
  typeof import("./device/sound.js") &
  typeof import("./device/system.js");
type Implementing<Drivers extends Device> = Drivers;

export interface Boards {
  led: Implementing<typeof import("./led/drivers.js")>;
  cyd: Implementing<typeof import("./cyd/drivers.js")>;
}
