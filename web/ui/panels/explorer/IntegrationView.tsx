import type { ReactNode } from 'react';
import { formatRatio } from '../../../figures/changes';
import { type IntegrationBalance, integrationBalances } from '../../../figures/integration';
import { describeRecipe } from '../../../figures/labels';
import { NOISE_MARK } from '../../../figures/mapper-noise';
import { isFigure, numberOf } from '../../../figures/reading';
import type { Space } from '../../../figures/space/space';
import { describeConditions } from '../../../model/conditions';
import { formatNumber } from '../../../model/figure';
import { Glossed } from '../../widgets/Glossed';
import { ReadingCell } from '../../widgets/ReadingCell';

function AreaBars({
  balance: { shared, parts, partsArea, isNoise },
}: {
  readonly balance: IntegrationBalance;
}): ReactNode {
  const { area } = shared;
  if (!isFigure(area) || partsArea === undefined) {
    const why = [shared, ...parts].map((part) => part.area).find((reading) => !isFigure(reading));
    return <p className="muted">The saving is unknown: {String(why)}.</p>;
  }
  const share = (value = 0): { width: string } => ({ width: `${(100 * value) / Math.max(area.value, partsArea)}%` });
  return (
    <div className="area-bars">
      <span>separate</span>
      <div>
        {parts.map((part) => (
          <span key={part.name} style={share(numberOf(part.area))} title={part.name}>
            <ReadingCell reading={part.area} />
          </span>
        ))}
      </div>
      <span className="mono">
        {formatNumber(partsArea)} {area.unit}
      </span>
      <span>shared</span>
      <div>
        <span className="shared" style={share(area.value)}>
          <ReadingCell reading={area} />
        </span>
      </div>
      <strong className="mono">
        {isNoise && NOISE_MARK}
        {formatRatio(area.value / partsArea)}
      </strong>
    </div>
  );
}

function Balance({ balance }: { readonly balance: IntegrationBalance }): ReactNode {
  const { shared, parts, algorithms, technologies, memoryCounted, note } = balance;
  const throughput = algorithms.map((each) => each.shared).find(isFigure);
  return (
    <section className="balance" aria-label={`Integration in ${shared.name}`}>
      <h3>
        {shared.name} <span className="muted">replaces {parts.map(({ name }) => name).join(' + ')}</span>
      </h3>
      <AreaBars balance={balance} />
      {note && (
        <Glossed>
          <p>{note}</p>
        </Glossed>
      )}
      <table className="data-table">
        <Glossed>
          <thead>
            <tr>
              <th>What it costs</th>
              <th className="number">Gbit/s alone</th>
              <th className="number">shared</th>
              <th className="number">change</th>
              <th className="number">cycles to switch to it</th>
            </tr>
          </thead>
        </Glossed>
        <tbody>
          {algorithms.map(({ pair, standalone, shared, switchCycles }) => (
            <tr key={pair.key}>
              <th scope="row">{pair.algorithm.name}</th>
              <td className="number">
                <ReadingCell reading={standalone} />
              </td>
              <td className="number">
                <ReadingCell reading={shared} />
              </td>
              <td className="number">
                {isFigure(shared) && isFigure(standalone) ? formatRatio(shared.value / standalone.value) : '–'}
              </td>
              <td className="number">
                <ReadingCell reading={switchCycles} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Glossed>
        <p className="muted">
          Area {memoryCounted ? 'with' : 'without'} memory:{' '}
          {[...(isFigure(shared.area) ? [describeRecipe(shared.area)] : []), ...technologies].join('; ')}.{' '}
          {throughput &&
            `Gbit/s: ${[describeRecipe(throughput), ...describeConditions({ ...throughput.conditions, technology: undefined })].join(', ')}.`}
        </p>
      </Glossed>
    </section>
  );
}

export function IntegrationView({ space }: { readonly space: Space }): ReactNode {
  // A selected core's balance comes first, then those of the cores in view.
  const rank = ({ shared }: IntegrationBalance): number =>
    [space.selected, space.simulated].filter((points) => points.some(({ entry }) => entry.point.id === shared.name))
      .length;
  const [counted, uncounted] = [true, false].map((memory) =>
    integrationBalances(space.pairs, { ...space.basis, withMemory: memory && space.basis.withMemory }),
  );
  // A paper that is silent on memory is compared without it, and its balance says so.
  const balances = counted.map((balance, index) => (isFigure(balance.shared.area) ? balance : uncounted[index]));
  return balances
    .toSorted((a, b) => rank(b) - rank(a))
    .map((balance) => <Balance key={balance.shared.name} balance={balance} />);
}
