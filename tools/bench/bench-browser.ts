// npm run bench:browser [-- MEASURE…] [--json]
// Times the built page in Chromium, and holds each figure against its target. A miss is reported, and is no failure.
import { CHROMIUM_OPTIONS } from '../../tests/support/chromium';
import { InputError } from '../../web/base/errors';
import { startRig } from '../browser/rig';
import { markdownTable } from '../figures/markdown';
import { MEASURES } from './page-measures';
import { describeLoad, describeMachine, runBenchmark, significant } from './report';
import type { Row } from './rows';
import { installStopwatch } from './stopwatch';

function describeRow({ measure, subject, value, unit, atMost, atLeast }: Row): (string | undefined)[] {
  const withUnit = (amount: number): string => significant(amount) + (unit === '×' ? unit : ` ${unit}`);
  const target = atMost === undefined ? atLeast && `≥ ${withUnit(atLeast)}` : `≤ ${withUnit(atMost)}`;
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? 0);
  return [measure, subject, withUnit(value), target || undefined, target ? (isMet ? 'met' : '**missed**') : undefined];
}

async function measureAll(chosen: readonly string[]): Promise<Row[]> {
  const names = Object.keys(MEASURES);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new InputError('measure', `there is no "${unknown}"; choose from ${names.join(', ')}`);
  const args = [...CHROMIUM_OPTIONS.args, '--enable-blink-features=ForceEagerMeasureMemory'];
  const rig = await startRig({ launch: { ...CHROMIUM_OPTIONS, args }, install: installStopwatch });
  try {
    console.error(`Measuring in Chromium ${rig.browserVersion} on ${describeMachine()}`);
    const rows: Row[] = [];
    for (const name of chosen.length > 0 ? chosen : names) {
      console.error(`${name}, at ${describeLoad()}`);
      rows.push(...(await MEASURES[name](rig)));
    }
    return rows;
  } finally {
    await rig.close();
  }
}

await runBenchmark(measureAll, (rows) =>
  markdownTable(['Measure', 'On', 'Result', 'Target', ''], rows.map(describeRow)),
);
