// An error loses its class and its fields on the way out of a worker. These carry them across.

import { InputError, messageOf } from '../base/errors';
import { type Diagnostic, RtlError } from './source/diagnostic';

export type Outcome<Result> =
  | { readonly result: Result }
  | { readonly diagnostics: readonly Diagnostic[] }
  | { readonly field: string; readonly reason: string }
  | { readonly crash: string };

export async function outcomeOf<Result>(work: () => Promise<Result>): Promise<Outcome<Result>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof RtlError) return { diagnostics: error.diagnostics };
    return error instanceof InputError ? { field: error.field, reason: error.reason } : { crash: messageOf(error) };
  }
}

export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if ('result' in outcome) return outcome.result;
  if ('diagnostics' in outcome) throw new RtlError(outcome.diagnostics);
  throw 'crash' in outcome ? new Error(outcome.crash) : new InputError(outcome.field, outcome.reason);
}
