import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { hasNotes } from '../../../lessons/lesson-texts';
import { asAssignment, withAssignmentFlag } from '../../../lessons/read-lesson';
import { withoutNotes } from '../../../lessons/without-notes';
import { saveFile } from '../../platform/files';
import { type LessonFile, titleOf } from '../../state/lessons/library';
import { Copyable } from '../../widgets/Copyable';
import { Checkbox } from '../../widgets/choices';
import { Button, Select } from '../../widgets/controls';
import { useLoaded } from '../../widgets/use-loaded';
import { useLessons } from '../hooks';

interface Props {
  readonly entries: readonly LessonFile[];
  readonly onEdit?: (source: string) => unknown;
}

/** A lesson as a file to change or a link to send, as it is or set as an assignment. */
export function HandOut({ entries, onEdit }: Props): ReactNode {
  const lessons = useLessons();
  const [key, setKey] = useState<string>();
  const [isSet, setIsSet] = useState(false);

  const { lesson, source: written, key: chosen } = entries.find((entry) => entry.key === key) ?? entries[0];
  const source = useMemo(() => {
    if (lesson.assignment) return withoutNotes(written);
    return isSet ? asAssignment(written) : written;
  }, [lesson, written, isSet]);
  const { value, failure } = useLoaded(useCallback(() => lessons.library.linkTo(source), [lessons, source]));
  const link = value ?? failure ?? '';

  return (
    <div className="hand-out">
      <div className="hand-out-choice">
        {entries.length > 1 && (
          <Select
            aria-label="Lesson to hand out"
            choices={entries.map((entry) => [entry.key, `${entry.number ? '' : 'Yours: '}${titleOf(entry)}`])}
            value={chosen}
            onChange={setKey}
          />
        )}
        <Checkbox
          label="As an assignment"
          help="Each student gets inputs of their own, and sees no answers"
          checked={isSet || lesson.assignment}
          disabled={lesson.assignment}
          onChange={setIsSet}
        />
        <Button onClick={() => saveFile(`${lesson.id}.yaml`, new Blob([source], { type: 'text/yaml' }))}>
          Save a copy
        </Button>
        {onEdit && <Button onClick={() => onEdit(isSet ? withAssignmentFlag(written) : written)}>Edit a copy</Button>}
      </div>
      <Copyable key={link} label="Link that carries it" text={link} />
      {hasNotes(lesson) && (isSet || lesson.assignment) && (
        <p className="muted">The saved copy and the link leave out the lecturer’s notes.</p>
      )}
    </div>
  );
}
