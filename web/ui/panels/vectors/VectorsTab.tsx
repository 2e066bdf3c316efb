import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeReversal, type VectorSubject, type VectorTally } from '../../../analysis/vectors/check';
import { describeSize, LIMITS } from '../../../base/limits';
import { plural } from '../../../base/wording';
import type { BenchTasks } from '../../state/bench/tasks';
import { checkVectorFile } from '../../state/bench/vector-check';
import { Button, Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { Glossed } from '../../widgets/Glossed';
import { useBench, useBenchDocument, useWorkspace } from '../hooks';
import { Failures } from './Failures';
import './vectors.css';

const FORMATS = [
  ['eSTREAM', 'stream[0..63] = 4DFA…', 'Windows of a keystream, and its XOR digest'],
  ['NESSIE', 'plain=0011…  cipher=563E…', 'Blocks, in the direction that the core runs'],
  ['NIST KAT', 'Len = 8  Msg = CC  MD = …', 'Digests of whole-byte messages'],
  ['NIST RSP', 'PLAINTEXT = F344…', 'A cipher’s .rsp file; blocks in ECB or CBC'],
  ['Botan', 'Out = B228…', 'A .vec file of a cipher or a hash'],
  ['Crypto++', 'Key: r32 00  Test: Encrypt', 'Stream and block ciphers, with seeks'],
  ['JSON', '{"algorithm", "cases"}', 'Any job, with its output'],
];

/** Names what the subject has of the user's own, if anything. */
function describeEdits({ program, options = {} }: VectorSubject): string | undefined {
  const edits = [program !== undefined && 'program', Object.keys(options).length > 0 && 'options'].filter(Boolean);
  return edits.length > 0 ? edits.join(' and ') : undefined;
}

function Introduction(): ReactNode {
  return (
    <div className="vector-introduction">
      <Glossed>
        <p>
          <strong>Drop a file of test vectors anywhere on the page</strong>, or choose one. Each record runs through
          this core’s RTL, and one that fails opens on the bench at its first wrong byte. The file may have up to{' '}
          {describeSize(LIMITS.vectorFile)}, and never leaves your computer.
        </p>
      </Glossed>
      <table className="data-table" aria-label="Formats">
        <tbody>
          {FORMATS.map(([name, sample, checks]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="mono muted">{sample}</td>
              <td>{checks}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Skips({ tally: { skips, skipped } }: { readonly tally: VectorTally }): ReactNode {
  if (skipped === 0) return null;
  return (
    <table className="data-table vector-table" aria-label="Skipped records">
      <thead>
        <tr>
          <th scope="col">Skipped</th>
          <th scope="col">Reason</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(skips).map(([reason, count]) => (
          <tr key={reason}>
            <th scope="row">{plural(count, 'record')}</th>
            <td>{reason}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type VectorCheck = ReturnType<BenchTasks['vectorCheck']['getState']>;

function describeStage({ stage, findings: tally }: VectorCheck): string {
  if (stage === 'running') return 'Checking…';
  if (stage === 'cancelled') return 'Cancelled before the end';
  return tally?.failed ? 'The check failed' : 'The check passed';
}

function Results({ check }: { readonly check: VectorCheck }): ReactNode {
  const { request, stage, findings, problem } = check;
  if (!request) return <Introduction />;
  const { name, subject } = request;
  const tally = problem ? undefined : findings;
  const { passed = 0, failed = 0, skipped = 0 } = tally ?? {};
  const edits = describeEdits(subject);
  const reversal = tally && describeReversal(tally);
  const tone = failed > 0 ? 'alarm' : stage === 'done' ? 'good' : '';
  return (
    <section className="vector-results" aria-label="Results of the check">
      <p className="vector-subject">
        <strong>{name}</strong>
        <span className="muted">
          {tally && `${plural(tally.records, `${tally.format} record`)} · `}
          {subject.algorithm} on {subject.design}
          {edits && `, with your ${edits}`} · simulated
        </span>
      </p>
      {problem ? (
        <Problem>The file was refused: {problem.replace(/^file: /, '')}.</Problem>
      ) : (
        <div className="vector-totals">
          <span role="status" className={`badge ${tone}`}>
            {describeStage(check)}
          </span>
          <span>
            <b>{passed}</b> passed, <b>{failed}</b> failed, <b>{skipped}</b> skipped
          </span>
          {stage !== 'done' && (
            <progress aria-label="Records checked" max={tally?.records} value={passed + failed + skipped} />
          )}
        </div>
      )}
      {reversal && <p className="muted">{reversal}</p>}
      {tally && <Skips tally={tally} />}
      {tally && <Failures tally={tally} />}
    </section>
  );
}

export default function VectorsTab(): ReactNode {
  const bench = useBench();
  const { notices } = useWorkspace();
  const check = useStore(bench.tasks.vectorCheck);
  const file = check.request?.file;
  const checkFile = (chosen: File, withEdits = false): unknown => checkVectorFile(bench, notices, chosen, withEdits);
  const design = useBenchDocument(({ job }) => job.design);
  const edits = useBenchDocument(({ job }) => describeEdits(job));
  const isRunning = check.stage === 'running';
  return (
    <>
      <div className="toolbar vector-tools">
        <FileButton onFile={(file) => checkFile(file)}>Choose a vector file</FileButton>
        {file && (
          <Button onClick={() => (isRunning ? bench.tasks.vectorCheck.cancel() : checkFile(file))}>
            {isRunning ? 'Cancel' : `Check it again on ${design}`}
          </Button>
        )}
        {file && edits && <Button onClick={() => checkFile(file, true)}>Check it with my {edits}</Button>}
      </div>
      <Results check={check} />
    </>
  );
}
