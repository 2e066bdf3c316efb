import type { ReactNode } from 'react';
import { percentOf, roughly } from '../../../analysis/period/wording';
import { ENERGY_LIMITS, type EnergyFigures } from '../../../figures/energy';
import type { Job } from '../../../model/design';
import type { ModuleEnergy } from '../../../model/energy';
import type { Figure } from '../../../model/figure';
import { modeOf } from '../../../model/modes';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { useSynthesis } from '../datapath/use-synthesis';
import { SynthesiseButton } from '../own-designs/MissingFigures';
import { useJobFigures } from '../use-job-figures';
import '../period/stripes.css';
import './energy.css';

const Amount = ({ figure }: { readonly figure: Figure }): ReactNode => (
  <FigureButton figure={figure} className="term">
    {roughly(figure.value)}
    {figure.unit === '%' ? '%' : ` ${figure.unit}`}
  </FigureButton>
);

/** Both are shares of the whole, and `glitches` is a part of `share`. */
const Bar = ({ share, glitches = 0 }: { readonly share: number; readonly glitches?: number }): ReactNode => (
  <span className="energy-bar" aria-hidden>
    <span style={{ width: `${100 * (share - glitches)}%` }} />
    <span style={{ width: `${100 * glitches}%` }} />
  </span>
);

function Kinds({ job, estimate }: { readonly job: Job; readonly estimate: EnergyFigures }): ReactNode {
  const { energy, clockAndRegisters, logic, glitches, ram, gatingShare } = estimate;
  const [accesses, cost] = ram?.inputs ?? [];
  const mode = job.algorithm.kind === 'block' ? ` in ${modeOf(job).toUpperCase()}` : '';
  return (
    <Glossed>
      <div>
        <table>
          <caption>
            {job.algorithm.name}
            {mode}, on a long message: <Amount figure={energy} /> <span className="badge">estimated</span>
          </caption>
          <tbody>
            {[clockAndRegisters, logic, glitches].map((part) => {
              const share = part.value / energy.value;
              return (
                <tr key={part.label}>
                  <th scope="row">{part.label}</th>
                  <td>
                    <Amount figure={part} />
                  </td>
                  <td>{percentOf(share, 1)}</td>
                  <td>
                    <Bar share={share} glitches={part === glitches ? share : 0} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        {ram && (
          <p>
            RAM, apart: <Amount figure={ram} /> = {roughly(accesses.value)} accesses a bit × {roughly(cost.value)} pJ,
            assumed.
          </p>
        )}
        <p>
          Clock gating could save at most <Amount figure={gatingShare} />.
        </p>
      </div>
    </Glossed>
  );
}

function Modules({ job, modules }: { readonly job: Job; readonly modules: readonly ModuleEnergy[] }): ReactNode {
  const totalPj = modules.reduce((sum, { pj }) => sum + pj, 0);
  return (
    <table>
      <Glossed>
        <caption>
          By module, in a mean running cycle{job.algorithm.kind === 'block' && ' of ECB'}: {roughly(totalPj)} pJ
        </caption>
      </Glossed>
      <tbody>
        {modules.map(({ name, pj, glitchPj }) => (
          <tr key={name}>
            <th scope="row" className={name ? 'mono' : undefined} title={name}>
              {name.split('.').slice(-2).join('.') || (modules.length > 1 ? 'All others' : 'The top module')}
            </th>
            <td>{roughly(pj)} pJ</td>
            <td className="muted">{percentOf(glitchPj, pj)} glitches</td>
            <td>
              <Bar share={pj / totalPj} glitches={glitchPj / totalPj} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The design's stored estimate for the job's algorithm and mode. */
export default function EnergyTab({ job }: { readonly job: Job }): ReactNode {
  const { result, absence } = useSynthesis(job);
  const { estimate, energy } = useJobFigures(job, result);
  const modules = result?.energy?.[job.algorithm.id]?.modules;
  if (!result && !absence) return <p className="placeholder">Loading the estimate…</p>;
  if (!estimate || !modules) {
    const reason = result ? `Energy: ${energy}.` : job.source ? 'Energy is estimated with synthesis.' : absence;
    return (
      <p className="placeholder">
        {reason} <SynthesiseButton ids={[job.point.id]} /> “Inside the cycle” gives the energy of any one cycle.
      </p>
    );
  }
  return (
    <div className="energy-view">
      <Kinds {...{ job, estimate }} />
      <div>
        <Modules {...{ job, modules }} />
        <Glossed>
          <p className="muted">From the gates of a 180 nm library, on random data. {ENERGY_LIMITS}.</p>
        </Glossed>
      </div>{' '}
    </div>
  );
}
