// The ways to arrange a computation in hardware, and what gets in their way.
import type { Entry } from './term';

export const ARCHITECTURE_TERMS: readonly Entry[] = [
  {
    name: 'architecture',
    meaning:
      'The way that a computation is laid out in hardware: how much of it is built, and where the registers go. It changes speed, area and energy, but never the output.',
  },
  {
    name: 'design point',
    meaning:
      'One particular way to build a core, with all its parameters chosen. It has one clock and one area, and so is a point on a plot.',
  },
  {
    name: 'design space',
    meaning: 'All the ways in which something could be built, seen as points on a plot of what each costs and gives.',
  },
  {
    name: 'iterative',
    also: ['basic iterative'],
    meaning:
      'Built as one round of logic and one register. A block passes through that same logic again and again, a round in each cycle.',
  },
  {
    name: 'ring',
    also: ['lap'],
    notIn: ['plot rings'],
    meaning: 'Stages joined in a loop. A block goes round it, lap after lap, until it has had all its rounds.',
  },
  {
    name: 'pipeline',
    also: ['pipelining', 'pipelined'],
    meaning:
      'Logic divided by registers into stages that work on different items at the same time, like an assembly line. Shorter stages allow a faster clock, but each item takes more cycles to get through.',
  },
  {
    name: 'stage',
    also: ['pipeline stage', 'clock stage'],
    meaning:
      'The logic between one register of a pipeline and the next. An item spends one cycle in each stage, and the slowest stage sets the clock.',
  },
  {
    name: 'outer-round pipelining',
    also: ['outer-round'],
    meaning:
      'Several rounds in hardware, with registers between whole rounds. Each stage can hold a block of its own, so throughput and area grow together.',
  },
  {
    name: 'inner-round pipelining',
    also: ['inner-round'],
    meaning:
      'Registers inside a round, which cut it into shorter stages. The clock gets faster for little more area, but each round takes several cycles.',
  },
  {
    name: 'mixed pipelining',
    meaning: 'Registers both between the rounds and inside them. It gives the most throughput, for the most area.',
  },
  {
    name: 'unrolling',
    also: ['loop unrolling', 'unroll', 'unrolled'],
    meaning:
      'Building several rounds or steps one after another, so that one cycle does them all. It takes fewer cycles, but more area and usually a longer period.',
  },
  {
    name: 'folding',
    also: ['folded'],
    meaning:
      'Building only a part of a round, such as 4 of AES’s 16 S-boxes, and using it several times over. It saves area, and costs several cycles for each round.',
  },
  {
    name: 'cut',
    also: ['uncut'],
    notIn: ['cut short', 'cut off'],
    meaning:
      'A line across some logic, with a register on every wire that it crosses. Each cut makes one more stage of a pipeline.',
  },
  {
    name: 'feedback',
    also: ['feedback loop'],
    meaning:
      'A result that is needed to compute the next one. Registers alone cannot speed such a loop up, since each step has to wait for the one before.',
  },
  {
    name: 'hazard',
    also: ['data hazard', 'structural hazard'],
    meaning:
      'A clash between steps that overlap in a pipeline. In a data hazard, one needs a value that another has not yet written. In a structural hazard, two need the same part, such as a RAM’s port.',
  },
  {
    name: 'forwarding',
    also: ['forwarding path', 'forwarded', 'bypass', 'bypassed'],
    meaning:
      'Passing a new value straight to the stage that needs it, without waiting for it to be written and read back. It cures a data hazard without losing a cycle.',
  },
  {
    name: 'stall',
    also: ['stalled'],
    meaning: 'A cycle in which a stage keeps what it has instead of passing it on, because it must wait for something.',
  },
  { name: 'bubble', meaning: 'An empty place that moves through a pipeline, where no item entered.' },
  {
    name: 'drain',
    also: ['draining'],
    meaning:
      'A pipeline drains when nothing new enters and its last items move out. As while it fills, some stages are then idle.',
  },
  { name: 'back-pressure', meaning: 'The receiver is not ready for the output, so the core has to hold it and wait.' },
  {
    name: 'interleaving',
    also: ['interleave', 'interleaved'],
    meaning:
      'Taking turns between independent messages, so that a pipeline has other work while one message waits for its last block.',
  },
  {
    name: 'pipeline chart',
    meaning: 'A table of what each stage holds in each cycle. An item that moves on in every cycle draws a diagonal.',
  },
  {
    name: 'integration',
    meaning:
      'Building one core for several ciphers, which share the parts that they have in common. It can save area, but the multiplexers that choose between them may slow the clock.',
  },
  {
    name: 'instruction',
    meaning: 'One step of a program: a word that tells a programmable core what to do in a cycle.',
  },
  {
    name: 'nop',
    meaning: 'An instruction that does nothing. It lets a cycle pass, so that an earlier result is ready in time.',
  },
  {
    name: 'cluster',
    meaning:
      'One of CoARX’s four processing units. Each has registers, an adder, a rotator, an XOR and a RAM, and can read registers of the other three.',
  },
  { name: 'mesh', meaning: 'The fixed links over which CoARX’s clusters read each other’s registers.' },
  {
    name: 'fault',
    also: ['flip', 'flipped'],
    notIn: ['ranking flips'],
    meaning:
      'A bit that takes the wrong value, through radiation, a disturbed supply or an attacker’s doing. Here you cause one by flipping a bit of a register or a RAM.',
  },
  {
    name: 'fault attack',
    meaning: 'Causing faults in a cipher on purpose, and working out the key from how the output changes.',
  },
  {
    name: 'fault campaign',
    also: ['campaign'],
    meaning:
      'Running one job many times, with a different bit flipped each time, to count the faults that are detected, harmless or silently wrong.',
  },
  { name: 'clean run', meaning: 'The same job with no bit flipped, against which a faulty run is compared.' },
  {
    name: 'silently wrong',
    meaning: 'The worst outcome of a fault: the output is wrong, late or cut short, and the core has raised no alarm.',
  },
  {
    name: 'shadow',
    meaning:
      'A second copy of some registers, which is compared with the first in every cycle. If they differ, a fault has struck one of them.',
  },
];
