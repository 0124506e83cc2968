// What the device interface asks for, and this board has no need of.

/** The piezo is always fitted. */
export function signalTimeUp(): void {}
