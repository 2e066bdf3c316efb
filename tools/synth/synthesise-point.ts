// A shipped point goes the way of a user's design, from the source that "Edit this RTL" shows.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dependencies } from '../../package.json';
import { coreStamp, rtlStamp } from '../../wasm/build/stamps';
import { digest, PROJECT_ROOT } from '../../wasm/build/toolchain';
import type { CoreManifest } from '../../web/engine/core';
import { SignalTable } from '../../web/engine/signals';
import type { Design } from '../../web/model/design';
import type { Yosys } from '../../web/workshop/netlist/elaborate';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import type { Flow } from '../../web/workshop/synthesis/flow';
import { type MappedDesign, mapDesign } from '../../web/workshop/synthesis/map-design';
import { scriptFiles } from '../../web/workshop/synthesis/script';
import { subjectOf } from '../../web/workshop/synthesis/subject';
import { summarise } from '../../web/workshop/synthesis/summarise';
import { withCache } from './cached-yosys';

/** Needs no tool. */
export async function synthesisStamp(design: Design, flow: Flow): Promise<string> {
  const subject = subjectOf(await sourceOfDesign(design), design);
  return digest(rtlStamp(design), scriptFiles(subject, flow), flow.description, dependencies['@yowasp/yosys']);
}

function signalTableOf(design: Design): SignalTable {
  const file = join(PROJECT_ROOT, 'public/cores', `${design.point.id}.json`);
  const manifest: CoreManifest | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  if (manifest?.stamp !== coreStamp(design)) {
    throw new Error('its signal table, which names the critical path, is stale: run npm run build:cores');
  }
  return new SignalTable(manifest.signals);
}

/** Through the cache. */
export async function mapPoint(design: Design, flow: Flow, yosys: Yosys): Promise<MappedDesign> {
  const source = await sourceOfDesign(design);
  const remembering = withCache(yosys, await synthesisStamp(design, flow));
  return mapDesign(source, subjectOf(source, design), flow, remembering, new AbortController().signal);
}

export async function synthesisePoint(design: Design, flow: Flow, yosys: Yosys): Promise<ReturnType<typeof summarise>> {
  const table = signalTableOf(design);
  const identity = { design: design.point.id, stamp: await synthesisStamp(design, flow) };
  return summarise(await mapPoint(design, flow, yosys), flow, { table }, identity);
}
