import type { Assembler } from '../../../assembler';
import { arrangementOf } from '../points';
import { examples } from '../programs';
import { assemble } from './assemble';
import { disassembleWord } from './disassemble';
import { VOCABULARY } from './vocabulary';

export const assembler: Assembler = {
  assemble,
  disassemble: (word, point, address) => disassembleWord(word, arrangementOf(point), address),
  examples,
  vocabulary: () => VOCABULARY,
  commentMarks: ['#', '//'],
};
