// Espruino's radios: their flags in NVS, and the ways in from the air that a boot opens.

import type { Natives } from "./peripherals.js";
import type { Storage } from "./storage.js";

/** As NVS holds them. They outlive a power cut. */
export interface RadioFlags {
  bluetooth: boolean;
  wifi: boolean;
}

/** Each is true while it is open. */
export type OpenRadios = Record<"accessPoint" | "station" | "bluetooth" | "telnet", boolean>;

export const ALL_CLOSED: OpenRadios = {
  accessPoint: false,
  station: false,
  bluetooth: false,
  telnet: false,
};

/** As the real firmware has them under emulation. */
export const JSVARS = { bluetoothOn: 3079, bluetoothOff: 5872 };

const enum WifiMode {
  Station = 1,
  AccessPoint = 2,
}

interface AccessPointOptions {
  authMode?: string;
  password?: string;
}

const SHORTEST_PASSWORD = 8;
const ERASED_WITH_A_FLAG = [".bootcde", ".bootrst", ".varimg"];

export class Radios {
  readonly open: OpenRadios;
  /** Of the access point that a script has started. With no password it is open to all. */
  network: { name: string; password?: string; address: string } | null = null;
  private address = "192.168.4.1";

  constructor(
    private readonly flags: RadioFlags,
    private readonly storage: Storage,
    private readonly reboot: () => void,
  ) {
    this.open = { ...ALL_CLOSED, bluetooth: flags.bluetooth, telnet: flags.wifi };
  }

  /** Espruino does this after the boot code has run. With nothing saved, it opens an access point. */
  restoreWifi(): void {
    if (!this.flags.wifi) return;
    const saved = this.storage.read(".wificfg");
    const mode = saved ? (JSON.parse(saved) as { mode: number }).mode : WifiMode.AccessPoint;
    this.open.station = (mode & WifiMode.Station) > 0;
    this.open.accessPoint = (mode & WifiMode.AccessPoint) > 0;
  }

  natives(): Natives {
    const { open, flags } = this;
    const setFlag = (radio: keyof RadioFlags) => (isEnabled: unknown) => {
      flags[radio] = Boolean(isEnabled);
      for (const name of ERASED_WITH_A_FLAG) this.storage.erase(name);
      this.reboot();
    };
    return {
      "ESP32.getState": () => ({ BLE: flags.bluetooth, Wifi: flags.wifi }),
      "ESP32.enableBLE": setFlag("bluetooth"),
      "ESP32.enableWifi": setFlag("wifi"),
      "NRF.sleep": () => void (open.bluetooth = false),
      "Wifi.startAP": (name: string, { authMode, password }: AccessPointOptions = {}): void => {
        if (password !== undefined && password.length < SHORTEST_PASSWORD) {
          throw new Error("Password must be string of at least 8 characters");
        }
        if (authMode && authMode !== "open" && !password) {
          throw new Error("Password not set but authMode not open");
        }
        open.accessPoint = flags.wifi;
        this.network = flags.wifi ? { name, password, address: this.address } : null;
      },
      "Wifi.setAPIP": ({ ip }: { ip: string }, callback: unknown): void => {
        if (typeof callback !== "function") throw new Error("Callback is not a function");
        this.address = ip;
      },
      "Wifi.stopAP": (): void => {
        open.accessPoint = false;
        this.network = null;
      },
      "Wifi.getStatus": () => ({
        mode: ["NULL", "STA", "AP", "APSTA"][+open.station + 2 * +open.accessPoint],
      }),
      "TelnetServer.setOptions"({ mode }: { mode?: string }): void {
        if (mode) open.telnet = flags.wifi && mode === "on";
      },
    };
  }
}
