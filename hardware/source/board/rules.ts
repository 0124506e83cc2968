// The board's design rules. They are well inside what any low-cost maker offers.

export const COPPER_MM = 0.035;
export const GAP = { copper: 0.2, hole: 0.3, edge: 0.4 };
/** No copper lies under a screw's head or its post. */
export const SCREW_KEEP_OUT = 5.6;

export interface Gauge {
  width: number;
  via: number;
  viaDrill: number;
}

export const SIGNAL: Gauge = { width: 0.25, via: 0.8, viaDrill: 0.4 };
/** From a supply to a part that draws milliamps. */
export const BRANCH: Gauge = { width: 0.5, via: 0.8, viaDrill: 0.4 };
export const SUPPLY: Gauge = { width: 1.5, via: 1.6, viaDrill: 1 };

/** What an outer track carries while warming by 10 °C, after IPC-2221. */
export function ampsThrough(widthMm: number): number {
  const squareMils = (widthMm * COPPER_MM) / 0.0254 ** 2;
  return 0.048 * 10 ** 0.44 * squareMils ** 0.725;
}
