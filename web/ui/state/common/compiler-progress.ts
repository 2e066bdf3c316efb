import type { CompilerStatus } from '../../platform/compiler/compiler';

export interface Progress {
  readonly text: string;
  readonly fraction?: number;
}

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function describeCompiler({ stage, loadedBytes = 0, totalBytes }: CompilerStatus): Progress | undefined {
  if (stage === 'starting') return { text: 'Starting the compiler…' };
  if (stage === 'preparing') return { text: 'The server is preparing the compiler, which takes a minute, once only…' };
  if (stage !== 'downloading') return undefined;
  const amount = totalBytes ? `: ${megabytes(loadedBytes)} of ${megabytes(totalBytes)} MB` : '…';
  return { text: `Downloading the compiler, once only${amount}`, fraction: totalBytes && loadedBytes / totalBytes };
}
