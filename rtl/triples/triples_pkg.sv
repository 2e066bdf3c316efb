// Types, encodings and the host's address map for TripleS ("Three Snakes in One Hole", sections 4 and 5).
package triples_pkg;
  typedef logic [31:0] word_t;
  typedef word_t [3:0] block_t;

  // Four choices among five words, one for each word of a block.
  // Reading index 5, 6 or 7 gives word 4; writing it does nothing.
  typedef logic [2:0] index_t;
  typedef index_t [3:0] route_t;

  typedef logic [7:0] address_t;
  // Instruction bits 26:11, which hold every operand that stage 2 needs apart from the S-box outputs.
  typedef logic [15:0] operands_t;

  // What stage 1 makes of an instruction.
  typedef enum logic [4:0] {
    OpNop,
    OpLoadKey,
    OpInit,
    OpSnowSkip,  // the first `snow op` after initialisation: one step, no output
    OpSnow,
    OpWup,
    OpSks,
    OpRoundSet,
    OpRound,
    OpLastRound,  // `fss` with all operands zero: no linear transform
    OpFinish,
    OpChain,  // our extension: last round, last subkey, output and next block at once
    OpKeep,  // `sosemanuk fsf`
    OpLoad,
    OpSetInit,
    OpSosemanuk,
    OpSerpent1  // `sosemanuk sks2`
  } op_e;

  // For display only.
  typedef enum logic [2:0] {
    PhaseStart,
    PhaseKeySchedule,
    PhaseRounds,
    PhaseInitialise,
    PhaseKeystream
  } phase_e;

  // The high byte of a host address.
  typedef enum logic [7:0] {
    PageProgram,
    PageAlpha,
    PageAlphaInverse,
    PageSequence,
    PageKey,
    PageSettings
  } page_e;

  // Six rotations of the linear transform in the order of their use, then that of the key schedule.
  typedef logic [6:0][4:0] rotations_t;

  function automatic word_t rotate_left(word_t word, logic [4:0] amount);
    return word_t'({word, word} << amount >> 32);
  endfunction

  // An instruction holds its first index in the highest bits.
  function automatic route_t route_of(logic [11:0] field);
    return {field[2:0], field[5:3], field[8:6], field[11:9]};
  endfunction

  function automatic logic is_round(op_e op);
    return op == OpRound || op == OpLastRound || op == OpChain;
  endfunction

  function automatic logic reads_subkey(op_e op);
    return is_round(op) || op == OpFinish || op == OpKeep;
  endfunction

  function automatic logic is_sosemanuk_step(op_e op);
    return op == OpSosemanuk || op == OpSerpent1;
  endfunction
endpackage
