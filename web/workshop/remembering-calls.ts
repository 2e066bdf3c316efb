import type { RtlCalls } from './rtl-tools';
import { hashOf } from './source/source';

/** A build may take megabytes. A class's starter is used for every student, and so stays. */
const MAX_KEPT = 64;

function memory<Value>(): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const known = new Map<string, Value>();
  return async (key, make) => {
    const value = known.get(key) ?? (await make());
    known.delete(key);
    known.set(key, value);
    if (known.size > MAX_KEPT) known.delete([...known.keys()][0]);
    return value;
  };
}

type Result<Name extends keyof RtlCalls> = Awaited<ReturnType<RtlCalls[Name]>>;

/** So that a design which many hand in is built and synthesised once. */
export function remembering(calls: RtlCalls): RtlCalls {
  const [builds, figures, flows] = [
    memory<Result<'build'>>(),
    memory<Result<'figures'>>(),
    memory<Result<'readFunction'>>(),
  ];
  return {
    build: async (source) => builds(await hashOf(source), () => calls.build(source)),
    figures: (build, withEnergy) =>
      figures(`${build.manifest.stamp} ${withEnergy}`, () => calls.figures(build, withEnergy)),
    readFunction: (wanted) => flows(JSON.stringify(wanted), () => calls.readFunction(wanted)),
    stop: () => calls.stop(),
  };
}
