import trivium from '../../../examples/trivium.sv?raw';
import type { DesignSource } from '../source/source';

export const TRIVIUM: DesignSource = { files: { 'trivium.sv': trivium }, parameters: {}, algorithm: 'trivium' };
