// One run of the Yosys package, which blocks its thread. Plain JavaScript, so that Node's thread needs no build.

/** Past this the run counts as crashed, before its text can fill the thread's memory. */
const MAX_OUTPUT_BYTES = 400e6;

function collector(onLine) {
  const decoder = new TextDecoder();
  const pieces = [];
  let [unfinished, length] = ['', 0];
  return {
    add(bytes) {
      if (!bytes) return;
      length += bytes.length;
      if (length > MAX_OUTPUT_BYTES) throw new RangeError('too much output');
      const text = decoder.decode(bytes, { stream: true });
      pieces.push(text);
      if (!onLine) return;
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop();
      for (const line of lines) onLine(line);
    },
    text: () => pieces.join(''),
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

export async function runOnce({ runYosys, Exit }, { args, files, read }, onLine) {
  const [stdout, stderr] = [collector(onLine), collector()];
  let [ending, left] = ['finished', {}];
  try {
    left = await runYosys(args, treeOf(files), { stdout: stdout.add, stderr: stderr.add, decodeASCII: false });
  } catch (error) {
    // Anything else is a trap or a stack overflow, and leaves no files.
    [ending, left] = error instanceof Exit ? ['failed', error.files] : ['crashed', {}];
  }
  const written = Object.fromEntries(read.map((name) => [name, new TextDecoder().decode(left[name])]));
  return { ending, stdout: stdout.text(), stderr: stderr.text(), written };
}
