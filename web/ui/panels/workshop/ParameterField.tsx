import { type ReactNode, useId, useState } from 'react';
import { InputError } from '../../../base/errors';

interface Props {
  readonly name: string;
  readonly value: number;
  /** If it throws an InputError, that is shown and what was typed stays. */
  readonly onChange: (typed: string) => void;
}

/** Takes effect on Enter or on leaving it, since each value is a build. */
export function ParameterField({ name, value, onChange }: Props): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; problem?: string; over: number }>();
  const pending = typed?.over === value ? typed : undefined;
  function submit(): void {
    try {
      if (pending) onChange(pending.text);
      setTyped(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setTyped(pending && { ...pending, problem: `${name} ${error.reason}` });
    }
  }
  return (
    <>
      <label htmlFor={id}>{name}</label>
      <input
        id={id}
        className="mono"
        style={{ width: `calc(${Math.min(20, Math.max(4, String(pending?.text ?? value).length))}ch + 1rem)` }}
        autoComplete="off"
        inputMode="numeric"
        aria-invalid={pending?.problem !== undefined}
        value={pending?.text ?? value}
        onChange={({ target }) => setTyped({ text: target.value, over: value })}
        onKeyDown={({ key }) => key === 'Enter' && submit()}
        onBlur={submit}
      />
      {pending?.problem && (
        <span className="problem" role="alert">
          {pending.problem}
        </span>
      )}
    </>
  );
}
