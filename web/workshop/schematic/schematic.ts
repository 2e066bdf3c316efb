// One module of a build, folded and laid out. It holds no values, so it serves every cycle.

import { type Built, type Circuit, circuitOf, type Instance, lineageOf } from './circuit';
import { type Focus, readFocus, writeFocus } from './focus';
import { folded, insideOf, withSectionsFolded } from './fold';
import type { Block, Graph } from './graph';
import { type LayOut, type Layout, layOutGraph, type Style } from './layout';
import { moduleGraph } from './module-graph';
import { excessOf } from './packing';
import { simplify } from './simplify';
import { namesIn, placeOf, titleOfFold } from './wording';

export interface Crumb {
  readonly label: string;
  readonly focus?: string;
  /** The other passes of the loop that makes this instance, and this one. */
  readonly passes?: readonly Crumb[];
}

export interface Schematic extends Layout {
  readonly circuit: Circuit;
  readonly instance: Instance;
  /** From the top module to this place. */
  readonly crumbs: readonly Crumb[];
  /** The focus that shows the inside of each instance and fold. */
  readonly insides: ReadonlyMap<Block, string | undefined>;
}

/** The most that a pane of 670×300 pixels shows with all its text. */
export const READABLE = { width: 900, height: 408 } as const;
/** More wires of selects and enables than this would hide the data. */
const MOST_CONTROL_WIRES = 5;
/** A larger module does not fit with every wire of one bit drawn, so that is not tried. */
const MOST_FLAGGED_BLOCKS = 24;

/** A fold goes by its first name, which outlasts most edits. */
const keyOf = (fold: Block, place: number): string =>
  fold.label ?? namesIn(fold)[0]?.replaceAll('/', '') ?? String(place);

function keyedFolds({ blocks }: Graph): Map<string, Block> {
  const folds = new Map<string, Block>();
  for (const [place, fold] of blocks.filter(({ kind }) => kind === 'fold').entries()) {
    const key = keyOf(fold, place);
    folds.set(folds.has(key) ? `${key} ${place}` : key, fold);
  }
  return folds;
}

function crumbsTo(instance: Instance): Crumb[] {
  const crumbOf = (each: Instance): Crumb => ({ label: each.name, focus: writeFocus({ instance: each, folds: [] }) });
  const isAlike = (a: Instance, b: Instance): boolean =>
    a.name.replace(/\d/g, '') === b.name.replace(/\d/g, '') && a.module === b.module;
  return lineageOf(instance).map((each) => {
    const passes = each.parent?.children.filter((other) => isAlike(each, other)) ?? [];
    return { ...crumbOf(each), passes: passes.length > 1 ? passes.map(crumbOf) : undefined };
  });
}

/** A fold that an edit has taken away is passed over. */
export function graphAt(
  circuit: Circuit,
  { instance, folds }: Focus,
  isTerse = false,
): Pick<Schematic, 'crumbs' | 'insides'> & { graph: Graph } {
  const lines = new Map<Block, number>();
  function lineOf(block: Block): number {
    if (!lines.has(block)) lines.set(block, placeOf(circuit, block)?.line ?? 0);
    return lines.get(block) ?? 0;
  }
  const crumbs = crumbsTo(instance);
  const opened: string[] = [];
  const whole = simplify(circuit, moduleGraph(circuit, instance), isTerse);
  let unfolded = withSectionsFolded(whole, lineOf);
  let graph = folded(unfolded, lineOf);
  for (const key of folds) {
    const fold = keyedFolds(graph).get(key);
    if (!fold) break;
    opened.push(key);
    crumbs.push({ label: titleOfFold(circuit, fold), focus: writeFocus({ instance, folds: opened }) });
    unfolded = insideOf(fold.label ? whole : unfolded, fold);
    graph = folded(unfolded, lineOf);
  }
  const insides = new Map<Block, string | undefined>();
  for (const [key, fold] of keyedFolds(graph)) insides.set(fold, writeFocus({ instance, folds: [...opened, key] }));
  for (const block of graph.blocks) {
    if (block.instances.length > 0) insides.set(block, writeFocus({ instance: block.instances[0], folds: [] }));
  }
  return { graph, crumbs, insides };
}

const ROOMY: Style = { namesControls: true, namesFlags: false, isStacked: false };
const TIGHT: Style = { namesControls: true, namesFlags: true, isStacked: true };

/** Takes the roomiest style that fits a small pane, or else the one that comes nearest. */
export async function layOutSchematic(build: Built, focus: string | undefined, layOut: LayOut): Promise<Schematic> {
  const circuit = circuitOf(build);
  const place = readFocus(circuit, focus);
  const usual = graphAt(circuit, place);
  const tried: Schematic[] = [];
  const best = (): Schematic => tried.toSorted((a, b) => excessOf(a, READABLE) - excessOf(b, READABLE))[0];
  const excess = (): number => (tried.length > 0 ? excessOf(best(), READABLE) : Infinity);
  async function attempt({ graph, ...ways }: ReturnType<typeof graphAt>, style: Style): Promise<void> {
    const layout = await layOutGraph(circuit, graph, style, READABLE, layOut);
    tried.push({ ...layout, ...ways, circuit, instance: place.instance });
  }

  const { blocks, links } = usual.graph;
  if (links.filter(({ isControl }) => isControl).length <= MOST_CONTROL_WIRES)
    await attempt(usual, { ...ROOMY, namesControls: false });
  if (excess() > 1 && blocks.length <= MOST_FLAGGED_BLOCKS) await attempt(usual, ROOMY);
  if (excess() > 1) await attempt(usual, { ...ROOMY, namesFlags: true });
  if (excess() > 1)
    await attempt(usual, {
      ...TIGHT,
      isNarrow: best().width > READABLE.width && best().height < 0.8 * READABLE.height,
    });
  // A focus names folds, so they must not depend on the layout.
  if (excess() > 1 && place.folds.length === 0 && !blocks.some(({ kind }) => kind === 'fold')) {
    const terse = graphAt(circuit, place, true);
    if (terse.graph.blocks.length < blocks.length && !terse.graph.blocks.some(({ kind }) => kind === 'fold'))
      await attempt(terse, TIGHT);
  }
  return best();
}
