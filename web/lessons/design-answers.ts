// A design as the text of an answer. It holds what the student made, and nothing that the task decides.

import * as v from 'valibot';
import { InputError } from '../base/errors';
import { parseSaved } from '../formats/versioned';
import { type Placement, placementSchema } from '../workshop/cuts/placement';
import { type DesignSource, sourceSchema } from '../workshop/source/source';

function read<T>(schema: v.GenericSchema<unknown, T>, answer: string, what: string): T {
  try {
    return parseSaved(schema, JSON.parse(answer), 'answer');
  } catch {
    throw new InputError('answer', `it is not ${what} as Cipherscope saves one`);
  }
}

const rtlSchema = v.omit(sourceSchema, ['algorithm']);

export const writeRtlAnswer = ({ files, top, parameters }: DesignSource): string =>
  JSON.stringify({ files, top, parameters });

/** The algorithm is the task's, whatever the student chose in the Workshop. Throws InputError. */
export const readRtlAnswer = (answer: string, { algorithm }: Pick<DesignSource, 'algorithm'>): DesignSource => ({
  ...read(rtlSchema, answer, 'a design'),
  algorithm,
});

export const writeCutsAnswer = (placement: Placement): string => JSON.stringify(v.parse(placementSchema, placement));

/** Throws InputError. */
export const readCutsAnswer = (answer: string): Placement => read(placementSchema, answer, 'a set of cuts');
