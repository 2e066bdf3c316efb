import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { useLessons, useWorkspace } from '../../panels/hooks';
import { LessonRow, UnitView, useStanding } from '../../panels/lessons/CourseView';
import { LecturerTools } from '../../panels/lessons/LecturerTools';
import { titleOf } from '../../state/lessons/library';
import { lessonToTake } from '../../state/lessons/standing';
import { Button, Problem } from '../../widgets/controls';
import { FileButton } from '../../widgets/FileButton';
import './lessons.css';

function WayOn(): ReactNode {
  const { shipped } = useLessons().library;
  const standingOf = useStanding();
  const next = lessonToTake(shipped, standingOf);
  if (!next) return shipped.length > 0 && <p className="badge good">You have finished every lesson</p>;
  const hasBegun = shipped.some((file) => standingOf(file).kind !== 'new');
  return (
    <a className="course-start" href={`#/lessons/${next.key}`}>
      <strong>{hasBegun ? 'Continue' : 'Start the course'}</strong> <span>{titleOf(next)}</span>
    </a>
  );
}

function Shelf({ title, children }: { readonly title: string; readonly children: readonly ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section className="unit" aria-label={title}>
        <div className="unit-about">
          <h3>{title}</h3>
        </div>
        <ul className="lesson-cards">{children}</ul>
      </section>
    )
  );
}

export default function LessonsScreen(): ReactNode {
  const lessons = useLessons();
  const { library } = lessons;
  const { problem } = useStore(lessons.store);
  const records = useStore(useWorkspace().records.store);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the library reads the records
  const own = useMemo(() => library.own(), [library, records]);

  return (
    <div className="lessons">
      <header>
        <div>
          <h2 className="lessons-title">Cipher hardware, from one register to a design of your own</h2>
          <p className="muted">
            In each lesson you predict what the hardware will do, then find out. In a lab you design, and hand the work
            in. Your progress stays in this browser. The <a href="#/glossary">glossary</a> explains each term and
            algorithm.
          </p>
        </div>
        <WayOn />
      </header>
      <Problem>{problem}</Problem>
      <div className="units">
        <Shelf title="Opened in this browser">
          {own.map((file) => (
            <LessonRow key={file.key} file={file}>
              <Button className="quiet" onClick={() => library.remove(file)} aria-label={`Remove ${file.lesson.title}`}>
                Remove
              </Button>
            </LessonRow>
          ))}
        </Shelf>
        {library.units.map((unit) => (
          <UnitView key={unit.number} unit={unit} />
        ))}
        <Shelf title="Further lessons">
          {library.shipped
            .filter(({ place }) => !place)
            .map((file) => (
              <LessonRow key={file.key} file={file} />
            ))}
        </Shelf>
      </div>
      <div className="course-side">
        <section>
          <h3>Given a lesson as a file?</h3>
          <FileButton onFile={lessons.openFile}>Open a lesson file</FileButton>
        </section>
        <LecturerTools files={[...library.shipped, ...own]} />
      </div>
    </div>
  );
}
