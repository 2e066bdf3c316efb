import { browserCompiler } from '../platform/compiler/browser-compiler';
import type { Compiler } from '../platform/compiler/compiler';
import workerUrl from './compiler.worker?worker&url';

export const startCompiler = (): Compiler => browserCompiler(workerUrl);
