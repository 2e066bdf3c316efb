import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { PACK_STAMP } from '../../web/cli/io/yosys-pack';
import { splitFiles } from '../../web/formats/yosys-pack';
import { downloadPack } from '../../web/ui/platform/compiler/download';
import { scratchFolder } from '../support/cli';

// npm passes its own settings down to scripts, and they would point the install back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_)?prefix|package|lifecycle)|NODE_ENV|VITEST)/i.test(name),
  ),
);
// Each install asks the registry about the same several hundred packages.
Object.assign(env, { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' });
const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, env, stdio: 'pipe' });

let folder = '';
beforeEach(() => {
  folder = scratchFolder();
});
afterEach(() => rmSync(folder, { recursive: true }));

async function expectWorking(command) {
  const zeros = '00'.repeat(16);
  const job = ['run', 'hipacc-3k', 'zuc', '--key', zeros, '--iv', zeros, '--length', '8', '--json'];
  expect(JSON.parse(execFileSync(command, job, { cwd: folder })).output).toBe('27bede74018082da');

  const server = spawn(command, ['serve', '--port', '0'], { cwd: folder });
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], address));
    expect(script.status).toBe(200);
    expect(script.headers.get('content-type')).toContain('javascript');

    // The package holds no compiler, so the server makes it from the one that was installed beside it.
    const pack = await downloadPack(new URL(address), PACK_STAMP, () => undefined);
    expect(pack.byteLength).toBeLessThanOrEqual(14e6);
    expect(Object.keys(splitFiles(gunzipSync(pack)))).toContain('yosys.core.wasm');
  } finally {
    server.kill();
  }
}

test("npm pack's tarball installs globally, serves the app and runs a cipher", async () => {
  // Packing a clone shows that the tarball needs nothing left over from other builds.
  execFileSync('git', ['clone', '--quiet', PROJECT_ROOT, join(folder, 'clone')]);
  npm(join(folder, 'clone'), 'pack', '--pack-destination', folder);
  rmSync(join(folder, 'clone'), { recursive: true });
  npm(folder, 'install', '--global', '--prefix', folder, `./${readdirSync(folder)[0]}`);
  await expectWorking(join(folder, 'bin/cipherscope'));
  const shipped = readdirSync(join(folder, 'lib/node_modules/cipherscope'), { recursive: true });
  expect(shipped).toEqual(expect.arrayContaining(['CITATION.cff', 'dist/app/NOTICES.txt', 'dist/cli/NOTICES.txt']));
  expect(shipped).not.toContain('dist/app/compiler');
  const example = join(folder, 'lib/node_modules/cipherscope/examples/trivium.sv');
  const printed = execFileSync(join(folder, 'bin/cipherscope'), ['run', example, 'trivium', '--example', '--json']);
  expect(JSON.parse(printed).output).toMatch(/^[\da-f]{16}/);
});

test('a git URL installs into a project, serves the app and runs a cipher', async () => {
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', `git+${pathToFileURL(PROJECT_ROOT)}`);
  await expectWorking(join(folder, 'node_modules/.bin/cipherscope'));
});

test('a git URL installs globally with --install-links', async () => {
  npm(folder, 'install', '--global', '--install-links', '--prefix', folder, `git+${pathToFileURL(PROJECT_ROOT)}`);
  await expectWorking(join(folder, 'bin/cipherscope'));
});
