/** Reads a dump into its variables, by their path below the top module, and a way to ask for a value at a time. */
export function readVcd(text) {
  const [head, body] = text.split(/\$enddefinitions\s+\$end/);
  const variables = new Map();
  const scopes = [];
  for (const [, keyword, content] of head.matchAll(/\$(scope|upscope|var)\s([\s\S]*?)\s?\$end/g)) {
    const words = content.trim().split(/\s+/);
    if (keyword === 'scope') scopes.push(words[1]);
    else if (keyword === 'upscope') scopes.pop();
    else variables.set([...scopes.slice(1), words[3]].join('.'), { width: Number(words[1]), code: words[2] });
  }
  const changes = new Map([...variables.values()].map(({ code }) => [code, []]));
  const times = [];
  for (const line of body.split('\n')) {
    const [, bits, code] = /^b([01]+) (\S+)$/.exec(line) ?? /^([01])(\S+)$/.exec(line) ?? [];
    if (code) changes.get(code).push([times.at(-1), bits]);
    else if (line.startsWith('#')) times.push(Number(line.slice(1)));
  }
  const bitsAt = (name, time) => changes.get(variables.get(name).code).findLast(([when]) => when <= time)[1];
  return { variables, times, bitsAt, valueAt: (name, cycle) => BigInt(`0b${bitsAt(name, 10 * cycle)}`) };
}

/** Each element of each signal, named as in a dump. */
export const elementsOf = (signals) =>
  signals.flatMap(({ name: signal, depth, width }) =>
    Array.from({ length: depth }, (_, index) => ({
      signal,
      index,
      width,
      name: depth > 1 ? `${signal}[${index}]` : signal,
    })),
  );

/** The elements whose dumped bits differ from the engine's in any of these cycles. */
export function disagreements(dump, simulation, elements, cycles) {
  return cycles.flatMap((cycle) => {
    simulation.seek(cycle);
    const { values } = simulation;
    return elements
      .filter(({ name, signal, index, width }) => {
        return dump.bitsAt(name, 10 * cycle) !== values.read({ signal, index }).toString(2).padStart(width, '0');
      })
      .map(({ name }) => `${name}@${cycle}`);
  });
}
