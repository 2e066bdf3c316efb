import { inTurn } from '../../web/base/tasks';
import { Simulation } from '../../web/engine/simulation';
import { exampleJob } from '../../web/jobs/examples';
import { sceneNow, seekFullFlow } from '../../web/jobs/full-flow';
import { parseJob } from '../../web/jobs/parse-job';
import { planRun } from '../../web/jobs/plan-run';
import { type Design, isShowcase } from '../../web/model/design';
import { cardOf } from '../../web/model/front-door';
import type { Thumbnail } from '../../web/model/thumbnail';
import { layersOf } from './thumbnail-layers';

async function thumbnailOf(design: Design): Promise<Thumbnail> {
  const { point, family } = design;
  // A keystream keeps a core busier than one message does.
  const algorithm = point.algorithms.find(({ kind }) => kind === 'stream') ?? point.algorithms[0];
  const job = parseJob(design, exampleJob(point, algorithm), { endless: true });
  const core = await design.loadCore();
  const simulation = new Simulation(core, planRun(job, core.table));
  const view = (await family.loadView())(job);
  const cycle = seekFullFlow(simulation, view);
  return { algorithm: algorithm.id, cycle, layers: layersOf(view.overview(sceneNow(simulation))) };
}

/** One design a line, so that a change to one core is a one-line diff. */
async function fileOf(designs: readonly Design[]): Promise<string> {
  const lines = await inTurn(
    designs,
    async (design) => `"${design.point.id}":${JSON.stringify(await thumbnailOf(design))}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

const cardsFile = (showcases: readonly Design[]): string =>
  `[\n${showcases.map((design) => JSON.stringify(cardOf(design))).join(',\n')}\n]\n`;

/** The text of each file, by its path. The front door's few stand apart, so that it need not download the rest. */
export const thumbnailFiles = async (designs: readonly Design[]): Promise<Record<string, string>> => ({
  'web/builtin/thumbnails/cards.json': cardsFile(designs.filter(isShowcase)),
  'web/builtin/thumbnails/showcases.json': await fileOf(designs.filter(isShowcase)),
  'web/builtin/thumbnails/others.json': await fileOf(designs.filter((design) => !isShowcase(design))),
});
