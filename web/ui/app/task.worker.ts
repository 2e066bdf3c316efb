import { FURTHER_ALGORITHMS } from '../../builtin/algorithms';
import { builtinCatalogue } from '../../builtin/catalogue';
import { PROJECT_FILES } from '../platform/project-files';
import { serve } from '../platform/workers/serve';
import { TaskApi } from '../platform/workers/task-api';

serve(new TaskApi(builtinCatalogue(PROJECT_FILES), FURTHER_ALGORITHMS));
