import { FURTHER_ALGORITHMS } from '../../builtin/algorithms';
import { unmeasuredCatalogue } from '../../builtin/catalogue';
import { readKnownAnswers } from '../../builtin/known-answers';
import { libraryOf } from '../../workshop/design';
import { openYosys, unpackYosys } from '../platform/compiler/browser-yosys';
import { CompilerApi } from '../platform/compiler/compiler-api';
import { PROJECT_FILES } from '../platform/project-files';
import { serve } from '../platform/workers/serve';

const library = libraryOf(unmeasuredCatalogue(PROJECT_FILES), FURTHER_ALGORITHMS);

serve(new CompilerApi({ library, readKnownAnswers, unpackYosys, openYosys }));
