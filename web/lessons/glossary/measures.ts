// What is measured, in which units, and where a figure comes from.
import type { Entry } from './term';

export const MEASURE_TERMS: readonly Entry[] = [
  {
    name: 'throughput',
    also: ['Gbit/s', 'Mbit/s'],
    meaning:
      'How much data a design gets through in a second: its bits per cycle times its clock. One Gbit/s is a thousand million bits a second, or 1,000 Mbit/s.',
  },
  {
    name: 'bits per cycle',
    also: ['bits/cycle', 'bits a cycle', 'peak rate'],
    meaning:
      'How much output a design gives in an average cycle, once it is in full flow. It follows from the architecture, whatever the clock.',
  },
  {
    name: 'latency',
    also: ['latencies'],
    meaning:
      'How long one item takes from going in to coming out, in cycles or in time. A pipeline raises throughput, but does not shorten latency.',
  },
  {
    name: 'first output',
    meaning: 'The running cycle in which the first result appears. It counts the set-up as well as the latency.',
  },
  {
    name: 'running cycle',
    meaning:
      'A cycle between a core’s start and the end of its work, numbered from 1. The cycles in which the host loads the core are not among them.',
  },
  {
    name: 'host cycle',
    also: ['host’s cycle'],
    meaning:
      'A cycle in which the core is not running, while the host writes its key, tables or program, or reads its results.',
  },
  {
    name: 'steady state',
    meaning:
      'The stretch of a long message after the set-up, when the pipeline is full and output comes at an even rate.',
  },
  { name: 'utilisation', meaning: 'The share of cycles in which a part does useful work.' },
  {
    name: 'period',
    also: ['clock period'],
    meaning:
      'The length of one cycle. It can be no shorter than the critical path, and the clock is one divided by it: 2 ns gives 500 MHz.',
  },
  {
    name: 'critical path',
    also: ['longest path', 'slowest path'],
    meaning:
      'The slowest route through logic from one register to the next. The clock must wait for it, so it sets the speed of the whole design.',
  },
  { name: 'delay', meaning: 'The time that a gate, or a path of gates, takes to answer a change at its input.' },
  {
    name: 'set-up time',
    notIn: ['no set-up time'],
    meaning: 'How long before a clock edge a flip-flop’s input must be steady, if it is to be stored safely.',
  },
  {
    name: 'clock to output',
    also: ['clock-to-output'],
    meaning: 'How long after a clock edge a flip-flop takes to show its new value.',
  },
  {
    name: 'register overhead',
    meaning:
      'The part of each period that the registers take: clock to output plus set-up time. Cutting the logic never shortens it, which is why more stages stop paying.',
  },
  {
    name: 'held key',
    also: ['key-settling time', 'key settling'],
    meaning:
      'A key that does not change during a run. Logic that depends on it alone may take several cycles to settle, once, and so does not limit the clock.',
  },
  { name: 'MHz', also: ['GHz'], meaning: 'Megahertz: a million clock cycles a second. A GHz is a thousand MHz.' },
  {
    name: 'ns',
    also: ['nanosecond'],
    meaning: 'Nanosecond: a thousand-millionth of a second, which is one cycle of a 1,000 MHz clock.',
  },
  {
    name: 'area',
    meaning:
      'How much of a chip a design takes up, and so roughly what it costs to make. It is given in gate equivalents, or on an FPGA in slices or LUTs.',
  },
  {
    name: 'kGE',
    also: ['GE', 'gate equivalent'],
    meaning:
      'A gate equivalent (GE) is the area of one two-input NAND gate, and a kGE is a thousand of them. The unit lets areas be compared, roughly, between technologies.',
  },
  {
    name: 'LUT',
    meaning:
      'Look-up table: an FPGA’s unit of logic, which can be set to any function of a few bits, usually four or six.',
  },
  {
    name: 'slice',
    also: ['CLB'],
    notIn: ['slice of', 'bit slice'],
    meaning:
      'A group of a few LUTs and flip-flops in an FPGA, and the usual unit of area there. A CLB is a group of slices. Their sizes differ between families of FPGA, so counts compare only within one.',
  },
  {
    name: 'throughput per area',
    also: ['per area'],
    meaning:
      'Throughput divided by area: how much speed each gate buys. Two copies of a design have twice the throughput, but the same throughput per area.',
  },
  {
    name: 'technology',
    also: ['technologies', 'nm'],
    meaning:
      'The process in which a chip is made, named by a size in nanometres (nm), or else the family of an FPGA. Smaller is usually faster, so clocks compare fairly only within one technology.',
  },
  {
    name: 'cell library',
    meaning:
      'The gates and flip-flops that a technology offers, with the area, delay and energy of each. Synthesis builds a design from them.',
  },
  {
    name: 'synthesis',
    also: ['synthesise', 'synthesised', 'synthesising'],
    meaning:
      'Turning RTL into a netlist of gates from a cell library. A figure marked synthesised, such as a clock or an area, is worked out from those gates, and not measured on a chip.',
  },
  { name: 'Yosys', meaning: 'The open-source tool that reads and synthesises the RTL here.' },
  {
    name: 'layout',
    also: ['before layout'],
    meaning:
      'Placing a netlist’s gates on a chip and drawing the wires between them. Figures from before layout leave out the wires’ delay, so a real chip would be somewhat slower.',
  },
  {
    name: 'mapper’s noise',
    meaning:
      'The mapper is the part of synthesis that picks the gates. Given the same logic in another order, it picks slightly differently, so a small change in clock or area may mean nothing.',
  },
  {
    name: 'simulated',
    also: ['simulation', 'simulator'],
    meaning:
      'Found by running the RTL on a computer, cycle by cycle. Simulation gives exact values and counts of cycles, but no clock speed or area.',
  },
  {
    name: 'estimated',
    meaning:
      'Worked out from a model, and good for comparing designs rather than as an exact value. Energy is estimated from how often the gates switch, and a cut’s period by adding up the delays of its operations.',
  },
  {
    name: 'published',
    also: ['quoted only'],
    notIn: ['published vector', 'published test vector', 'published paper'],
    meaning:
      'Taken from a paper, which measured its authors’ own design in their own technology. Quoted only means that nothing here checks it.',
  },
  {
    name: 'energy',
    also: ['energy per bit', 'pJ/bit', 'pJ', 'nJ'],
    meaning:
      'What a job draws from the supply, spent each time that a wire changes between 0 and 1. It is given in picojoules (pJ, a million-millionth of a joule) for each bit of output. An nJ is a thousand pJ.',
  },
  {
    name: 'power',
    also: ['mW'],
    notIn: ['power of', 'powers of'],
    meaning:
      'Energy spent in a second: energy per bit times throughput, in milliwatts (mW). Power decides how hot a chip runs, and energy how long a battery lasts.',
  },
  {
    name: 'glitch',
    also: ['glitches'],
    meaning:
      'A needless change on a wire, made when a gate’s inputs arrive at different times. It is over before the clock edge and harms no result, but wastes energy. Glitches multiply along deep logic, and stop at a register.',
  },
  { name: 'transition', meaning: 'One change of a wire from 0 to 1 or back. Each costs a little energy.' },
  {
    name: 'clock gating',
    also: ['gateable'],
    meaning: 'Stopping the clock of registers that have nothing new to store, to save the energy of their ticks.',
  },
  {
    name: 'leakage',
    meaning:
      'The current that trickles through a chip’s transistors even when nothing switches. The estimates here leave it out.',
  },
  {
    name: 'clock tree',
    meaning:
      'The wires and gates that bring the clock to every flip-flop of a chip. They use much energy, which the estimates here leave out.',
  },
  {
    name: 'Pareto front',
    also: ['Pareto'],
    meaning:
      'The designs that no other beats on one axis without losing on the other. Any design off the front has a rival that is at least as good on both.',
  },
  {
    name: 'sweep',
    meaning: 'Building a design once for each of several values of a parameter, to see how its figures change.',
  },
];
