import type { ReactNode } from 'react';
import { plural } from '../../../base/wording';
import type { CourseUnit, LessonFile } from '../../state/lessons/library';
import { type Standing, standingIn } from '../../state/lessons/standing';
import { Glossed } from '../../widgets/Glossed';
import { useLessons } from '../hooks';

export function useStanding(): (file: LessonFile) => Standing {
  const lessons = useLessons();
  return (file) => standingIn(file, (key) => lessons.progressOf(key));
}

interface RowProps {
  readonly file: LessonFile;
  /** Buttons that act on it. */
  readonly children?: ReactNode;
}

export function LessonRow({ file, children }: RowProps): ReactNode {
  const { key, place, number, heading } = file;
  const standing = useStanding()(file);
  return (
    <li className="lesson-card" data-standing={standing.kind}>
      <span className="lesson-number">{place ?? '+'}</span>
      <h4>
        <a href={`#/lessons/${key}`}>{heading.title}</a>
      </h4>
      <p className="lesson-standing">
        {heading.assignment && <span className="badge lab">{number === undefined ? 'Assignment' : 'Lab'}</span>}
        {standing.kind === 'finished' && <span className="badge good">Finished</span>}
        {standing.kind === 'begun' && (
          <span className="badge warn">{`At part ${standing.part} of ${standing.parts}`}</span>
        )}
        {standing.kind === 'new' && heading.minutes && <span className="badge">{heading.minutes} min</span>}
        {children}
      </p>
      <p className="lesson-teaser">{heading.question}</p>
    </li>
  );
}

function UnitProgress({ files }: Pick<CourseUnit, 'files'>): ReactNode {
  const standingOf = useStanding();
  const lessons = files.filter(({ heading }) => !heading.assignment);
  const finished = lessons.filter((file) => standingOf(file).kind === 'finished').length;
  const labs = files.length - lessons.length;
  return (
    <p className="unit-progress">
      {lessons.length > 0 && <progress value={finished} max={lessons.length} aria-hidden="true" />}
      {[
        lessons.length > 0 && `${finished} of ${plural(lessons.length, 'lesson')} done`,
        labs > 0 && plural(labs, 'lab'),
      ]
        .filter(Boolean)
        .join(' · ')}
    </p>
  );
}

export function UnitView({ unit: { number, title, aims, needs, files } }: { readonly unit: CourseUnit }): ReactNode {
  return (
    <section className="unit" aria-labelledby={`unit-${number}`}>
      <div className="unit-about">
        <h3 id={`unit-${number}`}>
          <span className="unit-number">Unit {number}</span> {title}
        </h3>
        <UnitProgress files={files} />
        <Glossed atOnce>
          <ul className="unit-aims" aria-label="Aims">
            {aims.map((aim) => (
              <li key={aim}>{aim}</li>
            ))}
          </ul>
        </Glossed>
        <p className="muted">
          <b>Needs first:</b> {needs.map((need) => `unit ${need.number}, ${need.title}`).join('; ') || 'nothing'}.
        </p>
      </div>
      <ul className="lesson-cards">
        {files.map((file) => (
          <LessonRow key={file.key} file={file} />
        ))}
      </ul>
    </section>
  );
}
