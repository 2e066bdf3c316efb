// The last step of `npm run build`: puts Yosys into dist/app, for a static host.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../web/cli/io/package-files';
import { packYosys } from '../../web/cli/io/yosys-pack';

cpSync(await packYosys(), join(PACKAGE_ROOT, 'dist/app'), { recursive: true });
