// Runs Yosys for web/cli/io/yosys.ts, in a thread that can be ended. Plain JavaScript, so that it needs no build.
import { parentPort, workerData } from 'node:worker_threads';
import { runOnce } from '../web/workshop/netlist/run-yosys.js';

const yosys = await import(workerData);
await yosys.runYosys(null, {}, { fetchProgress() {} });

const postLine = (line) => parentPort.postMessage({ line });

parentPort.on('message', async ({ postsLines, ...request }) =>
  parentPort.postMessage(await runOnce(yosys, request, postsLines ? postLine : undefined)),
);
