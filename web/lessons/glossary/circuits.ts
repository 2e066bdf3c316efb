// What a circuit is made of, and how it is described.
import type { Entry } from './term';

export const CIRCUIT_TERMS: readonly Entry[] = [
  {
    name: 'bit',
    notIn: ['a bit of a', 'a bit more', 'a bit less'],
    meaning: 'The smallest piece of information: a 0 or a 1. One wire carries one bit.',
  },
  { name: 'byte', meaning: 'Eight bits, written as two hex digits.' },
  {
    name: 'word',
    notIn: ['in words', 'own words', 'other words', 'few words'],
    meaning:
      'A group of bits that is stored and worked on as one number. The ciphers here mostly use words of 32 or 64 bits.',
  },
  {
    name: 'hex',
    also: ['hexadecimal'],
    meaning:
      'A way to write numbers with sixteen digits, 0 to 9 and a to f. Each digit stands for four bits, so ff is a byte of all ones.',
  },
  {
    name: 'least significant',
    also: ['most significant'],
    meaning:
      'The least significant bit of a number is the one worth 1, called bit 0. The most significant is the one worth most.',
  },
  {
    name: 'byte order',
    also: ['big-endian', 'little-endian'],
    meaning:
      'The order in which a word’s bytes are written down. Big-endian starts with the most significant byte, as we write numbers, and little-endian with the least.',
  },
  {
    name: 'gate',
    also: ['logic gate', 'NAND'],
    meaning:
      'The smallest part of a digital circuit, which makes one output bit from a few input bits. A NAND gate, for example, gives 0 only when all its inputs are 1. Every gate takes some area, time and energy.',
  },
  {
    name: 'logic',
    also: ['combinational logic', 'combinational'],
    meaning:
      'Gates with no memory, also called combinational logic. Its outputs depend only on its present inputs, and follow them after a delay.',
  },
  {
    name: 'XOR',
    also: ['XORed', 'XORing', 'xor', 'exclusive or'],
    meaning:
      'Exclusive or, written ⊕: a bit of the result is 1 where the two inputs differ. XORing with the same value twice gives back what you started with.',
  },
  {
    name: 'adder',
    meaning:
      'Logic that adds two numbers. It is slower than an XOR, since a carry may have to pass from the lowest bit to the highest.',
  },
  {
    name: 'carry',
    also: ['carry chain'],
    notIn: [
      'carry the',
      'carry a',
      'carry it',
      'carry its',
      'carry their',
      'carry on',
      'carry over',
      'can carry',
      'must carry',
      'to carry',
      'wires carry',
    ],
    meaning:
      'When a column of a sum overflows, it carries a 1 into the next column. That may overflow in turn, so the top bit of a sum can depend on all the bits below.',
  },
  {
    name: 'rotation',
    also: ['rotator', 'barrel rotator'],
    meaning:
      'Moving a word’s bits along, with those that fall off one end coming back at the other. A fixed rotation is only wiring. One by a chosen amount needs layers of multiplexers, called a barrel rotator.',
  },
  {
    name: 'multiplexer',
    also: ['mux', 'muxes'],
    meaning: 'A switch made of gates: it passes on one of several inputs, and a control signal says which.',
  },
  { name: 'comparator', meaning: 'Logic that says whether two values are equal.' },
  {
    name: 'wire',
    meaning:
      'A connection that carries a value from one part of a circuit to others. Unlike a register, it remembers nothing.',
  },
  { name: 'signal', meaning: 'Any named wire or register of a design, of one bit or many.' },
  {
    name: 'clock',
    also: ['clocked'],
    meaning:
      'A signal that ticks at a steady rate and tells every register when to take its next value. As a figure, it is the most ticks a second that a design can keep up with. “One clock” means one tick.',
  },
  {
    name: 'clock edge',
    also: ['rising edge', 'falling edge'],
    meaning:
      'The instant at which the clock changes. Registers here take their new values at the rising edge, from 0 to 1, all at once.',
  },
  {
    name: 'cycle',
    also: ['clock cycle'],
    meaning:
      'The time from one tick of the clock to the next. In a cycle, values leave the registers, pass through the logic and arrive ready for the next tick.',
  },
  {
    name: 'flip-flop',
    meaning:
      'A circuit that stores one bit. At each clock edge it takes the value at its input, and holds it until the next.',
  },
  {
    name: 'register',
    also: ['register bank', 'bank', 'registered'],
    meaning:
      'A row of flip-flops that holds a value from one clock edge to the next. Registers are where a circuit remembers things; those that end one stage are called a bank.',
  },
  {
    name: 'enable',
    notIn: ['to enable'],
    meaning:
      'An input of a register that says whether to take a new value at the next clock edge. While it is 0, the register keeps what it has.',
  },
  {
    name: 'sequential',
    meaning: 'Able to remember, unlike combinational logic. A design’s sequential area is that of its flip-flops.',
  },
  {
    name: 'shift register',
    meaning:
      'A chain of registers in which each hands its value to the next at every step. A new value enters at one end, and the oldest drops out at the other.',
  },
  {
    name: 'latch',
    also: ['latches'],
    meaning:
      'A store that follows its input for as long as it is enabled, instead of at a clock edge. In RTL it usually comes by mistake, from logic that leaves a signal unassigned in some case.',
  },
  {
    name: 'asynchronous reset',
    also: ['active-low reset', 'synchronous reset'],
    meaning:
      'A reset puts registers into a known state. A synchronous one acts at a clock edge, and an asynchronous one at once. Active-low means that 0 resets.',
  },
  {
    name: 'RAM',
    also: ['dual-port'],
    meaning:
      'Random-access memory: a table of words, each read or written by its address. It is smaller than as many registers, but reaches only one word a cycle through each port. A dual-port RAM has two.',
  },
  {
    name: 'port',
    also: ['RAM port'],
    meaning:
      'A way in or out. A module’s ports are its inputs and outputs; a RAM’s port makes one read or write in a cycle.',
  },
  {
    name: 'hard macro',
    also: ['macro'],
    meaning:
      'A ready-made piece of a chip. In HiPAcc-LTE it means tables that are fixed in the circuit, instead of loaded into RAM.',
  },
  {
    name: 'datapath',
    meaning: 'The registers and logic that the data passes through, as opposed to the control that steers it.',
  },
  {
    name: 'core',
    also: ['accelerator'],
    meaning:
      'A piece of hardware that does one job, such as running a cipher, as a part of a larger chip. It is also called an accelerator, since it does the job faster than a program would.',
  },
  {
    name: 'host',
    also: ['driver'],
    meaning:
      'The processor that uses a core. Its program, the driver, loads the key, starts the core, sends the input and collects the output. Here it is simulated along with the core.',
  },
  {
    name: 'socket',
    also: ['simple socket'],
    meaning:
      'The fixed set of ports by which a core here meets its host: clock, reset, start, and data in and out. The simple socket is a smaller set, for designs of your own.',
  },
  {
    name: 'handshake',
    also: ['valid bit'],
    meaning:
      'Two wires that pass data safely: the sender raises valid when it has an item, and the receiver raises ready when it can take one. The item moves in a cycle in which both are high. Inside a pipeline, a valid bit says that a stage holds an item.',
  },
  {
    name: 'RTL',
    meaning:
      'Register-transfer level: a description of hardware as registers and the logic between them, written as text. The same text can be simulated, or synthesised into gates.',
  },
  {
    name: 'SystemVerilog',
    also: ['Verilog'],
    meaning:
      'The language in which the RTL here is written; Verilog is its older form. It looks like a program, but describes parts that all work at the same time.',
  },
  {
    name: 'module',
    also: ['submodule', 'top module'],
    meaning:
      'A named piece of RTL with inputs and outputs, which other modules can hold copies of. The top module is the one that holds all the rest.',
  },
  {
    name: 'parameter',
    meaning:
      'A number that is fixed when a module is built, such as how many rounds it has in hardware. Another value makes another circuit from the same RTL.',
  },
  {
    name: 'netlist',
    meaning: 'A circuit as a list of its parts and the wires, or nets, that join them. Synthesis makes one from RTL.',
  },
  { name: 'schematic', meaning: 'A drawing of a circuit’s parts and the wires between them.' },
  { name: 'waveform', meaning: 'A signal’s value drawn against time.' },
  {
    name: 'VCD',
    meaning: 'Value change dump: the usual file format for waveforms, which viewers such as GTKWave read.',
  },
  {
    name: 'testbench',
    also: ['testbenches'],
    meaning: 'Code that drives a design in a simulator and checks what comes out.',
  },
  { name: 'breakpoint', meaning: 'A condition that stops a run in the cycle in which it is met.' },
  {
    name: 'ASIC',
    meaning:
      'Application-specific integrated circuit: a chip made for one design. It is faster and smaller than the same design on an FPGA, but cannot be changed.',
  },
  {
    name: 'FPGA',
    meaning:
      'Field-programmable gate array: a ready-made chip of small tables, flip-flops and switches, which can be set up to act as any circuit that fits.',
  },
];
