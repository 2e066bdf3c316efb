import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { once } from '../../../base/tasks';
import { useLoaded } from '../../widgets/use-loaded';
import { Scroller } from './Scroller';

const loadTypesetter = once(() => import('./typesetter'), { retry: true });

interface Props {
  readonly tex: string;
  readonly isDisplayed: boolean;
}

/** Shows its TeX until KaTeX has come, and for good if it has a mistake. */
export function Mathematics({ tex, isDisplayed }: Props): ReactNode {
  const { value: typesetter, failure } = useLoaded(loadTypesetter);
  const target = useRef<HTMLSpanElement>(null);
  const [mistake, setMistake] = useState<string>();
  useLayoutEffect(() => {
    if (typesetter && target.current) setMistake(typesetter.setTex(target.current, tex, isDisplayed));
  }, [typesetter, tex, isDisplayed]);
  const content = (
    <>
      <span ref={target} />
      {(!typesetter || mistake) && <code>{tex}</code>}
      {mistake && <span className="problem"> (a mistake in this mathematics: {mistake})</span>}
      {failure && <span className="problem"> (the code that sets mathematics could not be loaded)</span>}
    </>
  );
  if (!isDisplayed) return <span className="prose-math">{content}</span>;
  return (
    <Scroller as="span" label="Mathematics" className="prose-math displayed">
      {content}
    </Scroller>
  );
}
