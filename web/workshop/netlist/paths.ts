// The parts of a path below the top module, such as `gen_round[2].u_round.sum`. The top module's own is empty.

export const leafOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
export const scopeOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('.')));
export const depthOf = (path: string): number => (path ? path.split('.').length : 0);
