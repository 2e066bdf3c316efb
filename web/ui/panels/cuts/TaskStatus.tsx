import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { TaskState } from '../../state/common/background-task';
import { describeCompiler } from '../../state/common/compiler-progress';
import type { Store } from '../../state/common/store';
import type { Cuts } from '../../state/cuts/cuts';
import { Button } from '../../widgets/controls';
import { useCuts } from './hooks';

interface Props {
  readonly task: Store<TaskState<unknown, unknown>> & Pick<Cuts['reading'], 'cancel'>;
  readonly doing: string;
  readonly fraction?: number;
}

/** Work that is not done: how far it is, with Cancel, or why it stopped, with Try again. */
export function TaskStatus({ task, doing, fraction }: Props): ReactNode {
  const { compiler, retry } = useCuts();
  const { stage, problem } = useStore(task);
  const fetching = describeCompiler(useStore(compiler.status));
  if (stage === 'failed' || stage === 'cancelled') {
    return (
      <div className="cuts-task">
        <span className={problem && 'problem'} role={problem ? 'alert' : 'status'}>
          {problem ? `${problem.replace(/^design: /, '')}.` : 'Stopped.'}
        </span>
        <Button className="small" onClick={retry}>
          Try again
        </Button>
      </div>
    );
  }
  return (
    <div className="cuts-task">
      <span className="muted">{fetching?.text ?? doing}</span>
      <progress aria-label="Progress" value={fetching ? fetching.fraction : fraction} />
      <Button className="small" onClick={task.cancel}>
        Cancel
      </Button>
    </div>
  );
}
