import { plural } from '../../base/wording';
import { bankOf, type Ring, stageCount } from '../../kit/ring/ring';
import { say, term } from '../../kit/sentence';
import { wordIn } from '../../kit/slices';
import type { Equation, Phrase } from '../../model/bench-view';
import { subscript } from '../../model/drawing';
import { matrixSignal, partOfStep, QUARTER_STEPS, quarterWord, sumSignal } from './signals';

const K0 = term('k₀', { signal: 'key_q', width: 128 });
const K1 = term('k₁', { signal: 'initial_state', lsb: 11 * 32, width: 128 });

function stepEquation(ring: Ring, step: number): Equation {
  const { into, chained, other, rotation } = QUARTER_STEPS[step];
  const part = partOfStep(ring, step);
  const place = { position: 0, part, column: 0 };
  const y = (n: number): Phrase => term(`y${subscript(n)}`, quarterWord(ring, place, 'source', n));
  const z = (n: number): Phrase => term(`z${subscript(n)}`, quarterWord(ring, place, 'result', n));
  const [left, right] = [step === 0 ? y(chained) : z(chained), step > 1 ? z(other) : y(other)];
  const followsCut = step > 0 && partOfStep(ring, step - 1) < part;
  return {
    stage: ring.clocked ? `stage ${part + 1}` : 'round 1',
    terms: say`${z(into)} = ${y(into)} ⊕ ((${left} ${term('+', sumSignal(ring, place, into))} ${right}) <<< ${rotation})`,
    note: followsCut
      ? `The operands come from bank ${part}, so this is another block than in stage ${part}.`
      : undefined,
  };
}

function roundEquation(ring: Ring): Equation {
  const next = term('next', ring.resultSignal(0));
  const state = term('state', matrixSignal(ring, { position: 0, part: 0 }, 'source'));
  if (ring.folding) {
    return {
      stage: 'every cycle',
      terms: say`${next} = move(${state}, with z in place of y), transposed in every fourth cycle`,
      note: 'y is always the first column of the register. Moving every word one place up and to the left brings the next column there, and transposing turns rows into columns. The drawing undoes both.',
    };
  }
  const delay = ring.parts ? ` The two sides are ${plural(ring.roundStages - 1, 'cycle')} apart.` : '';
  return {
    stage: 'every round',
    terms: say`${next} = transpose(columnround(${state}))`,
    note: `The specification alternates column and row rounds. A row round is a column round of the transposed matrix, and transposing is only wiring, so one circuit serves as both.${delay}`,
  };
}

/** The terms of the quarter round are those of the first one in hardware. */
export function salsa20Equations(ring: Ring): Equation[] {
  const finished = ring.clocked ? bankOf(ring, stageCount(ring) - 1) : ring.resultSignal(ring.hardwareRounds - 1);
  return [
    {
      stage: 'input',
      terms: say`${term('x', 'initial_state')} = (σ₀, ${K0}, σ₁, ${term('nonce', 'nonce_q')}, ${term('counter', 'counter_q')}, σ₂, ${K1}, σ₃)`,
      note: 'σ spells "expand 32-byte k". A 16-byte key is used twice, with "expand 16-byte k".',
    },
    ...QUARTER_STEPS.map((_, step) => stepEquation(ring, step)),
    roundEquation(ring),
    {
      stage: 'output',
      terms: say`${term('keystream₀', wordIn('out_data_o', 0))} = ${term('doubleround¹⁰(x)₀', wordIn(finished, 0))} + ${term('x₀', wordIn('addend', 0))}, and so for all 16 words`,
      note: ring.clocked
        ? 'By now the counter at the input has moved on, so x is made again from a second counter.'
        : undefined,
    },
  ];
}
