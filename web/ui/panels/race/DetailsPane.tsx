import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Source } from '../../../figures/basis';
import type { PairFigures } from '../../../figures/entries';
import { evaluate } from '../../../figures/evaluate';
import { isFigure, type Reading } from '../../../figures/reading';
import { raceBasis } from '../../../figures/space/race-conditions';
import { isAsMeasured } from '../../../jobs/measure';
import { differences } from '../../../jobs/race';
import type { Pair } from '../../../model/catalogue';
import { modeOf } from '../../../model/modes';
import { KEYING_FIELDS, laneKeying } from '../../state/race/document';
import { Glossed } from '../../widgets/Glossed';
import { ReadingCell } from '../../widgets/ReadingCell';
import { TabbedPane } from '../../widgets/TabbedPane';
import { useRace } from '../hooks';
import { BytesAsRead } from '../inputs/BytesAsRead';
import { TextBox } from '../inputs/Field';
import { LaneMark } from './LaneView';
import { laneLetter } from './lane-words';
import { useLanePairs } from './use-lane-pairs';

const FIELD_NAMES = { key: 'Key', iv: 'IV', tweak: 'Tweak' } as const;

const HARDWARE_HEADINGS: Readonly<Record<Source, string>> = {
  synthesis: 'Synthesised, before layout',
  papers: 'Published, quoted only',
  user: 'With your figures',
};

function Row({ name, cells }: { readonly name: ReactNode; readonly cells: readonly ReactNode[] }): ReactNode {
  return (
    <tr>
      <th scope="row">
        <Glossed>{name}</Glossed>
      </th>
      {cells.map((cell, lane) => (
        <td key={laneLetter(lane)}>{cell ?? '–'}</td>
      ))}
    </tr>
  );
}

function Differences({ pairs }: { readonly pairs: readonly PairFigures[] }): ReactNode {
  const document = useStore(useRace(), (state) => state.document);
  const basis = { ...raceBasis(document, pairs), messageBytes: null };
  const lanes = useStore(useRace(), (state) => state.lanes);
  // A lesson may give each lane a mode or options of its own, and stored counts hold for few of those.
  const figures = pairs.map((pair, lane) => {
    const job = lanes[lane]?.run.job;
    const mode = job ? modeOf(job) : basis.mode;
    return evaluate(
      pair,
      { ...basis, mode },
      job && !isAsMeasured(job) ? 'not measured with these options' : undefined,
    );
  });
  const origin = figures.map(({ clock }) => clock).find(isFigure)?.origin;
  const areas = pairs.map((pair) => evaluate(pair, { ...basis, withMemory: false }).area);
  const show = (reading: Reading | undefined): ReactNode => <ReadingCell reading={reading} />;
  const heading = (text: string): ReactNode => (
    <tr>
      <th colSpan={pairs.length + 1} scope="rowgroup" className="muted">
        <Glossed>{text}</Glossed>
      </th>
    </tr>
  );
  return (
    <table className="data-table differences" aria-label="What differs">
      <thead>
        <tr>
          <th>Parameter</th>
          {pairs.map((_, lane) => (
            <th key={laneLetter(lane)}>
              <LaneMark index={lane} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differences(pairs).map(({ name, label, values }) => (
          <Row
            key={name}
            name={label ? <span title={`${name} in the RTL`}>{label}</span> : <span translate="no">{name}</span>}
            cells={values}
          />
        ))}
      </tbody>
      <tbody>
        {heading('Simulated, for long messages')}
        <Row name="Bits per cycle" cells={figures.map(({ rate }) => show(rate))} />
        <Row name="First output" cells={figures.map(({ firstOutput }) => show(firstOutput))} />
      </tbody>
      <tbody>
        {origin && heading(HARDWARE_HEADINGS[basis.source])}
        {origin && <Row name="Clock, MHz" cells={figures.map(({ clock }) => show(clock))} />}
        {[...new Set(areas.filter(isFigure).map(({ unit }) => unit))].map((unit) => (
          <Row
            key={unit}
            name={`Logic, ${unit}`}
            cells={areas.map((area) => show(isFigure(area) && area.unit !== unit ? `sized in ${area.unit}` : area))}
          />
        ))}
      </tbody>
      {figures.some(({ estimate }) => estimate) && (
        <tbody>
          {heading('Estimated, for long messages')}
          <Row name="Energy, pJ/bit" cells={figures.map(({ energy }) => show(energy))} />
          <Row name="Glitches, %" cells={figures.map(({ glitches }) => show(glitches))} />
        </tbody>
      )}
    </table>
  );
}

/** One set of fields for each algorithm in the race. */
function SharedInputs({ pairs }: { readonly pairs: readonly Pair[] }): ReactNode {
  const race = useRace();
  const { document, problem } = useStore(race);
  const distinct = pairs.filter(
    (pair, lane) => pairs.findIndex(({ algorithm }) => algorithm.id === pair.algorithm.id) === lane,
  );
  const fieldsOf = (pair: Pair): ReactNode =>
    KEYING_FIELDS.filter((field) => pair.algorithm[`${field}Bytes`]).map((field) => {
      const { id, name } = pair.algorithm;
      const change = (text: string): unknown => race.dispatch({ type: 'type', algorithm: id, field, text });
      return (
        <div key={id + field} className="field wide">
          <label htmlFor={id + field}>
            {distinct.length > 1 ? `${name} ${FIELD_NAMES[field]}` : FIELD_NAMES[field]}
          </label>
          <TextBox
            id={id + field}
            aria-invalid={problem?.algorithm === id && problem.error.field === field}
            value={laneKeying(pairs.indexOf(pair), pairs, document)[field] ?? ''}
            onChange={change}
          />
          <BytesAsRead text={laneKeying(pairs.indexOf(pair), pairs, document)[field] ?? ''} />
        </div>
      );
    });
  return (
    <div className="inputs">
      {distinct.flatMap(fieldsOf)}
      <Glossed>
        <p className="muted">
          Every lane gets these. A block cipher or hash takes its example's input, repeated to the message length.
        </p>
      </Glossed>
    </div>
  );
}

export function DetailsPane(): ReactNode {
  const race = useRace();
  const pairs = useLanePairs();
  const active = useStore(race, ({ document }) => document.details);
  return (
    <TabbedPane
      name="Details"
      active={active}
      onChange={(details) => race.dispatch({ type: 'set', changes: { details } })}
      tabs={[
        { id: 'differences', label: 'What differs', content: <Differences pairs={pairs} /> },
        { id: 'inputs', label: 'Inputs', content: <SharedInputs pairs={pairs} /> },
      ]}
    />
  );
}
