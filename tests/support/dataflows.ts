import fc from 'fast-check';

/** A graph with no Verilog. Each operation is `[name, delay in ns, ...what it reads]`, and every wire has 8 bits. */
export function flowOf(inputs, operations, outputs) {
  const rows = [
    ...inputs.map((name) => ['input', name, 0]),
    ...operations.map((operation) => ['operation', ...operation]),
    ...outputs.map((name) => ['output', `${name}_o`, 0, name]),
  ];
  const indexOf = (wanted) => rows.findIndex(([, name]) => name === wanted);
  const nodes = rows.map(([kind, name, delayNs, ...reads]) => {
    const readers = rows.flatMap((row, i) => (row.slice(3).includes(name) ? i : []));
    return {
      ...{ kind, name, label: name, operator: 'add', width: 8, delayNs, areaGe: 100 * delayNs, verilog: [] },
      reads: [...new Set(reads)].map((from) => ({ from: indexOf(from), width: 8 })),
      bundles: readers.length > 0 ? [{ width: 8, readers }] : [],
    };
  });
  return { module: 'f', nodes, signals: [], overheadNs: 0.5, flipFlopGe: 4 };
}

/** Every operation that nothing reads is an output. */
export const anyFlow = (maxLength) =>
  fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(), fc.nat()), { minLength: 1, maxLength }).map((rows) => {
    const names = ['a', 'b', ...rows.map((_, i) => `n${i}`)];
    const operations = rows.map(([delay, x, y], i) => [`n${i}`, delay / 4, names[x % (i + 2)], names[y % (i + 2)]]);
    const unread = names.slice(2).filter((name) => !operations.some((row) => row.slice(2).includes(name)));
    return flowOf(['a', 'b'], operations, unread);
  });
