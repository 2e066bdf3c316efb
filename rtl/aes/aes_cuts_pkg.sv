// Where the registers go when a round is cut into stages.
//
// A round has six steps: the S-box's five, and then ShiftRows, MixColumns and AddRoundKey together. The cuts are placed
// by synthesised delay; docs/cores/aes.md has the periods that other places give.
package aes_cuts_pkg;
  // Bit n is set if a register follows step n.
  typedef logic [5:1] cuts_t;

  function automatic cuts_t cuts_for(int unsigned round_stages);
    case (round_stages)
      2: return 5'b00100;
      4: return 5'b10101;
      default: return 5'b00000;
    endcase
  endfunction

  // The stage of its round that a step is in, from 0.
  function automatic int unsigned stage_of(cuts_t cuts, int unsigned step);
    return $countones(cuts & ~(5'b11111 << (step - 1)));
  endfunction
endpackage
