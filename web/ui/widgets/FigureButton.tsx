import type { ReactNode } from 'react';
import { describeConditions } from '../../model/conditions';
import { amountOf, describeOrigins, type Figure } from '../../model/figure';
import { Glossed } from './Glossed';
import { PopoverButton } from './PopoverButton';

/** The outermost figure names the conditions of all its inputs. */
function derivationOf(figure: Figure, isInput = false): ReactNode {
  const conditions = isInput ? [] : describeConditions(figure.conditions);
  // The user's own words for their results are not ours to explain.
  const translate = figure.origin === 'user' ? 'no' : undefined;
  return (
    <>
      <p>
        <strong>
          {figure.label}: {amountOf(figure)}
        </strong>{' '}
        <span className="badge">{describeOrigins(figure)}</span>
      </p>
      {conditions.length > 0 && <p translate={translate}>For: {conditions.join('; ')}.</p>}
      {figure.formula && <p>= {figure.formula}</p>}
      <p className="muted" translate={translate}>
        {figure.source}
      </p>
      {figure.inputs && (
        <ul className="figure-inputs">
          {figure.inputs.map((input) => (
            <li key={input.label}>{derivationOf(input, true)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

interface Props {
  readonly figure: Figure;
  readonly className?: string;
  /** Replaces the usual "32 bits/cycle · simulated", where a heading already gives the unit or the origin. */
  readonly children?: ReactNode;
}

/** A figure that opens to show its formula, inputs and source. */
export function FigureButton({ figure, className = 'badge', children }: Props): ReactNode {
  return (
    <PopoverButton
      className={className}
      title={figure.label}
      label={children ?? `${amountOf(figure)} · ${describeOrigins(figure)}`}
      panel={{ 'aria-label': figure.label }}
    >
      {() => <Glossed atOnce>{derivationOf(figure)}</Glossed>}
    </PopoverButton>
  );
}
