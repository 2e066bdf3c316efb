import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { MAX_CLASS_FILES } from '../../../lessons/class/read-files';
import { designTaskOf } from '../../../lessons/lesson';
import { isSystemFile } from '../../../lessons/submission-files';
import { AddFiles } from '../../panels/marking/AddFiles';
import { ClassPlotPane } from '../../panels/marking/ClassPlotPane';
import { FeedbackPane } from '../../panels/marking/FeedbackPane';
import { useMarking } from '../../panels/marking/hooks';
import { MarkingStatus } from '../../panels/marking/MarkingStatus';
import { MarksTable } from '../../panels/marking/MarksTable';
import { droppedFiles } from '../../platform/dropped-files';
import { anonymous, resultsOf } from '../../state/marking/results';
import { Checkbox } from '../../widgets/choices';
import { Button, Problem } from '../../widgets/controls';
import { FileDrop } from '../../widgets/FileDrop';
import './marking.css';

const KEPT =
  'Nothing is sent anywhere. A reload forgets the files and the marks, so save the CSV and the feedback first.';

function Invitation(): ReactNode {
  return (
    <div className="marking-invitation">
      <h3>Drop a class’s work here</h3>
      <ul>
        <li>
          <b>The submissions:</b> files, folders, or the zip that your course system exports
        </li>
        <li>
          <b>The marking file,</b> if the lesson has tasks
        </li>
        <li>
          <b>The lesson file,</b> unless it ships with Cipherscope or is in this browser
        </li>
      </ul>
      <p>Add them in any order. Each submission is run on the RTL again, and each design is built and synthesised.</p>
      <p className="muted">{KEPT}</p>
    </div>
  );
}

export default function MarkingScreen(): ReactNode {
  const marking = useMarking();
  const { plan, marked, selected, hidesNames, isReading, problem } = useStore(marking.store);
  const results = useMemo(() => {
    const named = plan ? resultsOf(plan, marked) : [];
    return plan && hidesNames ? anonymous(plan, named) : named;
  }, [plan, marked, hidesNames]);
  const lesson = plan?.lesson?.lesson;
  const designSteps = lesson?.steps.filter(designTaskOf) ?? [];
  const isWhole = results.length > 0 && results.length === plan?.rows.length;
  const whenWhole = { disabled: !isWhole, title: isWhole ? undefined : 'Once every file has its row' };

  return (
    <div className="marking">
      <div className="toolbar">
        <h2>Mark submissions</h2>
        <AddFiles />
        <Button disabled={!plan} onClick={marking.clear}>
          Clear
        </Button>
        <span className="marking-reading muted" role="status">
          {isReading && 'Reading the files…'}
        </span>
        <Checkbox
          label="Hide names"
          help="For a projector. The saved files keep the names"
          checked={hidesNames}
          onChange={marking.hideNames}
        />
        <Button className="primary" {...whenWhole} onClick={marking.saveCsv}>
          Save CSV
        </Button>
        <Button {...whenWhole} onClick={marking.saveFeedback}>
          Save all feedback
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {plan && <MarkingStatus plan={plan} />}
      {lesson && results.length > 0 ? (
        <div className="marking-panes">
          <section className="pane" aria-label="Marks">
            <div className="pane-body">
              <MarksTable lesson={lesson} results={results} selected={selected} onSelect={marking.select} />
            </div>
            <p className="marking-footnote muted">{KEPT}</p>
          </section>
          <div className="marking-side">
            {designSteps.length > 0 && <ClassPlotPane steps={designSteps} results={results} />}
            <FeedbackPane lesson={lesson} result={results.find(({ row }) => row.name === selected)} />
          </div>
        </div>
      ) : (
        <Invitation />
      )}
      <FileDrop
        onDrop={(dropped) => marking.add(droppedFiles(dropped, { isSkipped: isSystemFile, most: MAX_CLASS_FILES }))}
      >
        Drop submissions, folders, a zip, the marking file or the lesson
      </FileDrop>
    </div>
  );
}
