// HC-128's expansion of key and IV into W, P and Q (Wu, "The Stream Cipher HC-128", 2.2).
//
// Load: the host has put the key in W[0..3] and the IV in W[8..11]; each word is copied four places up.
// Expand: W[i] has four terms and W two ports, so a word takes three cycles. P or Q gets its copy in the same write.
//
//   stage  computes                               W
//   1                                             read i-16, i-15
//   2      partial = W[i-16] + f1(W[i-15]) + i    read i-7, i-2
//   3      sum = partial + W[i-7] + f2(W[i-2])    write i
module intacc_hc128_expand
  import intacc_pkg::*;
(
    input  stages_t  stages_i,
    input  phase_e   phase_i,
    input  address_t i_i,
    input  word_t    pipe_i,
    output word_t    pipe_o,
    input  word_t    w_data0_i,
    input  word_t    w_data1_i,
    output request_t p_o,
    output request_t q_o,
    output request_t w_o
);
  word_t f1, f2, partial, sum;
  logic loading, expanding;
  logic [2:0] page;  // of 256 words: 1 and 2 go to P, 3 and 4 to Q

  assign loading   = phase_i == Load;
  assign expanding = phase_i == Expand;
  assign page      = i_i[10:8];

  assign f1        = rotate_right(w_data1_i, 7) ^ rotate_right(w_data1_i, 18) ^ (w_data1_i >> 3);
  assign f2        = rotate_right(w_data1_i, 17) ^ rotate_right(w_data1_i, 19) ^ (w_data1_i >> 10);
  assign partial   = w_data0_i + f1 + word_t'(i_i);
  assign sum       = pipe_i + w_data0_i + f2;
  assign pipe_o    = stages_i.s2 ? partial : pipe_i;

  always_comb begin
    w_o.read0  = (loading && stages_i.s1) || (expanding && (stages_i.s1 || stages_i.s2));
    w_o.read1  = expanding && (stages_i.s1 || stages_i.s2);
    w_o.write1 = (loading && stages_i.s2) || (expanding && stages_i.s3);
    if (loading) begin
      w_o.address0 = address_t'({i_i[2], 1'b0, i_i[1:0]});
      w_o.address1 = address_t'({i_i[2], 1'b1, i_i[1:0]});
      w_o.data     = w_data0_i;
    end else begin
      w_o.address0 = i_i - (stages_i.s1 ? 11'd16 : 11'd7);
      w_o.address1 = i_i - (stages_i.s1 ? 11'd15 : stages_i.s2 ? 11'd2 : 11'd0);
      w_o.data     = sum;
    end

    p_o          = '0;
    p_o.address1 = address_t'({!i_i[8], i_i[7:0]});
    p_o.data     = sum;
    q_o          = p_o;
    p_o.write1   = expanding && stages_i.s3 && (page == 1 || page == 2);
    q_o.write1   = expanding && stages_i.s3 && page > 2;
  end

  logic unused_stage;
  assign unused_stage = stages_i.s4;
endmodule
