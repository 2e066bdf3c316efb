import type { ReactNode } from 'react';
import { isSameWire, sidesOf, type Wire } from '../../../workshop/cuts/placement';
import type { CutsAction } from '../../state/cuts/document';
import { IconButton } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { type CutsProps, useCuts } from './hooks';

/** Every wire with its registers. It does by keyboard what a click on the graph does. */
export function WireTable({ flow, yours: { placement, result } }: CutsProps): ReactNode {
  const { dispatch } = useCuts();
  const { nodes } = flow;
  const { counts, levels, imbalance } = result;
  const sides = placement.cuts.map((cut) => sidesOf(flow, cut));

  /** A register that a cut has left out is put back first, and a single one is taken off first. */
  function changesOf(wire: Wire, from: number, to: number): { add: CutsAction; remove?: CutsAction } {
    function toggle(isSkipped: boolean): CutsAction | undefined {
      const index = placement.cuts.findIndex(
        ({ skips = [] }, i) => sides[i][from] && !sides[i][to] && skips.includes(wire.from) === isSkipped,
      );
      return index < 0 ? undefined : { type: 'toggleSkip', index, node: wire.from };
    }
    const hasOwn = placement.registers.some((other) => isSameWire(other, wire));
    return {
      add: toggle(true) ?? { type: 'addRegister', wire },
      remove: hasOwn ? { type: 'removeRegister', wire } : toggle(false),
    };
  }

  const rows = nodes.flatMap(({ reads }, to) => reads.map((edge) => ({ ...edge, to })));
  return (
    <table className="data-table wire-table" aria-label="Wires and their registers">
      <Glossed>
        <thead>
          <tr>
            {['From', 'To', 'Bits', 'Registers on it', 'Registers since the inputs'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      </Glossed>
      <tbody>
        {rows.map(({ from, to, width, note }) => {
          const wire = { from: nodes[from].name, to: nodes[to].name };
          const { add, remove } = changesOf(wire, from, to);
          const [count, where] = [counts[to].get(from) ?? 0, `${wire.from} to ${wire.to}`];
          const wanted = nodes[to].kind === 'output' ? result.stages - 1 : levels[to];
          const short = imbalance ? wanted - levels[from] - count : 0;
          return (
            <tr key={where}>
              <th scope="row" className="mono">
                {wire.from} {note}
              </th>
              <td className="mono">{wire.to}</td>
              <td>{width}</td>
              <td>
                <IconButton
                  label={`Take a register off ${where}`}
                  aria-disabled={!remove}
                  onClick={() => remove && dispatch(remove)}
                >
                  −
                </IconButton>
                {count}
                <IconButton label={`Put a register on ${where}`} onClick={() => dispatch(add)}>
                  +
                </IconButton>
              </td>
              <td>
                {levels[from] + count} {short > 0 && <span className="badge alarm">{short} too few</span>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
