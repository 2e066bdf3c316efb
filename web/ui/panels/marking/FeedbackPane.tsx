import type { ReactNode } from 'react';
import type { Lesson } from '../../../lessons/lesson';
import { answerTo } from '../../../lessons/submission';
import { designOf, type Result } from '../../state/marking/results';
import { Button } from '../../widgets/controls';
import { useMarking } from './hooks';

const PLACES = { rtl: 'the Workshop', cuts: 'Place the registers' } as const;

export function FeedbackPane({ lesson, result }: { readonly lesson: Lesson; readonly result?: Result }): ReactNode {
  const marking = useMarking();
  const designs = lesson.steps.flatMap(({ id }) => {
    const kind = result && designOf(result, id)?.kind;
    return kind && kind !== 'choice' ? { id, place: PLACES[kind] } : [];
  });
  return (
    <section className="pane" aria-label="Feedback">
      <div className="pane-heading">
        <h2>{result ? `Feedback for ${result.label}` : 'Feedback'}</h2>
        <div className="pane-tools">
          {result &&
            designs.map(({ id, place }) => (
              <Button key={id} className="small" onClick={() => marking.openDesign(result, id)}>
                Open {designs.length > 1 && `${id} `}in {place}
              </Button>
            ))}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls must be within reach of the keyboard */}
      <div className="pane-body marking-feedback" tabIndex={0}>
        {result ? (
          <>
            {lesson.steps.map(({ id, title }) => {
              const words = answerTo(result.grade.written ?? {}, id);
              return (
                words && (
                  <div key={id}>
                    <h3>{title}: yours to mark</h3>
                    <blockquote>{words}</blockquote>
                  </div>
                )
              );
            })}
            <p>{result.feedback ?? `Not marked: ${result.grade.notes.join('; ')}.`}</p>
          </>
        ) : (
          <p className="placeholder">Choose a student to read their feedback.</p>
        )}
      </div>
    </section>
  );
}
