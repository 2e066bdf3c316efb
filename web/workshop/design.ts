// A build, which is plain data, made into a Design.

import { InputError } from '../base/errors';
import { once } from '../base/tasks';
import { orList, quote } from '../base/wording';
import type { Core, CoreManifest } from '../engine/core';
import { SignalTable } from '../engine/signals';
import type { Algorithm } from '../model/algorithm';
import { modeOptions } from '../model/block-modes';
import type { Catalogue } from '../model/catalogue';
import { type Design, type Family, OWN_FAMILY, rtlOf } from '../model/design';
import { DEFAULT_ROUNDS, type DesignPoint } from '../model/point';
import type { ArrayLayouts } from './netlist/arrays';
import type { PackedCircuit } from './schematic/packed-circuit';
import { adapterFor } from './socket/adapter-verilog';
import { describeWait, drive, itemBytesOf } from './socket/driver';
import type { Socket } from './socket/ports';
import { sizedFor } from './socket/sized-algorithm';
import type { Diagnostic } from './source/diagnostic';
import { compiledFiles, includeFolders } from './source/own-files';
import type { DesignSource } from './source/source';

/** It survives `postMessage`, so one worker can build what another runs. */
export interface Build {
  readonly source: DesignSource;
  readonly top: string;
  /** Every whole-number parameter of the top module, with the value that it took. */
  readonly parameters: Readonly<Record<string, number>>;
  readonly socket: Socket;
  /** Its `design` is the top module's name and the start of the source's hash. */
  readonly manifest: CoreManifest;
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly circuit: PackedCircuit;
  /** For naming the bits of a critical path. */
  readonly arrays: ArrayLayouts;
  readonly warnings: readonly Diagnostic[];
}

/** As much of a build as it takes to list a design and to check a job for it. It is small, and JSON can hold it. */
export interface Outline extends Pick<Build, 'source' | 'top' | 'parameters' | 'socket'> {
  readonly id: string;
}

export const outlineOf = ({ source, top, parameters, socket, manifest }: Build): Outline => ({
  ...{ source, top, parameters, socket },
  id: manifest.design,
});

export const coreOf = async ({ manifest, wasm }: Pick<Build, 'manifest' | 'wasm'>): Promise<Core> => ({
  manifest,
  module: await WebAssembly.compile(wasm),
  table: new SignalTable(manifest.signals),
});

/** What gives a source's names their meaning. */
export interface Library {
  readonly algorithms: readonly Algorithm[];
  /** A design with the full socket and one of these top modules is driven as that family is. */
  readonly families: readonly Family[];
  /** By its path from the project's root: the harness that an exported testbench needs. */
  readonly readSource: (path: string) => Promise<string>;
}

/** `furtherAlgorithms` are those that no design of the catalogue runs. */
export const libraryOf = ({ designs, families }: Catalogue, furtherAlgorithms: readonly Algorithm[]): Library => ({
  algorithms: [...new Set([...designs.flatMap(({ point }) => point.algorithms), ...furtherAlgorithms])],
  families,
  readSource: designs[0].readSource,
});

/** Throws InputError. */
export function algorithmOf({ algorithm: id }: DesignSource, { algorithms }: Library): Algorithm | undefined {
  const algorithm = algorithms.find((candidate) => candidate.id === id);
  if (algorithm || id === undefined) return algorithm;
  throw new InputError('algorithm', `none is called ${quote(id)}; choose ${orList(algorithms.map((each) => each.id))}`);
}

type LoadBuild = () => Promise<Build>;
type Behaviour = Omit<Family, 'id' | 'name' | 'points' | 'rtl'>;
type Role = {
  behaviour: Behaviour;
  rtl?: Partial<Family['rtl']>;
  point: Pick<DesignPoint, 'algorithms' | 'parameters'>;
  original?: Design['original'];
};

const pointsWithTop = (family: Family, top: string): DesignPoint[] =>
  family.points.filter((point) => rtlOf({ family, point }).top === top);

/** A family's driver knows only its own points, so an edited copy has to have the parameters of one. */
function editedRole({ source, parameters, top }: Outline, loadBuild: LoadBuild, family: Family): Role {
  const candidates = pointsWithTop(family, top);
  const names = [...new Set(candidates.flatMap((point) => Object.keys(point.parameters)))];
  // A point leaves out only the switches that are off.
  const fits = (point: DesignPoint, name: string): boolean =>
    name in point.parameters ? point.parameters[name] === parameters[name] : !source.parameters[name];
  const misfits = (point: DesignPoint): number => names.filter((name) => !fits(point, name)).length;
  const [nearest] = candidates.toSorted((a, b) => misfits(a) - misfits(b));
  if (misfits(nearest) > 0) {
    const settings = Object.entries(nearest.parameters).map(([name, value]) => `${name}=${value}`);
    const reason = `${top} has the driver of ${family.name}, which knows only its built-in points`;
    throw new InputError('parameters', `${reason}; the nearest is ${nearest.id}, with ${settings.join(' ')}`);
  }
  const { id, name, points, rtl, paper, axes, showcase, topic, ...behaviour } = family;
  const { algorithms, decrypts, rounds } = nearest;
  const point = { algorithms, decrypts, rounds, parameters: { ...nearest.parameters, ...source.parameters } };
  const loadView: Family['loadView'] = async () => {
    const [{ editedView }, viewOf, build] = await Promise.all([
      import('./edited/view'),
      family.loadView(),
      loadBuild(),
    ]);
    return (job, measured) => editedView(viewOf(job, measured), build);
  };
  return { behaviour: { ...behaviour, loadView }, rtl, point, original: { design: nearest.id, family: id } };
}

function standaloneRole({ source, socket, top }: Outline, loadBuild: LoadBuild, algorithm?: Algorithm): Role {
  if (algorithm && algorithm.kind !== 'stream' && algorithm.kind !== 'block') {
    throw new InputError('algorithm', `the driver of ${top} runs stream and block ciphers, and not ${algorithm.name}`);
  }
  const isSimple = socket.kind === 'simple';
  return {
    behaviour: {
      // The host chains one block at a time.
      options: (point, each) =>
        each.keyBytes && itemBytesOf(socket, each) === each.blockBytes ? modeOptions(point, each) : [],
      takesStream: ({ kind }) => kind === 'block',
      compile: (job) => drive(socket, job),
      describeWait,
      loadView: async () => {
        const [{ socketView }, build] = await Promise.all([import('./socket/view'), loadBuild()]);
        return (job) => socketView(socket, build, job);
      },
    },
    rtl: isSimple ? { adapter: adapterFor(top, socket, source.parameters) } : {},
    point: {
      parameters: source.parameters,
      algorithms: algorithm ? [isSimple ? sizedFor(socket, algorithm) : algorithm] : [],
      ...(isSimple && { rounds: [DEFAULT_ROUNDS] }),
    },
  };
}

/** A design whose build is asked for only when it is to be run or drawn. Throws InputError. */
export function designFrom(outline: Outline, loadBuild: LoadBuild, library: Library): Design {
  const { id, source, top, socket } = outline;
  const original =
    socket.kind === 'full' ? library.families.find((family) => pointsWithTop(family, top).length > 0) : undefined;
  const role = original
    ? editedRole(outline, loadBuild, original)
    : standaloneRole(outline, loadBuild, algorithmOf(source, library));
  const settings = Object.entries(source.parameters).map(([name, value]) => `${name} = ${value}`);
  const point: DesignPoint = {
    ...role.point,
    id,
    title: [top, ...settings].join(', '),
    summary: role.original ? `Your edit of ${role.original.design}.` : `Your own RTL, on the ${socket.kind} socket.`,
  };
  const compiled = compiledFiles(source);
  const files = [...new Set([...compiled, ...Object.keys(source.files)])];
  return {
    family: {
      ...role.behaviour,
      id: OWN_FAMILY,
      name: 'Your design',
      rtl: { ...role.rtl, top, files, compiled, includeFolders: includeFolders(source) },
      points: [point],
    },
    point,
    measurements: [],
    source,
    original: role.original,
    loadCore: once(async () => coreOf(await loadBuild()), { retry: true }),
    loadSynthesis: async () => undefined,
    loadThumbnail: async () => undefined,
    readSource: async (path) => (Object.hasOwn(source.files, path) ? source.files[path] : library.readSource(path)),
  };
}

/** Throws InputError. */
export const designOf = (build: Build, library: Library): Design =>
  designFrom(outlineOf(build), async () => build, library);
