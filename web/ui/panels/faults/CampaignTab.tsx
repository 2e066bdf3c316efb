import { type ReactNode, useCallback } from 'react';
import { useStore } from 'zustand';
import {
  CAMPAIGN_DEFAULTS,
  CAMPAIGN_LIMITS,
  type CampaignSettings,
  describeOutcome,
  describePlan,
  OUTCOME_NAMES,
  OUTCOMES,
  type Outcome,
  type Trial,
  tally,
} from '../../../analysis/campaign/campaign-result';
import { describeFlip } from '../../../analysis/signals/flips';
import { normalise, showSlice } from '../../../analysis/signals/slices';
import { forSpreadsheets, writeCsv } from '../../../formats/csv';
import { parseWhole } from '../../../formats/integers';
import { pairKey } from '../../../model/catalogue';
import { isSameSubject, type JobInput } from '../../../model/job-input';
import { saveFile } from '../../platform/files';
import type { Bench } from '../../state/bench/bench';
import { changedFields } from '../../state/bench/undo';
import { CampaignMap, Glyph } from '../../views/bits/CampaignMap';
import { Button } from '../../widgets/controls';
import { CheckedForm, type ReadField } from '../../widgets/FormPopover';
import { ChoiceField, TextField } from '../../widgets/form-fields';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools } from '../../widgets/TabbedPane';
import { useIsPhone } from '../../widgets/use-cramped';
import { type RunProps, useBench, useBenchDocument } from '../hooks';
import './campaign.css';

const MEANINGS: Readonly<Record<Outcome, string>> = {
  detected: 'the core raises its fault signal before any wrong byte leaves.',
  wrong: 'with no alarm, a wrong byte leaves, the job ends too soon or the core hangs.',
  harmless: 'all the output that is watched is right. Later output may not be.',
};

const NUMBER_FIELDS = [
  ['cycle', 'In cycle', 'Clocks since reset. Left empty, a cycle in which the core is busy.'],
  ['cycles', 'Spread', 'Each bit is flipped once, in a cycle drawn from this many.'],
  ['maxFlips', 'Most flips', 'If there are more bits than this, a sample is drawn.'],
  ['watchBytes', 'Bytes watched', 'A flip is harmless if this much output after it is right.'],
] as const;

function readSettings(read: ReadField): CampaignSettings {
  const numbers = NUMBER_FIELDS.filter(([, label]) => read(label).trim() !== '').map(([field, label]) => {
    const [min, max] = CAMPAIGN_LIMITS[field];
    return [field, parseWhole(read(label), label, min, max)];
  });
  return { scope: read('scope'), ...Object.fromEntries(numbers) };
}

function Settings({ run }: Pick<RunProps, 'run'>): ReactNode {
  const bench = useBench();
  const { stage, request } = useStore(bench.tasks.campaign);
  // How hard to look carries over to another design; where and when do not.
  const { maxFlips = CAMPAIGN_DEFAULTS.maxFlips, watchBytes = CAMPAIGN_DEFAULTS.watchBytes } = request?.settings ?? {};
  const own = request && isSameSubject(request.job, run.input) ? request.settings : undefined;
  const settings = { ...CAMPAIGN_DEFAULTS, ...own, maxFlips, watchBytes };
  const hasRam = run.table.signals.some(({ kind }) => kind === 'memory');
  return (
    <CheckedForm
      name="Campaign"
      className="campaign-form"
      onSubmit={(read) => bench.startCampaign(run.input, readSettings(read))}
    >
      <ChoiceField
        label="Flip"
        name="scope"
        defaultValue={settings.scope}
        choices={(
          [
            ['registers', 'registers'],
            ['memories', 'memories'],
            ['all', 'both'],
          ] as const
        ).slice(0, hasRam ? 3 : 1)}
      />
      {NUMBER_FIELDS.map(([field, label, help]) => (
        <TextField
          key={field}
          label={label}
          name={label}
          title={help}
          inputMode="numeric"
          placeholder={field === 'cycle' ? 'auto' : String(CAMPAIGN_DEFAULTS[field])}
          defaultValue={settings[field]}
        />
      ))}
      <button type="submit" className="small primary">
        Start campaign
      </button>
      <Button className="small" disabled={stage !== 'running'} onClick={bench.cancelCampaign}>
        Cancel
      </Button>
    </CheckedForm>
  );
}

const isSameJob = (a: JobInput, b: JobInput): boolean => changedFields(a, b).every((field) => field === 'flips');

function replayChosen(bench: Bench): void {
  const { request, findings } = bench.tasks.campaign.getState();
  const { job, chosenTrial = -1 } = bench.getState().document;
  const chosen = findings?.trials[chosenTrial];
  if (!chosen || !request || !findings || !isSameJob(request.job, job)) return;
  const word = normalise(findings.table, chosen);
  void bench.dispatch({ type: 'replayFlip', flip: { ...word, bit: chosen.bit, cycle: chosen.cycle } });
  bench.select(word);
  bench.showTab('main', 'datapath');
  bench.showTab('state', 'faults');
}

function saveTrials({ design, algorithm }: JobInput, trials: readonly Trial[]): void {
  const columns = ['signal', 'index', 'bit', 'cycle', 'outcome', 'symptom', 'at'] as const;
  const csv = writeCsv([columns, ...trials.map((trial) => columns.map((column) => trial[column]))]);
  saveFile(`${design}-${algorithm}-faults.csv`, new Blob([forSpreadsheets(csv)], { type: 'text/csv' }));
}

function Explanation(): ReactNode {
  return (
    <Glossed>
      <div className="campaign-explanation">
        <p>
          A campaign runs this job once for every bit, with that one bit flipped, and compares the output with the clean
          run's. The map shows which state a core guards and which it does not.
        </p>
        {OUTCOMES.map((outcome) => (
          <p key={outcome}>
            <Glyph outcome={outcome} /> <strong>{OUTCOME_NAMES[outcome]}</strong>: {MEANINGS[outcome]}
          </p>
        ))}
      </div>
    </Glossed>
  );
}

function Results(): ReactNode {
  const isOnPhone = useIsPhone();
  const bench = useBench();
  const { stage, request, findings, problem } = useStore(bench.tasks.campaign);
  const { plan, trials = [] } = findings ?? {};
  const isRunning = stage === 'running';
  const chosen: Trial | undefined = trials[useBenchDocument(({ chosenTrial = -1 }) => chosenTrial)];
  const replay = useCallback(() => replayChosen(bench), [bench]);
  const choose = useCallback(
    (trial: Trial) => bench.view({ type: 'set', changes: { chosenTrial: trials.indexOf(trial) } }),
    [bench, trials],
  );
  const input = useBenchDocument(({ job }) => job);
  if (problem && request && isSameJob(request.job, input)) {
    return (
      <p className="placeholder problem" role="alert">
        The campaign did not run. {problem}
      </p>
    );
  }
  if (!request || !findings || !plan)
    return isRunning ? <p className="placeholder">Making the clean run…</p> : <Explanation />;
  const counts = tally(trials);
  const isCurrent = isSameJob(request.job, input);
  const progress = `${trials.length.toLocaleString('en')} of ${plan.flips.length.toLocaleString('en')} flips`;
  return (
    <>
      <PaneTools>
        <Button className="small" disabled={isRunning} onClick={() => saveTrials(request.job, trials)}>
          Save CSV
        </Button>
      </PaneTools>
      <Glossed>
        <section className="campaign-totals" aria-label="Campaign totals">
          {OUTCOMES.map((outcome) => (
            <span key={outcome} title={MEANINGS[outcome]}>
              <Glyph outcome={outcome} /> <strong>{counts[outcome].toLocaleString('en')}</strong>{' '}
              {OUTCOME_NAMES[outcome]}
            </span>
          ))}
          {isRunning && <progress aria-label="Campaign progress" value={trials.length} max={plan.flips.length} />}
          <span role="status" className="muted">
            {!isRunning && `${trials.length < plan.flips.length ? 'Cancelled after' : 'Done:'} ${progress}`}
          </span>
          {!isCurrent && (
            <span className="badge warn">
              For an earlier job: {request.job.design}, {request.job.algorithm}
            </span>
          )}
        </section>
      </Glossed>
      <CampaignMap run={findings} {...{ trials, chosen, isOnPhone }} onChoose={choose} onReplay={replay} />
      <p className="campaign-choice">
        {chosen ? (
          <>
            <span>
              <Glyph outcome={chosen.outcome} /> {describeFlip(chosen, showSlice(findings.table, chosen))}:{' '}
              <strong>{describeOutcome(chosen)}</strong>
            </span>
            <Button className="small" disabled={!isCurrent} onClick={replay}>
              Replay this flip
            </Button>
          </>
        ) : (
          <span className="muted">{describePlan(plan)} Pick a mark to replay it.</span>
        )}
      </p>
    </>
  );
}

export default function CampaignTab({ run }: Pick<RunProps, 'run'>): ReactNode {
  return (
    <>
      <Settings key={pairKey(run.input)} run={run} />
      <Results />
    </>
  );
}
