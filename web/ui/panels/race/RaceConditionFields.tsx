import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../base/wording';
import { usesEstimates } from '../../../figures/energy';
import { mustWaitForKey } from '../../../figures/key-settling';
import { ALL_TECHNOLOGIES, reportsOf, technologiesOf } from '../../../figures/reports';
import { type RaceConditions, raceBasis } from '../../../figures/space/race-conditions';
import { hasMessage } from '../../../jobs/message-job';
import { MESSAGE_BYTES } from '../../../model/measurement';
import { Checkbox } from '../../widgets/choices';
import { HostCyclesBox, KeySettlingBox, MODE_CHOICES, technologyChoices } from '../../widgets/condition-fields';
import { Select } from '../../widgets/controls';
import { useRace } from '../hooks';
import { useLanePairs } from './use-lane-pairs';

/** The conditions that have an effect on these lanes. */
export function RaceConditionFields(): ReactNode {
  const race = useRace();
  const document = useStore(race, (state) => state.document);
  const pairs = useLanePairs();
  const basis = raceBasis(document, pairs);
  const restart = (changes: Partial<RaceConditions>): unknown => race.dispatch({ type: 'restart', changes });
  const technologies = technologiesOf(pairs.flatMap(reportsOf).map(({ report }) => report));
  const isOffered = basis.technology === ALL_TECHNOLOGIES || technologies.some(({ id }) => id === basis.technology);
  const isGiven = {
    message: document.given.some(hasMessage),
    mode: document.given.some(({ options }) => options?.mode),
  };
  const asGiven = [undefined, 'As in the lesson'] as const;
  return (
    <div className="race-conditions">
      <Select
        className="compact"
        aria-label="Message length"
        choices={[
          ...(isGiven.message ? [asGiven] : []),
          ...MESSAGE_BYTES.map((bytes) => [bytes, plural(bytes, 'byte')] as const),
        ]}
        value={isGiven.message ? undefined : document.messageBytes}
        key={`message ${isGiven.message}`}
        onChange={(messageBytes) => messageBytes && restart({ messageBytes })}
      />
      {pairs.some(({ algorithm }) => algorithm.kind === 'block') && (
        <Select
          className="compact"
          aria-label="Mode"
          choices={[...(isGiven.mode ? [asGiven] : []), ...MODE_CHOICES]}
          value={isGiven.mode ? undefined : document.mode}
          key={`mode ${isGiven.mode}`}
          onChange={(mode) => mode && restart({ mode })}
        />
      )}
      {document.clocks === 'papers' && (
        <Select
          className="compact"
          aria-label="Technology or device"
          choices={[
            ...(isOffered ? [] : [[basis.technology, basis.technology] as const]),
            ...technologyChoices(technologies),
          ]}
          value={basis.technology}
          onChange={(technology) => restart({ technology })}
        />
      )}
      <HostCyclesBox checked={document.countHost} onChange={(countHost) => restart({ countHost })} />
      {usesEstimates(basis) && pairs.some(({ synthesis }) => synthesis?.ramBits) && (
        <Checkbox
          label="RAM"
          name="RAM in energy"
          help="Counts RAM in the estimated energy, at an assumed cost"
          checked={basis.withMemory}
          onChange={(withMemory) => restart({ withMemory })}
        />
      )}
      {document.clocks === 'synthesis' && pairs.some((pair) => mustWaitForKey(pair, basis)) && (
        <KeySettlingBox
          checked={document.countKeySettling}
          onChange={(countKeySettling) => restart({ countKeySettling })}
        />
      )}
    </div>
  );
}
