// One design, built, measured, synthesised and estimated for each of a parameter's values.

import { InputError } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import type { DesignSource } from '../../../model/design-source';
import type { SweepPlan } from '../../../workshop/files/project';
import { type BackgroundTask, createBackgroundTask } from '../common/background-task';
import { afterSynthesis, type OwnDesigns, SYNTHESIS_SHARE } from '../own/own-designs';
import { isWrong } from './own-figures';

export interface SweepRequest extends SweepPlan {
  readonly source: DesignSource;
}

/** A value has the id of its design, or the reason why it has none. */
export interface SweptValue {
  readonly value: number;
  readonly id?: string;
  readonly refusal?: string;
}

export interface SweepFindings {
  /** The last may still be waiting for its energy. */
  readonly done: readonly SweptValue[];
  /** The index of the value that is being worked on. */
  readonly at: number;
  /** Of the whole sweep. */
  readonly fraction: number;
}

export type Sweep = BackgroundTask<SweepRequest, SweepFindings>;

const withValue = (source: DesignSource, parameter: string, value: number): DesignSource => ({
  ...source,
  parameters: { ...source.parameters, [parameter]: value },
});

/** Whether a source differs from the swept one in nothing but the swept parameter. */
export const isOnCurve = ({ source, parameter }: SweepRequest, other: DesignSource): boolean =>
  isSameData(withValue(source, parameter, 0), withValue(other, parameter, 0));

export const createSweep = (own: OwnDesigns): Sweep =>
  createBackgroundTask(async ({ source, parameter, values }, signal, report) => {
    let done: readonly SweptValue[] = [];
    let at = 0;
    const tell = (fraction: number): void => report({ done, at, fraction: (at + fraction) / values.length });
    async function sweepOne(value: number): Promise<SweptValue> {
      const { id } = await own.build(withValue(source, parameter, value), signal);
      await own.measure(id, signal).catch(async (error: unknown) => {
        // One that gives no output has no rate, and is marked as wrong.
        if (!isWrong(await own.load(id, signal))) throw error;
      });
      await own.synthesise(id, signal, ({ fraction }) => tell(SYNTHESIS_SHARE * fraction));
      return { value, id };
    }
    for (const value of values) {
      tell(0);
      const swept: SweptValue = await sweepOne(value).catch((error: unknown) => {
        if (error instanceof InputError) return { value, refusal: error.message };
        throw error;
      });
      done = [...done, swept];
      tell(SYNTHESIS_SHARE);
      // Before the next value, whose netlist would take the place of this one's.
      if (swept.id) await own.estimate(swept.id, signal, ({ fraction }) => tell(afterSynthesis(fraction)));
      at++;
    }
    tell(0);
  });
