// What the Workshop and Place the registers can plot. Links and lessons name these.

/** Each against the swept parameter. */
export const SWEEP_PLOTS = ['clock', 'area', 'throughput', 'efficiency', 'energy', 'glitches'] as const;
export const PLOTS = ['space', 'energySpace', ...SWEEP_PLOTS] as const;
export type Plot = (typeof PLOTS)[number];

/** Each against the number of stages. */
export const CURVES = ['efficiency', 'throughput', 'latency', 'area'] as const;
export type Curve = (typeof CURVES)[number];
