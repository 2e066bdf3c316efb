import type { ReactNode } from 'react';
import { describeSizes, type Introduction, KIND_NAMES } from '../../../model/introduction';
import { Glossed } from '../../widgets/Glossed';
import './introduction.css';

/** An algorithm in a few lines. Its name is the parent's to show. */
export function IntroductionView({ introduction }: { readonly introduction: Introduction }): ReactNode {
  const { algorithm, story, details } = introduction;
  return (
    <Glossed atOnce>
      <div className="introduction">
        {details && (
          <p className="muted">{[`A ${KIND_NAMES[algorithm.kind]}`, ...describeSizes(algorithm)].join(' · ')}</p>
        )}
        <p>{story}</p>
        {details && (
          <>
            <ol>
              {details.steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <p>
              <strong>Security.</strong> {details.security}
            </p>
            <p className="muted">
              Specification: <cite>{details.specification}</cite>.
            </p>
          </>
        )}
      </div>
    </Glossed>
  );
}
