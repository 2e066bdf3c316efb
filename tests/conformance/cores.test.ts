import { describe, expect, test } from 'vitest';
import { coreStamp } from '../../wasm/build/stamps';
import { readSource } from '../../wasm/build/toolchain';
import { ON_START } from '../../web/engine/conditions';
import { rtlOf } from '../../web/model/design';
import { DESIGNS, example, loadCore, simulate } from '../support/cores';

describe.each(DESIGNS.map((design) => ({ id: design.point.id, design })))('$id', ({ id, design }) => {
  test('is built from the RTL as it stands', async () => {
    const { manifest } = await loadCore(id);
    expect(manifest.stamp, 'stale core: run npm run build:cores').toBe(coreStamp(design));
  });

  test('names the source line of every signal', async () => {
    const files = Object.fromEntries(rtlOf(design).files.map((path) => [path, readSource(path).split('\n')]));
    for (const { name, source } of (await loadCore(id)).table.signals) {
      const [path, line] = source.split(':');
      expect(files[path][line - 1], name).toContain(name.split('.').at(-1));
    }
  });

  test('holds a flip in every register and memory, and in no other', async () => {
    const { core, simulation } = await simulate(example(id, design.point.algorithms[0].id));
    simulation.advance(1e6, { until: ON_START });
    simulation.advance(1);
    const { cycle } = simulation.status;
    const clean = simulation.snapshot();
    const state = core.table.signals.filter(({ kind }) => kind !== 'wire');
    const flip = ({ name, depth, width }) => ({ kind: 'flip', cycle, signal: name, index: depth - 1, bit: width - 1 });
    // Half at a time, so that a flip which leaked into another register would show.
    for (const half of [0, 1]) {
      simulation.setEvents(state.filter((_, i) => i % 2 === half).map(flip));
      simulation.seek(cycle);
      for (const [i, signal] of state.entries()) {
        const difference = simulation.values.read(flip(signal)) ^ clean.read(flip(signal));
        expect(difference, signal.name).toBe(i % 2 === half ? 1n << BigInt(signal.width - 1) : 0n);
      }
    }
  });
});
