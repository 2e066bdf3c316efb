import { messageOf } from '../../../base/errors';
import { parseSaved } from '../../../formats/versioned';
import { requireDesign } from '../../../model/catalogue';
import { requireAlgorithm } from '../../../model/point';
import { documentScreen } from '../common/document-screen';
import type { ScreenState } from '../common/navigation';
import { benchAddress } from '../common/router';
import type { Services } from '../common/services';
import { type Bench, designsOnBench, knownBenchSchema } from './bench';
import { withoutHistory } from './document';

/** The bench at `#/bench/DESIGN/ALGORITHM`. */
export const benchScreen = (bench: Bench, { catalogue, router, notices }: Services): ScreenState =>
  documentScreen(router, {
    state: bench,
    addressOf: ({ job }) => benchAddress(job.design, job.algorithm),
    toLink: ({ undo, redo, typing, ...view }) => view,
    fromLink: (saved) => withoutHistory(parseSaved(knownBenchSchema(catalogue), saved, 'bench')),
    designsIn: designsOnBench,
    designsAt: (path) => path.slice(0, 1),
    followPath(path) {
      const { job } = bench.getState().document;
      const [design = job.design, algorithm] = path;
      try {
        // The design is still worth showing when only the algorithm is wrong.
        const { point } = requireDesign(catalogue, design);
        const known = point.algorithms.find(({ id }) => id === algorithm)?.id;
        if (design !== job.design || (known ?? job.algorithm) !== job.algorithm) void bench.chooseDesign(design, known);
        if (algorithm !== undefined) requireAlgorithm(point, algorithm);
      } catch (error) {
        notices.notify(`That address is not on the bench. ${messageOf(error)}`);
      }
    },
    enter: bench.ensureOpen,
    leave: bench.pause,
  });
