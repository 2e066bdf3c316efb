import type { Assembler } from '../../../assembler';
import { examples } from '../programs';
import { assemble } from './assemble';
import { VOCABULARY } from './vocabulary';

export const assembler: Assembler = { assemble, examples, vocabulary: () => VOCABULARY, commentMarks: ['#', '//'] };
