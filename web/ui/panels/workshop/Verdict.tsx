import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { KnownAnswers } from '../../../analysis/vectors/known-answers';
import { formatCount, plural } from '../../../base/wording';
import { ANY_FUNCTION } from '../../../model/algorithm';
import { Button } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { useWorkshop } from '../hooks';
import { useBuilt } from './hooks';

function describeMiss({ passed, total, firstWrong: miss }: KnownAnswers): string {
  if (!miss) return '';
  if (miss.kind === 'stuck')
    return `No output: in cycle ${formatCount(miss.cycle)} the host was still waiting for ${miss.waitingFor}.`;
  const found = miss.got ? `is ${miss.got}, not ${miss.expected}` : 'never comes';
  const hint = miss.convention ? ` It gives the cipher ${miss.convention}.` : '';
  return `Wrong on ${formatCount(total - passed)} of ${plural(total, 'known answer')}. Byte ${formatCount(miss.byte)} ${found}, in cycle ${formatCount(miss.cycle)}.${hint}`;
}

/** Whether the latest build gives the algorithm's known answers. */
export function Verdict(): ReactNode {
  const { builder } = useWorkshop();
  const isAnyFunction = useBuilt()?.build.source.algorithm === ANY_FUNCTION;
  const unjudged = isAnyFunction ? 'A function has no known answers.' : 'No known answer fits this design.';
  const { stage, findings: answers, problem } = useStore(builder.checking);
  if (!answers) {
    const waiting = stage === 'cancelled' ? 'The known answers wait for a build.' : 'Running the known answers…';
    return (
      <p className="verdict" role="status">
        {stage === 'failed' ? `The known answers could not be run: ${problem}.` : waiting}
      </p>
    );
  }
  const { passed, total, skipped, firstWrong } = answers;
  const left =
    skipped > 0 ? `${plural(skipped, 'more known answer')} need sizes or options that it does not offer` : undefined;
  if (firstWrong) {
    return (
      <p className="verdict alarm" role="status" title={`The first: ${firstWrong.name}`}>
        <span aria-hidden>✗ </span>
        {describeMiss(answers)}{' '}
        {firstWrong.kind === 'wrong' && (
          <Button className="term" onClick={() => builder.showMiss()}>
            Go there
          </Button>
        )}
      </p>
    );
  }
  return (
    <p className={total > 0 ? 'verdict good' : 'verdict'} role="status" title={left}>
      {total > 0 && <span aria-hidden>✓ </span>}
      <Glossed>{total > 0 ? `Right on ${formatCount(passed)} of ${plural(total, 'known answer')}` : unjudged}</Glossed>
    </p>
  );
}
