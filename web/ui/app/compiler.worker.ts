import { FURTHER_ALGORITHMS } from '../../builtin/algorithms';
import { FAMILIES } from '../../builtin/families';
import { readKnownAnswers } from '../../builtin/known-answers';
import { openYosys, unpackYosys } from '../platform/compiler/browser-yosys';
import { CompilerApi } from '../platform/compiler/compiler-api';
import { PROJECT_FILES } from '../platform/project-files';
import { serve } from '../platform/workers/serve';

const algorithms = new Set([
  ...FAMILIES.flatMap(({ points }) => points.flatMap((point) => point.algorithms)),
  ...FURTHER_ALGORITHMS,
]);
const library = { algorithms: [...algorithms], families: FAMILIES, readSource: PROJECT_FILES.readSource };

serve(new CompilerApi({ library, readKnownAnswers, unpackYosys, openYosys }));
