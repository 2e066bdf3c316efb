import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { InputError } from '../../../base/errors';
import { parseParameter, parseSweepValues } from '../../../workshop/files/project';
import { outlineOf } from '../../../workshop/source/outline';
import { Chips } from '../../widgets/choices';
import { IconButton, Select } from '../../widgets/controls';
import { FormPopover } from '../../widgets/FormPopover';
import { ChoiceField, TextField } from '../../widgets/form-fields';
import { useWorkshop } from '../hooks';
import { useBuilt, useWorkshopDocument } from './hooks';
import { ParameterField } from './ParameterField';

/** More values than this would crowd out the other parameters. */
const MAX_CHIPS = 8;

function Parameter({ name, value }: { readonly name: string; readonly value: number }): ReactNode {
  const workshop = useWorkshop();
  const isSet = useWorkshopDocument(({ project }) => Object.hasOwn(project.source.parameters, name));
  const sweep = useWorkshopDocument(({ project }) => project.sweep);
  const set = (next?: number): void => workshop.dispatch({ type: 'setParameter', name, value: next });
  return (
    <span className="parameter">
      <ParameterField
        {...{ name, value }}
        onChange={(typed) => set(typed.trim() ? parseParameter(typed, name) : undefined)}
      />
      {isSet && (
        <IconButton label={`Give ${name} its value from the source`} onClick={() => set()}>
          ↺
        </IconButton>
      )}
      {sweep?.parameter === name && sweep.values.length <= MAX_CHIPS && (
        <Chips
          name={`Values of ${name}`}
          choices={sweep.values.map((each) => ({ value: each, label: String(each) }))}
          value={value}
          onChange={set}
        />
      )}
    </span>
  );
}

/** Offered where there is a choice, or where one was made. */
function TopChoice(): ReactNode {
  const workshop = useWorkshop();
  const top = useWorkshopDocument(({ project }) => project.source.top);
  const source = useStore(workshop.builder.building, ({ request }) => request?.source);
  const modules = useMemo(() => (source ? outlineOf(source).map(({ name }) => name) : []), [source]);
  const names = [...new Set([...modules, ...(top === undefined ? [] : [top])])];
  return (
    (names.length > 1 || top !== undefined) && (
      <Select
        aria-label="Top module"
        title="The top module"
        choices={[['', 'Top: found by itself'], ...names.map((name) => [name, `Top: ${name}`] as const)]}
        value={top ?? ''}
        onChange={(name) => workshop.dispatch({ type: 'setTop', top: name })}
      />
    )
  );
}

function SweepButton({ names }: { readonly names: readonly string[] }): ReactNode {
  const workshop = useWorkshop();
  const sweep = useWorkshopDocument(({ project }) => project.sweep);
  return (
    <FormPopover
      trigger="Sweep…"
      name="Build each of a parameter’s values"
      submit="Sweep"
      onSubmit={(read) => {
        if (names.length === 0) throw new InputError('parameter', 'give the top module one, and build it first');
        workshop.dispatch({
          type: 'sweep',
          sweep: { parameter: read('parameter'), values: parseSweepValues(read('values')) },
        });
      }}
    >
      <ChoiceField
        label="Parameter"
        name="parameter"
        choices={names.map((name) => [name, name])}
        defaultValue={sweep?.parameter}
      />
      <TextField
        label="Values"
        name="values"
        placeholder="1, 2, 4, 8 or 1..4"
        defaultValue={sweep?.values.join(', ')}
      />
    </FormPopover>
  );
}

/** The top module's parameters as last built, under those that the user has set. */
export function ParameterBar(): ReactNode {
  const given = useWorkshopDocument(({ project }) => project.source.parameters);
  const parameters = { ...useBuilt()?.build.parameters, ...given };
  return (
    <section className="parameter-bar" aria-label="Parameters">
      <TopChoice />
      {Object.entries(parameters).map(([name, value]) => (
        <Parameter key={name} {...{ name, value }} />
      ))}
      <SweepButton names={Object.keys(parameters)} />
    </section>
  );
}
