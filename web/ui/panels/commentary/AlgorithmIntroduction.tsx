import type { ReactNode } from 'react';
import { once } from '../../../base/tasks';
import { introductionAddress } from '../../../lessons/glossary/address';
import type { Algorithm } from '../../../model/algorithm';
import { Problem } from '../../widgets/controls';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useLoaded } from '../../widgets/use-loaded';
import { useWorkspace } from '../hooks';

const loadView = once(() => import('../../views/text/IntroductionView'), { retry: true });

interface Props {
  readonly algorithm: Pick<Algorithm, 'id' | 'name'>;
}

/** Downloads the introductions when it is first shown. */
export function AlgorithmIntroduction({ algorithm: { id, name } }: Props): ReactNode {
  const view = useLoaded(loadView);
  const introductions = useLoaded(useWorkspace().loadIntroductions);
  const failure = view.failure ?? introductions.failure;
  if (failure) return <Problem>{`The introduction to ${name} did not load: ${failure}.`}</Problem>;
  if (!view.value || !introductions.value) return <p className="muted">Loading…</p>;
  const introduction = introductions.value.find(({ algorithm }) => algorithm.id === id);
  if (!introduction) return <p className="muted">{name} has no introduction.</p>;
  return (
    <>
      <h2>{name}</h2>
      <view.value.IntroductionView introduction={introduction} />
      <p>
        <a href={introductionAddress(id)} target="_blank" rel="noreferrer">
          In the glossary ↗
        </a>
      </p>
    </>
  );
}

/** Stands beside a menu of algorithms. */
export function IntroductionButton({ algorithm }: Props): ReactNode {
  const question = `What is ${algorithm.name}?`;
  return (
    <PopoverButton
      className="introduction-button"
      label="?"
      aria-label={question}
      title={question}
      panel={{ 'aria-label': question, align: 'start', className: 'introduction-panel' }}
    >
      {() => <AlgorithmIntroduction algorithm={algorithm} />}
    </PopoverButton>
  );
}
