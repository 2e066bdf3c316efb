// Chromium has room for about 125 WebAssembly memories among a page and all its workers. A worker frees those of its
// finished runs only when it collects its own garbage, and its small heap seldom makes it. So one worker can leave
// another, such as the one with Yosys, unable to start.

const INSTANCES_PER_COLLECTION = 24;
/** More than a browser grants. Before it refuses, it collects garbage, for which there is no other way to ask. */
const REFUSED_BYTES = 2 ** 34;

const isInBrowserWorker = 'WorkerGlobalScope' in globalThis;
let made = 0;

export function instantiate(module: WebAssembly.Module): WebAssembly.Instance {
  if (isInBrowserWorker && ++made % INSTANCES_PER_COLLECTION === 0) {
    try {
      // Read, so that a minifier keeps it.
      made += new ArrayBuffer(REFUSED_BYTES).byteLength - REFUSED_BYTES;
    } catch {
      // The refusal was the point.
    }
  }
  return new WebAssembly.Instance(module);
}
