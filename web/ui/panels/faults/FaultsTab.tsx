import type { ReactNode } from 'react';
import { describeFlip, flipProblem } from '../../../analysis/signals/flips';
import { friendlyName } from '../../../analysis/signals/names';
import { labelOfWord, normalise, parseShownSlice, requireElement, showSlice } from '../../../analysis/signals/slices';
import { spreadOf } from '../../../analysis/signals/spread';
import { InputError } from '../../../base/errors';
import { plural } from '../../../base/wording';
import type { Slice } from '../../../engine/signals';
import { parseWhole } from '../../../formats/integers';
import type { Flip } from '../../../model/job-input';
import type { RemoteRun } from '../../platform/workers/remote-run';
import { explainWireFlip } from '../../state/bench/wire-flips';
import { Button, IconButton } from '../../widgets/controls';
import { FormPopover, type ReadField } from '../../widgets/FormPopover';
import { SignalField, TextField } from '../../widgets/form-fields';
import { Glossed } from '../../widgets/Glossed';
import { type RunProps, useBench, useBenchDocument } from '../hooks';
import './faults.css';

const MAX_WORDS_NAMED = 12;

const nameOf = (run: RemoteRun, { signal, index }: Slice): string =>
  labelOfWord(run.table, run.view.registers, { signal, index }) ?? friendlyName(run, { signal, index });

function FlipForm({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const { table, view } = run;
  const selection = useBenchDocument((document) => document.selection);
  const isState = selection && (table.find(selection.signal)?.kind ?? 'wire') !== 'wire';
  async function add(read: ReadField): Promise<void> {
    const slice = requireElement(table, parseShownSlice(read('signal'), table, view));
    const bit = (slice.lsb ?? 0) + parseWhole(read('bit'), 'bit', 0, table.widthOf(slice) - 1);
    const flip = { signal: slice.signal, index: slice.index, bit, cycle: parseWhole(read('cycle'), 'cycle') };
    const isWire = table.get(flip.signal).kind === 'wire';
    const problem = isWire ? (await explainWireFlip(run, flip)).reason : flipProblem(table, flip);
    if (problem) throw new InputError('signal', problem);
    void bench.dispatch({ type: 'addFlip', flip });
  }
  return (
    <FormPopover trigger="Add fault…" name="New fault" submit="Flip it" onSubmit={add}>
      <SignalField
        table={table}
        labels={view.registers}
        stateOnly
        defaultValue={isState ? showSlice(table, selection) : ''}
      />
      <TextField label="Bit" name="bit" inputMode="numeric" defaultValue={0} />
      <TextField label="In cycle" name="cycle" inputMode="numeric" defaultValue={frame.status.cycle} />
      <Glossed>
        <p className="muted">Bit 0 is the least significant. Cycles count clocks since reset.</p>
      </Glossed>
    </FormPopover>
  );
}

function FlipRow({ flip, run, frame }: Partial<RunProps> & { readonly flip: Flip }): ReactNode {
  const bench = useBench();
  const problem = run && flipProblem(run.table, flip);
  const text = describeFlip(flip, run && !problem ? nameOf(run, flip) : undefined);
  const isTooLate = frame?.status.finished && frame.status.cycle < flip.cycle;
  function goThere(): void {
    if (run && !problem) bench.select(normalise(run.table, { signal: flip.signal, index: flip.index }));
    void bench.seek(flip.cycle);
  }
  return (
    <li>
      <span>
        <Button className="term" title="Go to this cycle" onClick={goThere}>
          {text}
        </Button>
        {problem && <small>Does not apply: {problem}.</small>}
        {isTooLate && <small>Not applied: the job ends at cycle {frame.status.cycle}.</small>}
      </span>
      <IconButton label={`Remove: ${text}`} onClick={() => bench.dispatch({ type: 'removeFlip', flip })}>
        ×
      </IconButton>
    </li>
  );
}

/** Works without a run too, so that a flip for which the job was refused can be removed. */
export function FlipList(props: Partial<RunProps>): ReactNode {
  const flips = useBenchDocument(({ job }) => job.flips);
  return (
    flips && (
      <ul className="entries flips" aria-label="Faults">
        {[...flips.entries()].map(([place, flip]) => (
          <FlipRow key={place} flip={flip} {...props} />
        ))}
      </ul>
    )
  );
}

function SetAsideList({ run }: Pick<RunProps, 'run'>): ReactNode {
  const bench = useBench();
  const entries = useBenchDocument((document) => document.setAside);
  return (
    entries.length > 0 && (
      <ul className="entries" aria-label="Faults set aside">
        {entries.map((entry) => {
          const [text, problem] = [
            describeFlip(entry.flip, showSlice(run.table, { signal: entry.flip.signal, index: entry.flip.index })),
            flipProblem(run.table, entry.flip),
          ];
          const forget = (): unknown => bench.dispatch({ type: 'forgetSetAside', flip: entry.flip });
          const apply = (): void => {
            forget();
            void bench.dispatch({ type: 'addFlip', flip: entry.flip });
          };
          return (
            <li key={text}>
              <span>
                {text}
                <small>
                  Set aside from {entry.origin}
                  {problem && `; ${problem}`}.
                </small>
              </span>
              <Button className="small" aria-label={`Apply: ${text}`} disabled={!!problem} onClick={apply}>
                Apply
              </Button>
              <IconButton label={`Remove: ${text}`} onClick={forget}>
                ×
              </IconButton>
            </li>
          );
        })}
      </ul>
    )
  );
}

function SpreadSummary({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const spread = spreadOf(frame, run.job.family);
  if (!spread) return null;
  const { words, bits, output } = spread;
  const state = bits === 0 ? 'no bit of state' : `${plural(bits, 'bit')} in ${plural(words.length, 'word')}`;
  return (
    <section className="fault-spread" aria-label="Difference from the clean run">
      <Glossed>
        <p>
          {frame.status.faultDetected && <strong>Detected. </strong>}
          Against the clean run, <strong>{state}</strong> and <strong>{output.wrong.toLocaleString('en')}</strong> of
          the last {plural(output.compared, 'output byte')} differ.
        </p>
      </Glossed>
      {words.slice(0, MAX_WORDS_NAMED).map(({ slice, bits: count }) => (
        <Button
          key={showSlice(run.table, slice)}
          className="badge alarm"
          title={`${showSlice(run.table, slice)}: ${plural(count, 'bit')}`}
          onClick={() => bench.select(slice)}
        >
          {nameOf(run, slice).split('.').slice(-2).join('.')}
        </Button>
      ))}
      {words.length > MAX_WORDS_NAMED && <span className="muted">and {words.length - MAX_WORDS_NAMED} more</span>}
    </section>
  );
}

export function FaultsTab(props: RunProps): ReactNode {
  const bench = useBench();
  const hasFlips = useBenchDocument(({ job }) => Boolean(job.flips?.length));
  return (
    <>
      <div className="entry-actions">
        <FlipForm {...props} />
        <Button className="small" onClick={() => bench.showTab('main', 'campaign')}>
          Flip every bit…
        </Button>
      </div>
      <FlipList {...props} />
      <SpreadSummary {...props} />
      <SetAsideList run={props.run} />
      {!hasFlips && (
        <Glossed>
          <p className="footnote">
            Flip a bit of a register or a memory, then step: what differs from the clean run turns red and is
            underlined.
          </p>
        </Glossed>
      )}
    </>
  );
}
