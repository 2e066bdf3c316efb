import { type ReactNode, useId } from 'react';
import type { Axis } from '../../../model/point';
import { classes } from '../../widgets/item-style';

interface Props {
  readonly axis: Axis;
  readonly stops: readonly number[];
  readonly value: number;
  /** The last move changed it, though it was not touched. */
  readonly isPushed: boolean;
  /** The family's name, for saying what it lacks. */
  readonly owner: string;
  readonly onChange: (value: number) => void;
}

/** One parameter's slider. The style sheet shows either its value or all its stops, as there is room. */
export function StopSlider({ axis, stops, value, isPushed, owner, onChange }: Props): ReactNode {
  const id = useId();
  if (stops.length < 2)
    return (
      <p className="stop-slider fixed" title={`${owner} has no point with another value`}>
        <span className="slider-name">{axis.label}</span> <strong className="slider-value">{value}</strong>{' '}
        <span className="lack">
          {axis.lack}
          <span className="visually-hidden"> in {owner}</span>
        </span>
      </p>
    );
  return (
    <div className={classes('stop-slider', isPushed && 'pushed', stops.length < 4 && 'short')}>
      <label className="slider-name" htmlFor={id} title={`${axis.id}, for ${axis.idea}`}>
        {axis.label}
      </label>
      <input
        id={id}
        type="range"
        max={stops.length - 1}
        value={stops.indexOf(value)}
        aria-valuetext={String(value)}
        onChange={(event) => onChange(stops[Number(event.target.value)])}
      />
      <strong className="slider-value" aria-hidden>
        {value}
      </strong>
      <div className="stops" aria-hidden>
        {stops.map((stop) => (
          <span key={stop} className={stop === value ? 'chosen' : undefined}>
            {stop}
          </span>
        ))}
      </div>
    </div>
  );
}
