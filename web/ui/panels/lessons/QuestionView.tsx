import type { ChangeEvent, ReactNode } from 'react';
import { describeForm, isRight, letterOf, type Solution } from '../../../lessons/answers';
import type { Question } from '../../../lessons/play';
import { ProseView, TightProse, ValueView } from '../../views/text/ProseView';
import { Problem } from '../../widgets/controls';
import { useLessons } from '../hooks';

interface Props {
  readonly question: Question;
  readonly answer: string;
  readonly label: string;
  readonly problem?: string;
  /** Absent once the answer has been shown. */
  readonly onAnswer?: (answer: string) => void;
  /** Present while it is shown. */
  readonly solution?: Solution;
}

function Choices({ question, answer, onAnswer, solution }: Props): ReactNode {
  const lettered = question.choices.map((choice, index) => ({ choice, letter: letterOf(index) }));
  return (
    <div className="lesson-choices" role="radiogroup" aria-labelledby="lesson-ask">
      {lettered.map(({ choice, letter }) => {
        const holds = solution !== undefined && !('datum' in solution) && solution.includes(letter);
        return (
          <label key={letter} className={holds ? 'holds' : undefined}>
            <input
              type="radio"
              name="choice"
              checked={answer === letter}
              disabled={!onAnswer}
              onChange={() => onAnswer?.(letter)}
            />
            <span className="letter">{letter}</span>
            <div>
              <TightProse prose={choice} />
            </div>
            {holds && (
              <span role="img" aria-label="is what happens">
                ✓
              </span>
            )}
          </label>
        );
      })}
    </div>
  );
}

function Typed({ question: { form }, answer, label, problem, onAnswer }: Props): ReactNode {
  const isWritten = form.kind === 'written';
  const field = {
    id: 'lesson-answer',
    value: answer,
    readOnly: !onAnswer,
    'aria-describedby': 'lesson-answer-form',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onAnswer?.(target.value),
  };
  return (
    <div className={isWritten ? 'lesson-written' : 'lesson-field'}>
      <label htmlFor={field.id}>{isWritten ? 'Your answer' : label}</label>
      {isWritten ? (
        // A limit of length would cut pasted text short without a word.
        <textarea {...field} rows={6} />
      ) : (
        <input
          {...field}
          className="mono"
          maxLength={400}
          autoComplete="off"
          spellCheck={false}
          aria-invalid={problem !== undefined}
        />
      )}
      <span id="lesson-answer-form" className="muted">
        {describeForm(form)}
      </span>
    </div>
  );
}

export function QuestionView(props: Props): ReactNode {
  const lessons = useLessons();
  const { question, problem, solution } = props;
  return (
    <form
      className="lesson-question"
      onSubmit={(event) => {
        event.preventDefault();
        void lessons.nextPage();
      }}
    >
      <div id="lesson-ask" className="lesson-ask">
        <ProseView prose={question.ask} />
      </div>
      {question.form.kind === 'choice' ? <Choices {...props} /> : !solution && <Typed {...props} />}
      <Problem>{problem}</Problem>
      {/* Enter submits a form of radio buttons only if it has a submit button. */}
      <button type="submit" hidden />
    </form>
  );
}

export function PredictionResult({
  question,
  answer,
  solution,
}: Required<Pick<Props, 'question' | 'answer' | 'solution'>>): ReactNode {
  if (question.form.kind === 'written') {
    return (
      <div className="lesson-verdict">
        <h4>You wrote</h4>
        <p className="lesson-own-words">{answer.trim() || 'Nothing yet.'}</p>
      </div>
    );
  }
  const found = 'datum' in solution ? <ValueView value={solution} /> : <strong>{solution.join(' or ')}</strong>;
  if (!answer.trim()) return <p className="lesson-verdict">The answer is {found}.</p>;
  return isRight(question.form, solution, answer) ? (
    <p className="lesson-verdict right">
      <strong>Right.</strong> You predicted {answer}, and the answer is {found}.
    </p>
  ) : (
    <p className="lesson-verdict wrong">
      <strong>Not quite.</strong> You predicted {answer}, but the answer is {found}.
    </p>
  );
}
