import type { Implementation, Paper, Performance, Quote } from '../model/paper';
import type { Basis } from './basis';
import { entryOf, type PairFigures } from './entries';
import { publishedHardware, quoted } from './hardware';
import { type Evaluation, ONLY_ESTIMATED } from './metrics';
import { efficiencyOf, holdingUnder, type Reading } from './reading';

/** A paper's own figures, with nothing of ours in them. Its rates are for long messages, and for ECB. */
export function evaluatePublished(
  paper: Paper,
  built: Implementation,
  run: Performance,
  { messageBytes, mode, withMemory }: Basis,
  isBlockCipher: boolean,
): Evaluation {
  const { printedEnergy: _, ...hardware } = publishedHardware(paper, built, run, withMemory);
  const steady = (quote: Quote | undefined, label: string, unit: string): Reading => {
    if (messageBytes !== null) return 'quoted for long messages only';
    if (isBlockCipher && mode !== 'ecb') return `not quoted for ${mode.toUpperCase()}`;
    const conditions = { technology: hardware.technology, messageBytes, mode: isBlockCipher ? mode : undefined };
    return holdingUnder(quoted(paper, quote, label, unit), conditions);
  };
  const throughput = steady(run.gbps, 'Throughput', 'Gbit/s');
  return {
    ...hardware,
    rate: steady(run.bitsPerCycle, 'Rate', 'bits/cycle'),
    throughput,
    efficiency: efficiencyOf(throughput, hardware.area),
    energy: steady(run.energyPjPerBit, 'Energy', 'pJ/bit'),
    glitches: ONLY_ESTIMATED,
    latency: 'the paper gives no latency',
  };
}

/** The same for one of our points. Undefined where no paper has it on the basis's technology. */
export function evaluateAsPublished(pair: PairFigures, basis: Basis): Evaluation | undefined {
  const { published } = entryOf(pair, basis.technology);
  const isBlockCipher = pair.algorithm.kind === 'block';
  return published && evaluatePublished(published.paper, published.report, published.performance, basis, isBlockCipher);
}
