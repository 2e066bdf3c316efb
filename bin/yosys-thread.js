// Runs Yosys for web/cli/io/yosys.ts, in a thread that can be ended. Plain JavaScript, so that it needs no build.
import { parentPort, workerData } from 'node:worker_threads';

const { runYosys, Exit } = await import(workerData);
await runYosys(null, {}, { fetchProgress() {} });

function collector(onText) {
  const pieces = [];
  const decoder = new TextDecoder();
  return {
    add(bytes) {
      if (!bytes) return;
      pieces.push(Buffer.from(bytes));
      onText?.(decoder.decode(bytes, { stream: true }));
    },
    text: () => Buffer.concat(pieces).toString(),
  };
}

function linePoster() {
  let unfinished = '';
  return (text) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop();
    for (const line of lines) parentPort.postMessage({ line });
  };
}

function treeOf(files) {
  const root = Object.create(null);
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop();
    let folder = root;
    for (const each of folders) folder = folder[each] ??= Object.create(null);
    folder[name] = text;
  }
  return root;
}

parentPort.on('message', async ({ args, files, read, postsLines }) => {
  const [stdout, stderr] = [collector(postsLines ? linePoster() : undefined), collector()];
  let [ending, left] = ['finished', {}];
  try {
    left = await runYosys(args, treeOf(files), { stdout: stdout.add, stderr: stderr.add, decodeASCII: false });
  } catch (error) {
    // Anything else is a trap or a stack overflow, and leaves no files.
    [ending, left] = error instanceof Exit ? ['failed', error.files] : ['crashed', {}];
  }
  const written = Object.fromEntries(read.map((name) => [name, Buffer.from(left[name] ?? '').toString()]));
  parentPort.postMessage({ ending, stdout: stdout.text(), stderr: stderr.text(), written });
});
