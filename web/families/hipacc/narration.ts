import type { Values } from '../../engine/signals';
import { writeAddress } from '../../formats/integers';
import { hexIn, say, term } from '../../kit/sentence';
import type { Phrase, Scene } from '../../model/bench-view';
import { ADDRESS } from './driver';
import { heldItem, itemIn, modeOf } from './pipeline';
import { SHADOWED_CELLS, type Stage, shadowWire, stepWire, tapOf, type Variant } from './variant';

export const [KEY, IV] = [term('key', 'key_q'), term('IV', 'iv_q')];

const stepsIn = ({ steps }: Variant, now: Values, stage: Stage): Phrase[] =>
  [itemIn(now, stage), steps > 1 ? itemIn(now, stage, 1) : null].flatMap((item, lane) =>
    item ? [...(lane ? [' and '] : []), { item }] : [],
  );

const fsmWord = ({ zuc }: Variant): Phrase => term(zuc ? 'W' : 'F', stepWire('fsm_word'));

export function narrateHost({ zuc }: Pick<Variant, 'zuc'>, now: Values): Phrase[] {
  if (!now.flag('host_we_i')) return ['The core waits for the host.'];
  const address = now.number('host_addr_i');
  const row = `row ${writeAddress(address % 256)}`;
  if (address >= ADDRESS.sboxes)
    return [`The host writes ${row} of the S-box RAMs; the tables stay until the cipher changes.`];
  if (address >= ADDRESS.alpha)
    return [`The host writes ${row} of the MULα and DIVα tables, which only SNOW 3G needs.`];
  if (address === ADDRESS.cipher) return [`The host selects ${zuc ? 'ZUC' : 'SNOW 3G'}.`];
  return [`The host writes the ${address % 2 ? 'second' : 'first'} half of the `, address < ADDRESS.iv ? KEY : IV, '.'];
}

function narrateLoad(variant: Variant): Phrase[] {
  const rotation = tapOf(variant, 0, variant.stages[0]);
  return say`At this clock edge the ${KEY} and ${IV} fill the LFSR and the FSM is cleared. s0 lands in cell ${rotation}, not cell 0: the LFSR will rotate into place while the pipeline fills.`;
}

function narratePriming(variant: Variant, now: Values): Phrase[] {
  const rotating = 'Stage 3 is still empty, so the LFSR only rotates.';
  const [first, second] = [stepsIn(variant, now, 1), stepsIn(variant, now, 2)];
  if (itemIn(now, 2)) {
    const work = variant.zuc
      ? say` by adding s13, while stage 1 starts on ${first}`
      : say`, taking s0 from cell ${tapOf(variant, 0, 2)} and looking up MULα and DIVα`;
    return say`${rotating} Stage 2 prepares the feedback of ${second}${work}.`;
  }
  if (!variant.zuc)
    return say`${rotating} SNOW 3G has no work for stage 1, but it shares the pipeline of ZUC and so waits a cycle.`;
  const [s0, s4, s10] = [0, 4, 10].map((index) => tapOf(variant, index, 1));
  return say`${rotating} Stage 1 starts on ${first}, whose s0, s4 and s10 are now in cells ${s0}, ${s4} and ${s10}.`;
}

function narrateEarlyStages(variant: Variant, now: Values): Phrase[] {
  const [first, second] = [stepsIn(variant, now, 1), stepsIn(variant, now, 2)];
  if (!variant.zuc) return say`stage 2 looks up MULα and DIVα for ${second}`;
  if (variant.steps > 1) return say`stage 1 already sums the first terms for ${first}`;
  return say`stage 2 adds s13 for ${second} and stage 1 sums the first four terms for ${first}`;
}

function narrateDiscard(variant: Variant, now: Values): Phrase[] {
  const second = variant.steps > 1 ? itemIn(now, 3, 1) : null;
  const rest = second
    ? say`The second step already gives ${{ item: second }}, which is held until it has a partner.`
    : say`${stepsIn(variant, now, 2)} is one stage behind it.`;
  return say`Initialisation is over, so ${fsmWord(variant)} is no longer fed back. The specification discards the word of this step. ${rest}`;
}

function narrateKeystream(variant: Variant, now: Values): Phrase[] {
  const [first, second, held] = [itemIn(now, 3), itemIn(now, 3, 1), heldItem(now)];
  const third = stepsIn(variant, now, 3);
  if (!now.flag('advance'))
    return say`The host is not ready, so every stage stands still, the FSM keeps its state and stage 3 holds ${third}.`;
  if (variant.steps > 1 && first && second && held)
    return say`Stage 3 chains two steps. ${{ item: first }} leaves with ${{ item: held }}, held from the last cycle, and ${{ item: second }} waits its turn: 64 bits a cycle, but the second step cannot start until the first has its s15 and its FSM state.`;
  const word = hexIn(now)(stepWire('keystream_o'));
  return say`Stage 3 emits ${third} = ${word} and writes the new s15, while ${narrateEarlyStages(variant, now)}: ${variant.zuc ? 'three' : 'two'} steps in flight, one word out per cycle.`;
}

function narrateFault(now: Values): Phrase[] {
  const index = SHADOWED_CELLS.find((cell) => now.flag(shadowWire('differs'), cell));
  if (index === undefined)
    return say`The ${term('fault flag', shadowWire('fault_q'))} is set, so the core withholds its output until it is started again.`;
  const cell = term(`Cell ${index}`, { signal: 'lfsr_q', index });
  const shadow = term('shadow', { signal: shadowWire('shadow_q'), index });
  return say`${cell} differs from its ${shadow}. The core cannot tell which is right, so it raises the fault and withholds its output from this very cycle.`;
}

export function narrate(variant: Variant, { now }: Scene): Phrase[] {
  if (variant.shadow && now.flag('fault_o')) return narrateFault(now);
  switch (modeOf(now)) {
    case 'load':
      return now.flag('start_i') ? narrateLoad(variant) : narrateHost(variant, now);
    case 'prime':
      return narratePriming(variant, now);
    case 'initialise':
      return say`Stage 3 finishes ${stepsIn(variant, now, 3)} of 32: ${fsmWord(variant)} goes back into the new s15 and nothing is output. Meanwhile ${narrateEarlyStages(variant, now)}.`;
    case 'discard':
      return narrateDiscard(variant, now);
    case 'keystream':
      return narrateKeystream(variant, now);
  }
}
