import { type ReactNode, useEffect, useRef } from 'react';
import type { Grade } from '../../../lessons/grade';
import type { Lesson } from '../../../lessons/lesson';
import { answerTo } from '../../../lessons/submission';
import type { Result } from '../../state/marking/results';
import { Button } from '../../widgets/controls';

const BADGES: Readonly<Record<Grade['status'], string>> = {
  ok: '',
  ...{ endless: 'warn', broken: 'warn' },
  ...{ damaged: 'alarm', 'other lesson': 'alarm', error: 'alarm' },
};

/** The CSV's `ok` would read as praise beside a wrong design. */
function Status({ grade: { status, designs = {} } }: { readonly grade: Grade }): ReactNode {
  const isWrong = status === 'ok' && Object.values(designs).some(({ verdict }) => verdict === 'wrong');
  if (isWrong) return <span className="badge warn">wrong design</span>;
  return <span className={`badge ${BADGES[status]}`}>{status === 'ok' ? 'marked' : status}</span>;
}

interface Props {
  readonly lesson: Lesson;
  readonly results: readonly Result[];
  readonly selected?: string;
  readonly onSelect: (name: string) => void;
}

export function MarksTable({ lesson, results, selected, onSelect }: Props): ReactNode {
  const marked = lesson.steps.filter(({ ask, task, written }) => (ask || task) && !written);
  const written = lesson.steps.filter((step) => step.written);
  const body = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    if (selected !== undefined) body.current?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <table className="data-table marks-table" aria-label="Marks">
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Status</th>
          <th scope="col" className="number">
            Total
          </th>
          {marked.map(({ id, title }) => (
            <th key={id} scope="col" className="number" title={title}>
              {id}
            </th>
          ))}
          {written.map(({ id, title }) => (
            <th key={id} scope="col">
              {title}
            </th>
          ))}
          <th scope="col">Notes</th>
        </tr>
      </thead>
      <tbody ref={body}>
        {results.map(({ row: { name }, label, grade }) => (
          <tr key={name} className={name === selected ? 'selected' : undefined} onClick={() => onSelect(name)}>
            <th scope="row">
              <Button className="term" aria-pressed={name === selected}>
                {label}
              </Button>
            </th>
            <td>
              <Status grade={grade} />
            </td>
            <td className="number">
              {grade.total !== undefined && (
                <>
                  <b>{grade.total}</b>
                  <span className="muted">/{grade.outOf}</span>
                </>
              )}
            </td>
            {marked.map(({ id }) => (
              <td key={id} className="number">
                {grade.marks?.[id]}
              </td>
            ))}
            {written.map(({ id }) => (
              <td key={id}>
                <p className="marks-words">{answerTo(grade.written ?? {}, id)}</p>
              </td>
            ))}
            <td>
              <p className="marks-words muted">{grade.notes.join('; ')}</p>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
