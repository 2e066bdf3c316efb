// A family's view of an edited copy of one of its points. Whatever needs a signal that is gone is greyed or left out.

import type { Condition } from '../../engine/conditions';
import { type Ref, SignalTable, toSlice, type Values } from '../../engine/signals';
import { PLAIN } from '../../kit/pen';
import type { BenchView, Chart, Phrase, Scene } from '../../model/bench-view';
import { CANVAS, type Drawing, OVERVIEW, type Shape, type Styled } from '../../model/drawing';
import type { Figure } from '../../model/figure';
import type { Built } from '../schematic/circuit';
import type { OwnView } from '../schematic/own-view';
import { exists, GappedValues } from './gaps';

interface Attempt<Result> {
  /** Undefined if it threw: an edit may also give a signal a value that the family's view never expected. */
  readonly result?: Result;
  readonly missing: Set<string>;
}

function attempt<Result>(use: (gapped: (values: Values) => Values) => Result): Attempt<Result> {
  const missing = new Set<string>();
  try {
    return { result: use((values) => new GappedValues(values, missing)), missing };
  } catch {
    return { missing };
  }
}

const attemptIn = <Result>(scene: Scene, use: (scene: Scene) => Result): Attempt<Result> =>
  attempt((gapped) => use({ ...scene, now: gapped(scene.now), before: gapped(scene.before) }));

/** What was worked out from a missing signal would be made up. */
const ifWhole = <Result>({ result, missing }: Attempt<Result>): Result | undefined =>
  missing.size === 0 ? result : undefined;

const refsIn = (parts: readonly (Phrase | Figure)[]): Ref[] =>
  parts.flatMap((part) => (typeof part === 'object' && 'text' in part ? [part.value] : []));

const refsOf = (condition: Condition): Ref[] => condition.flat().filter((term) => 'signal' in term);

/** A family's label may name an item that, with its signal gone, is not there. */
const withoutBlanks = (shape: Shape): Shape =>
  JSON.parse(JSON.stringify(shape), (_, value) =>
    typeof value === 'string' ? value.replace(/undefined|NaN/g, '?') : value,
  );

export function editedView(view: BenchView, build: Built): OwnView {
  const table = new SignalTable(build.manifest.signals);
  const lost = new Set<string>();
  function allExist(refs: readonly Ref[], missing = lost): boolean {
    const gone = refs.filter((ref) => !exists(table, ref));
    for (const ref of gone) missing.add(toSlice(ref).signal);
    return gone.length === 0;
  }

  function drawn(
    scene: Scene,
    draw: (scene: Scene) => Drawing,
    size: Omit<Drawing, 'shapes'>,
  ): Required<Attempt<Drawing>> {
    const { result, missing } = attemptIn(scene, draw);
    const greyed = <Part extends Styled>(part: Part, showsValue: boolean): Part =>
      allExist([part.value ?? [], part.addresses ?? []].flat(), missing)
        ? part
        : {
            ...part,
            ...(showsValue && { text: '?' }),
            value: undefined,
            addresses: undefined,
            item: undefined,
            mark: undefined,
            idle: true,
          };
    const shapes = result?.shapes.map((shape) =>
      shape.kind === 'grid'
        ? { ...greyed(shape, false), cells: shape.cells.map((cell) => greyed(cell, cell.shade === undefined)) }
        : greyed(shape, shape.kind === 'pill' || shape.kind === 'register'),
    );
    const apology = PLAIN.note([size.width / 2, size.height / 2], 'This drawing no longer fits your edit.', 'middle');
    return {
      result: { ...size, ...result, shapes: (missing.size > 0 ? shapes?.map(withoutBlanks) : shapes) ?? [apology] },
      missing,
    };
  }

  function narrated(scene: Scene): Attempt<readonly Phrase[]> {
    const tried = attemptIn(scene, view.narrate);
    allExist(refsIn(tried.result ?? []), tried.missing);
    return tried;
  }

  const chartOf = ({ signals, rows, ...chart }: Chart): Chart => ({
    ...chart,
    signals: signals.filter((name) => allExist([name])),
    rows: rows.map(({ label, cell }) => ({
      label,
      cell: (values) => ifWhole(attempt((gapped) => cell(gapped(values)))) ?? null,
    })),
  });
  const [pipeline, ...charts] = view.charts;
  const { phases, program } = view;
  return {
    build,
    draw: (scene) => drawn(scene, view.draw, CANVAS).result,
    overview: (scene, width) => drawn(scene, (gapped) => view.overview(gapped, width), OVERVIEW).result,
    narrate(scene) {
      const tried = narrated(scene);
      const names = [...tried.missing].slice(0, 4).join(', ');
      const cause = names ? `it needs what your edit has removed or resized: ${names}` : 'none fits your edit';
      return ifWhole(tried) ?? [`This cycle has no sentence, since ${cause}.`];
    },
    charts: [chartOf(pipeline), ...charts.map(chartOf)],
    phases: {
      signals: phases.signals.filter((name) => allExist([name])),
      name: (values) => ifWhole(attempt((gapped) => phases.name(gapped(values)))) ?? 'running',
    },
    equations: view.equations.filter(({ terms }) => allExist(refsIn(terms))),
    registers: view.registers.filter(({ value }) => allExist([value])),
    memories: view.memories
      .filter(({ signal }) => allExist([signal]) && table.get(signal).kind === 'memory')
      .map(({ pointers, ...memory }) => ({
        ...memory,
        pointers: pointers && ((scene) => ifWhole(attemptIn(scene, pointers)) ?? []),
      })),
    output: view.output,
    tables: view.tables?.map(({ rows, ...facts }) => ({
      ...facts,
      rows: (scene) => (ifWhole(attemptIn(scene, rows)) ?? []).filter((row) => allExist(refsIn(row), new Set())),
    })),
    jumps: view.jumps?.filter(({ when }) => allExist(refsOf(when))),
    actions: view.actions?.map(({ apply, ...action }) => ({
      ...action,
      apply: (input, scene) => ifWhole(attemptIn(scene, (gapped) => apply(input, gapped))) ?? input,
    })),
    program:
      program && allExist(refsOf(program.executing(0)))
        ? { ...program, stages: (scene) => ifWhole(attemptIn(scene, program.stages)) ?? [] }
        : undefined,
    missingIn: (scene) =>
      [...new Set([...lost, ...drawn(scene, view.draw, CANVAS).missing, ...narrated(scene).missing])].sort(),
  };
}
