import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { useStore } from 'zustand';
import { reasonOf } from '../../../base/errors';
import { readUserFile } from '../../../formats/text-file';
import { saveFile } from '../../platform/files';
import { MAX_BACKUP_BYTES } from '../../state/common/backup';
import type { Visitable } from '../../state/common/visits';
import { describeKind, isFromLaterRelease, type OtherVersion, type StoredRecord } from '../../state/storage/record';
import { Button, Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import { TextField } from '../../widgets/form-fields';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useShell } from '../shell-hooks';
import { ORIGIN_WORDS } from './VisitBar';
import './work.css';

const WHEN = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

function LeftViews({
  visits,
  onReopen,
}: {
  readonly visits: Visitable<unknown>;
  readonly onReopen: () => void;
}): ReactNode {
  const leftViews = useStore(visits, (state) => state.leftViews);
  if (leftViews.length === 0) return null;
  return (
    <section aria-label="Views set aside">
      <h2>Set aside on this screen, until the tab closes</h2>
      {[...leftViews.entries()].map(([at, { origin, leftAt }]) => (
        <p key={at} className="work-row">
          <span>
            {origin.kind === 'draft' ? 'Your earlier draft' : `Your changes to ${ORIGIN_WORDS[origin.kind]}`},{' '}
            {WHEN.format(leftAt)}
          </span>
          <Button
            className="small"
            onClick={() => {
              visits.changeVisit({ type: 'reopen', at });
              onReopen();
            }}
          >
            Reopen
          </Button>
        </p>
      ))}
    </section>
  );
}

const sourceSchema = v.looseObject({ files: v.record(v.string(), v.string()) });
const designSchema = v.object({ name: v.string(), source: sourceSchema });
/** The answer to a task that asks for RTL. */
const answerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  sourceSchema,
  v.transform((source) => ({ name: '', source })),
);

function asText(data: unknown): string {
  const { success, output } = v.safeParse(typeof data === 'string' ? answerSchema : designSchema, data);
  if (!success) return typeof data === 'string' ? data : (JSON.stringify(data) ?? 'Nothing');
  const { files, ...settings } = output.source;
  return [`${output.name} ${JSON.stringify(settings)}`.trim(), ...Object.entries(files).flat()].join('\n\n');
}

function TwoVersions({ record, other }: { readonly record: StoredRecord; readonly other: OtherVersion }): ReactNode {
  const { records } = useShell();
  const { others: _, ...inUse } = record;
  return (
    <section className="two-versions" aria-label={`Two versions of ${describeKind(record.kind)}`}>
      <h2>
        Two versions of {describeKind(record.kind)} <code className="muted">{record.id}</code>
      </h2>
      <label>
        In use: {WHEN.format(record.savedAt)}
        <textarea className="mono" readOnly value={asText(record.data)} />
      </label>
      <label>
        The other: {WHEN.format(other.savedAt)}
        <textarea className="mono" readOnly value={asText(other.data)} />
      </label>
      <Button className="small" onClick={() => records.write({ ...inUse, discards: [other.data] })}>
        Discard the other
      </Button>
      <Button className="small" onClick={() => records.restore([{ ...inUse, ...other, data: other.data }])}>
        Use the other
      </Button>
    </section>
  );
}

function Backup({ student }: { readonly student?: string }): ReactNode {
  const { loadWorkspace, records } = useShell();
  const hasAssignments = useStore(records.store, (all) =>
    [...all.values()].some((record) => record.student !== undefined),
  );
  const [typedId, setTypedId] = useState('');
  const [outcome, setOutcome] = useState<{ note?: string; problem?: string }>({});

  async function attempt(failure: string, work: () => Promise<string>): Promise<void> {
    setOutcome(
      await work().then(
        (note) => ({ note }),
        (error: unknown) => ({ problem: `${failure}: ${reasonOf(error, 'backup')}.` }),
      ),
    );
  }
  const save = (): Promise<void> =>
    attempt('Could not save a backup', async () => {
      const id =
        student ?? (typedId.trim() ? (await import('../../../lessons/seed')).readStudentId(typedId) : undefined);
      const { backups } = await loadWorkspace();
      saveFile('cipherscope-backup.json', new Blob([await backups.write(id)], { type: 'application/json' }));
      return hasAssignments && !id ? 'Saved, without the answers to assignments.' : 'Saved.';
    });
  const restore = (file: File): Promise<void> =>
    attempt(`Could not restore ${file.name}`, async () => {
      const { backups } = await loadWorkspace();
      await backups.restore(await readUserFile(file, 'backup', MAX_BACKUP_BYTES));
      return 'Restored. What was here is kept too.';
    });

  return (
    <section aria-label="Backup">
      <p>
        Designs, programs, answers, lessons and figures are kept in this browser only, and keys only in this tab. A
        backup holds them all.
      </p>
      {hasAssignments && !student && (
        <TextField
          label="Your student id, to include assignments"
          autoComplete="off"
          value={typedId}
          onChange={({ target }) => setTypedId(target.value)}
        />
      )}
      <p className="work-row">
        <Button onClick={save}>Save a backup</Button>
        <FileButton accept=".json,application/json" onFile={restore}>
          Restore a backup
        </FileButton>
      </p>
      <p role="status">{outcome.note}</p>
      <Problem>{outcome.problem}</Problem>
    </section>
  );
}

/** Backups, and whatever was replaced or left that the user may want back. */
export function WorkButton(): ReactNode {
  const { records, lessonStatus, navigation } = useShell();
  const student = useStore(lessonStatus, ({ open }) => open?.student);
  const visits = useStore(navigation, ({ screen }) => screen?.visits);
  const pairs = [...useStore(records.store).values()]
    .filter((record) => (record.student ?? student) === student && !isFromLaterRelease(record))
    .flatMap((record) => record.others.map((other, at) => ({ record, other, key: `${record.key} ${at}` })));
  const label = (
    <>
      Your work
      {pairs.length > 0 && (
        <span className="tab-count" aria-hidden>
          {pairs.length}
        </span>
      )}
    </>
  );
  return (
    <PopoverButton label={label} panel={{ className: 'work', 'aria-label': 'Your work' }}>
      {(close) => (
        <>
          <Backup student={student} />
          {pairs.map(({ key, ...versions }) => (
            <TwoVersions key={key} {...versions} />
          ))}
          {visits && <LeftViews visits={visits} onReopen={close} />}
        </>
      )}
    </PopoverButton>
  );
}
