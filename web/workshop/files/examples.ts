// The RTL that ships to start from, by the ids that addresses and lessons use. Its text is in example-sources.ts.

import type { DesignSource } from '../source/source';

export interface Example extends Pick<DesignSource, 'top' | 'algorithm'> {
  readonly files: readonly string[];
}

/** One with no algorithm is a function to cut. */
export const EXAMPLES: ReadonlyMap<string, Example> = new Map([
  ['trivium', { files: ['trivium.sv'], algorithm: 'trivium' }],
  ['salsa20-quarter-round', { files: ['salsa20_pkg.sv', 'salsa20_quarter_round.sv'], top: 'salsa20_quarter_round' }],
  ['aes-round', { files: ['aes_pkg.sv', 'aes_one_round.sv'], top: 'aes_one_round' }],
  ['zuc-feedback-sum', { files: ['zuc_feedback_sum.sv'], top: 'zuc_feedback_sum' }],
]);

export const FUNCTION_IDS: readonly string[] = [...EXAMPLES].flatMap(([id, { algorithm }]) => (algorithm ? [] : id));

/** `texts` are by file name. A file that they lack is empty. */
export function sourceOfExample(id: string, texts: Readonly<Record<string, string>>): DesignSource {
  const { files, ...rest } = EXAMPLES.get(id) ?? { files: [] };
  return { files: Object.fromEntries(files.map((name) => [name, texts[name] ?? ''])), ...rest, parameters: {} };
}
