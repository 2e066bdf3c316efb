import { FURTHER_ALGORITHMS } from '../../builtin/algorithms';
import { unmeasuredCatalogue } from '../../builtin/catalogue';
import { PROJECT_FILES } from '../platform/project-files';
import { serve } from '../platform/workers/serve';
import { SessionApi } from '../platform/workers/session-api';

serve(new SessionApi(unmeasuredCatalogue(PROJECT_FILES), FURTHER_ALGORITHMS));
