// Both ways between a design's text and its signals, instances and critical path.

import type { Slice } from '../../engine/signals';
import type { CriticalPath } from '../../model/synthesis';
import { withoutIndices } from '../netlist/declarations';
import { leafOf } from '../netlist/paths';
import type { Place } from '../source/diagnostic';
import type { Token } from '../source/outline';
import {
  type Built,
  type Circuit,
  circuitOf,
  declaredAt,
  holdsState,
  type Instance,
  lineageOf,
  type Net,
} from './circuit';
import { readFocus, writeFocus } from './focus';
import { routeOf } from './route';
import { isSameLine, lineOnly } from './source-text';

/** These fields of a bench document. */
export interface Selected {
  readonly selection?: Slice;
  readonly selectedLine?: Place;
  readonly focus?: string;
}

export interface LineSignal {
  /** As the line has it. */
  readonly name: string;
  /** An array is given whole, with no index. */
  readonly slice: Slice;
  readonly role: 'assigns' | 'connects' | 'declares';
}

const statementOf = ({ text }: Circuit, { parent, module, name }: Instance): readonly Token[] =>
  parent ? text.instantiation(parent.module, module, withoutIndices(leafOf(name))) : [];

export function placeOfInstance(circuit: Circuit, instance: Instance): Place | undefined {
  const [first] = statementOf(circuit, instance);
  return first && lineOnly(first);
}

/** Blocks of one module may each have a signal of the same name, which reaches as far as the next one's declaration. */
function assignmentsOf({ text }: Circuit, net: Net): Place[] {
  const [name, { file, line }] = [leafOf(net.name), declaredAt(net)];
  const all = net.direction === 'input' ? [] : text.assignments(net.instance.module, name);
  if (net.local === name) return [...all];
  const namesakes = net.instance.nets
    .filter((other) => other.name.endsWith(`.${name}`))
    .map((other) => declaredAt(other).line);
  const end = namesakes.reduce((least, other) => (other > line ? Math.min(least, other) : least), Infinity);
  return all.filter((place) => place.file === file && place.line >= line && place.line < end);
}

/** The line that gives a signal its value, or else the one that declares it. */
export function placeOfNet(circuit: Circuit, net: Net): Place {
  const assignments = assignmentsOf(circuit, net);
  // Only one branch of a generate `if` is built, and the cell says which.
  const bit = net.bits[0] ?? 0;
  const driver = circuit.drivers[bit] ?? circuit.drivers[circuit.nearest(circuit.copies[bit])];
  const span = driver && !holdsState(driver) ? driver.span : undefined;
  const built = span && assignments.findLast(({ file, line }) => file === span.file && line <= span.line);
  // A register's first assignment is its reset.
  return built ?? assignments.at(net.signal.kind === 'wire' ? 0 : -1) ?? declaredAt(net);
}

export function placeOfSelection(build: Built, { selection, selectedLine }: Selected): Place | undefined {
  const circuit = circuitOf(build);
  const net = selection && circuit.nets.get(selection.signal);
  return selectedLine ?? (net && placeOfNet(circuit, net));
}

/** Of a module's many instances, the one that is meant while `shown` is in view. */
function nearestInstance({ instances }: Circuit, module: string, shown: Instance): Instance | undefined {
  const lineage = lineageOf(shown);
  const shared = (instance: Instance): number => lineageOf(instance).filter((each) => lineage.includes(each)).length;
  const candidates = [...instances.values()].filter((instance) => instance.module === module);
  return lineage.findLast((each) => each.module === module) ?? candidates.toSorted((a, b) => shared(b) - shared(a))[0];
}

/** One for each name: that of a generate loop's first pass. */
const firstPasses = <T>(all: readonly T[], nameOf: (each: T) => string): T[] =>
  [...new Map(all.toReversed().map((each) => [withoutIndices(nameOf(each)), each])).values()].reverse();

/** For each line of a file, the signals that it assigns, connects or declares, in that order. */
export function signalsByLine(build: Built, file: string, focus?: string): ReadonlyMap<number, readonly LineSignal[]> {
  const circuit = circuitOf(build);
  const shown = readFocus(circuit, focus).instance;
  const lines = new Map<number, LineSignal[]>();
  function add(place: Place, net: Net, role: LineSignal['role']): void {
    const listed = lines.get(place.line) ?? [];
    if (place.file !== file || listed.some(({ slice }) => slice.signal === net.name)) return;
    lines.set(place.line, [...listed, { name: leafOf(net.name), slice: { signal: net.name }, role }]);
  }
  for (const { name, place } of circuit.text.modules.values()) {
    const instance = place.file === file ? nearestInstance(circuit, name, shown) : undefined;
    if (!instance) continue;
    const nets = firstPasses(instance.nets, ({ local }) => local);
    for (const net of nets) for (const assignment of assignmentsOf(circuit, net)) add(assignment, net, 'assigns');
    for (const child of firstPasses(instance.children, (each) => each.name)) {
      const statement = statementOf(circuit, child);
      for (const token of statement.filter((_, i) => statement[i - 1]?.text === '.')) {
        const port = circuit.nets.get(`${child.path}.${token.text}`);
        if (port?.direction) add(token, port, 'connects');
      }
    }
    for (const net of nets) add(declaredAt(net), net, 'declares');
  }
  return lines;
}

/**
 * What a line selects, and the module to show it in, as changes to a bench document whose focus is `focus`.
 * Undefined for a line outside every module that was built.
 */
export function selectionAt(build: Built, place: Place, focus?: string): Selected | undefined {
  const circuit = circuitOf(build);
  const shown = readFocus(circuit, focus).instance;
  const module = circuit.text.moduleAt(place);
  const instance = module === undefined ? undefined : nearestInstance(circuit, module, shown);
  if (!instance) return undefined;
  return {
    selection: signalsByLine(build, place.file, focus).get(place.line)?.[0].slice,
    selectedLine: lineOnly(place),
    focus: instance === shown ? focus : writeFocus({ instance, folds: [] }),
  };
}

/** The focus that shows a signal: `focus` itself if it does. */
export function focusOnSignal(build: Built, signal: string, focus?: string): string | undefined {
  const circuit = circuitOf(build);
  const [net, shown] = [circuit.nets.get(signal), readFocus(circuit, focus).instance];
  if (!net || net.instance === shown || (net.direction && net.instance.parent === shown)) return focus;
  return writeFocus({ instance: net.instance, folds: [] });
}

/** The lines of the logic that a critical path passes, each once, from its start to its end. */
export function placesOnPath(build: Built, path: CriticalPath): Place[] {
  const circuit = circuitOf(build);
  const route = routeOf(circuit, path);
  const places = route.flatMap((step, i): Place[] => {
    // A flip-flop's line is only that of its `always`.
    if (!('signal' in step)) return step.span && !holdsState(step) ? [lineOnly(step.span)] : [];
    if (i > 0 && i < route.length - 1 && (step.direction === 'input' || step === route[0])) return [];
    return [i === 0 ? declaredAt(step) : placeOfNet(circuit, step)];
  });
  return places.filter((place, i) => places.findIndex((other) => isSameLine(place, other)) === i);
}
