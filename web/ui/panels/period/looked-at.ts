import { nameRows } from '../../../analysis/period/row-names';
import type { LookedAt } from '../../../analysis/period/wording';
import type { Probed } from '../../state/bench/probe';

/** With each row under the name that the drawing gives it in this cycle. */
export function lookedAtOf({ gates, run, frame, found }: Probed): LookedAt {
  const names = nameRows(gates.rows, gates.finder, run.view.draw(frame));
  const rows = gates.rows.rows.map((row, i) => ({ ...row, ...names[i] }));
  return { ...gates, found, rows, rowOf: gates.rows.rowOf, status: frame.status };
}
