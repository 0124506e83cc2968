import * as vm from "node:vm";
import type { Realm } from "../espruino/realm.js";
import { Machine, type MachineOptions } from "../machine.js";

export function createVmRealm(): Realm {
  // A plain global object is several times faster. Node before 20.18 makes an intercepted one.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  return {
    global: vm.runInContext("this", context) as typeof globalThis,
    run: (code): unknown => vm.runInContext(code, context),
  };
}

export function createMachine(options: MachineOptions): Machine {
  return new Machine({ realm: createVmRealm, ...options });
}
