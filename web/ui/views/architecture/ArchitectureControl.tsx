import { type ReactNode, useId, useState } from 'react';
import { ARCHITECTURE_IDS, ARCHITECTURES } from '../../../model/architectures';
import { type Adjustment, chooseArchitecture, nearestOf, slide, stopsOf, variantsAt } from '../../../model/axes';
import type { Design } from '../../../model/design';
import type { DesignPoint } from '../../../model/point';
import { Select } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { StopSlider } from './StopSlider';
import './architecture.css';

interface Props {
  readonly design: Pick<Design, 'family' | 'point'>;
  readonly onChoose: (point: DesignPoint) => void;
}

/** A design's architecture, by name and by parameter. Its parts are siblings, for the parent to lay out. */
export function ArchitectureControl({ design, onChoose }: Props): ReactNode {
  const tradeId = useId();
  const [last, setLast] = useState<Adjustment>();
  const { family, point } = design;
  const { position: here, architecture } = point;
  const [shownId, setShownId] = useState(point.id);
  // Undo, a menu or a lesson may lead elsewhere, and the move is then forgotten even if they come back.
  if (shownId !== point.id) {
    setShownId(point.id);
    if (last?.point.id !== point.id) setLast(undefined);
  }
  if (!here || !architecture) return null;
  const move = last?.point.id === point.id ? last : undefined;
  const owner = point.decrypts ? `deciphering ${family.name}` : family.name;
  const variants = variantsAt(design, here);
  const { buys, costs } = ARCHITECTURES[architecture];

  function take(next?: Adjustment): void {
    setLast(next);
    if (next) onChoose(next.point);
  }

  return (
    <>
      <select
        className="architecture-name"
        aria-label="Architecture"
        aria-describedby={tradeId}
        value={architecture}
        onChange={({ target }) => take(chooseArchitecture(design, here, ARCHITECTURE_IDS[target.selectedIndex]))}
      >
        {ARCHITECTURE_IDS.map((id) => {
          const isLacking = !nearestOf(design, id, here);
          return (
            <option key={id} value={id} disabled={isLacking}>
              {ARCHITECTURES[id].name + (isLacking ? `: none in ${owner}` : '')}
            </option>
          );
        })}
      </select>
      <div className="architecture-sliders">
        {family.axes?.map((axis) => (
          <StopSlider
            key={axis.id}
            {...{ axis, owner }}
            stops={stopsOf(design, axis.id)}
            value={here[axis.id]}
            isPushed={move?.pushed.includes(axis.id) ?? false}
            onChange={(value) => take(slide(design, here, axis.id, value, move))}
          />
        ))}
      </div>
      <Glossed>
        <p className="architecture-trade" id={tradeId}>
          <span>
            <strong>Buys</strong> {buys}.
          </span>{' '}
          <span>
            <strong>Costs</strong> {costs}.
          </span>
        </p>
      </Glossed>
      {variants.length > 1 && (
        <Select
          className="architecture-variant"
          aria-label="Variant"
          choices={variants.map((variant) => [variant.id, variant.title])}
          value={point.id}
          onChange={(id) => onChoose(variants.find((variant) => variant.id === id) ?? point)}
        />
      )}
      {/* Choosing by name is meant to move the sliders, so only a screen reader needs telling. */}
      {move?.axis && move.words && (
        <p key={point.id} className="architecture-notice" aria-hidden>
          {move.words}
        </p>
      )}
      <p className="visually-hidden" aria-live="polite">
        {move?.axis && `${ARCHITECTURES[architecture].name}. `}
        {move?.words}
      </p>
    </>
  );
}
