import { type Ring, stageOfRound } from '../../kit/ring/ring';
import { say, term } from '../../kit/sentence';
import type { Equation } from '../../model/bench-view';
import { foldedRound, wholeRound } from './round-values';
import { KEY_REGISTER, partOfStep, SBOX_STEPS } from './signals';

const AFTER_SBOXES = SBOX_STEPS.length + 1;

function foldingNote({ folds }: Ring): string | undefined {
  if (folds === 4) return 'One column in each cycle.';
  return folds > 1 ? 'One column in every fourth cycle, once its bytes have all been through the S-box.' : undefined;
}

/** The terms are those of the first round in hardware. */
export function aesEquations(ring: Ring): Equation[] {
  const { subBytes, subWord, signals } = ring.folding ? foldedRound(ring.folds, 0) : wholeRound(0);
  const at = (step: number): string =>
    ring.clocked ? `stage ${stageOfRound(ring, 0, partOfStep(ring, step)) + 1}` : 'round 1';
  const [mapped, normed, inverted, multiplied] = SBOX_STEPS.map(({ result }) => `${subBytes.path}.${result}`);
  const [substituted, shifted] = [term('S(x)', subBytes.output), term('ShiftRows', signals.shifted)];
  const [mixed, temp] = [term('MixColumns', signals.mixed), term('temp', signals.temp)];
  return [
    {
      stage: 'input',
      terms: say`${term('state', 'first_state')} = ${term('in', 'plaintext')} ⊕ ${term('key', KEY_REGISTER)}`,
      note: 'The first AddRoundKey is on the way in, and takes no cycle.',
    },
    {
      stage: at(1),
      terms: say`${term('(a, b)', mapped)} = map(${term('x', subBytes.input)})`,
      note: `SubBytes is this line and the next four, for each byte x, ${subBytes.bytes} at a time. Nibbles are in GF(2⁴), modulo z⁴ + z + 1, and x = a·{a3} + b·{a2}.`,
    },
    { stage: at(2), terms: say`${term('d', normed)} = a·b + ν·(a + b)², where ν = z³ + z` },
    { stage: at(3), terms: say`${term('d⁻¹', inverted)} = 1/d, or 0 if d = 0` },
    { stage: at(4), terms: say`${term('(a′, b′)', multiplied)} = (b·d⁻¹, a·d⁻¹), which is 1/x` },
    {
      stage: at(5),
      terms: say`${substituted} = affine(map⁻¹(a′, b′))`,
      note: 'The two maps are multiplied into one matrix.',
    },
    {
      stage: at(AFTER_SBOXES),
      terms: say`${shifted}: s′[r, c] = s[r, (c + r) mod 4]`,
      note: ring.folding ? 'The hardware does this before SubBytes, in a round’s first cycle.' : 'Only wires.',
    },
    {
      stage: at(AFTER_SBOXES),
      terms: say`${mixed}: s′[r, c] = 02·s[r, c] ⊕ 03·s[r+1, c] ⊕ s[r+2, c] ⊕ s[r+3, c]`,
      note: ['Round 10 leaves it out.', foldingNote(ring)].filter(Boolean).join(' '),
    },
    {
      stage: at(AFTER_SBOXES),
      terms: say`${term('state', signals.result)} = ${mixed} ⊕ ${term('round key', signals.roundKey)}`,
    },
    {
      stage: 'key step',
      terms: say`${temp} = ${term('SubWord', subWord.output)}(${term('RotWord', subWord.input)}(wᵢ₋₁)) ⊕ ${term('Rcon', signals.rcon)}`,
      note: ring.parts && 'Its S-boxes are cut where the round’s are, so the round key is ready when its block is.',
    },
    {
      stage: 'key step',
      terms: say`${term('wᵢ', signals.roundKey)} = wᵢ₋₄ ⊕ ${temp} if i mod 4 = 0, and otherwise wᵢ₋₄ ⊕ wᵢ₋₁`,
      note: 'No round key is stored in advance: each block carries its latest one along.',
    },
  ];
}
