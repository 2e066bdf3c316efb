import { type ReactNode, useState } from 'react';
import { parseDecimal, splitQuantity } from '../../../formats/decimal';
import { Problem } from '../../widgets/controls';
import './budget-field.css';

interface Props {
  /** What it limits, such as "Area budget". */
  readonly name: string;
  readonly budget: number | null;
  readonly unit: string;
  readonly onChange: (amount: number | null) => void;
}

function readAmount(text: string): number | 'ambiguous' | undefined {
  const { digits = '', suffix = '' } = splitQuantity(text.trim().replace(/,$/, '')) ?? {};
  return suffix === '' ? parseDecimal(digits, digits.includes(',') ? undefined : '.') : undefined;
}

/** A text field, since a browser's number field drops the comma of 12,5 and reads 125. */
export function BudgetField({ name, budget, unit, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const amount = readAmount(typed ?? '');
  const isWrong = Boolean(typed?.trim()) && typeof amount !== 'number';
  function change(text: string): void {
    const next = readAmount(text);
    setTyped(text);
    onChange(typeof next === 'number' ? next : null);
  }
  return (
    <>
      <label>
        <input
          className="budget-field"
          inputMode="decimal"
          aria-label={`${name} in ${unit}`}
          aria-invalid={isWrong}
          value={typed ?? budget ?? ''}
          onChange={({ target }) => change(target.value)}
          onBlur={() => setTyped(undefined)}
        />{' '}
        {unit}
      </label>
      {isWrong && <Problem>{amount === 'ambiguous' ? 'Leave out the comma, or use a point' : 'Type a number'}</Problem>}
    </>
  );
}
