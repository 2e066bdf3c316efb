// The step counter S and what the helpers derive from it: BLAKE's permutation for round S, and Threefish's subkey S
// (Skein 1.3, Section 3.3.2). Stepping S rotates the nine key words and the three tweak words, so that every
// subkey comes from the same taps.
module coarx_schedule
  import coarx_pkg::*;
(
    input  logic        clk_i,
    input  logic        step_i,
    input  logic        clear_i,
    input  logic        load_key_i,    // from m0 and m1 of every cluster
    input  logic        load_tweak_i,  // from m0 and m1 of cluster 0
    input  word_t       m_i     [Clusters][2],
    output logic [63:0] sigma_o,
    output word_t       subkey_o[Clusters][2]
);
  localparam word_t KeyParity = 64'h1bd1_1bda_a9fc_1a22;

  word_t key_q[9], tweak_q[3];
  logic [7:0] s_q;
  logic [3:0] sigma_row_q;  // S modulo 10

  always_comb begin
    case (sigma_row_q)
      4'd1: sigma_o = 64'hea48_9fd6_1c02_b753;
      4'd2: sigma_o = 64'hb8c0_52fd_ae36_7194;
      4'd3: sigma_o = 64'h7931_dcbe_265a_40f8;
      4'd4: sigma_o = 64'h9057_24af_e1bc_683d;
      4'd5: sigma_o = 64'h2c6a_0b83_4d75_fe19;
      4'd6: sigma_o = 64'hc51f_ed4a_0763_928b;
      4'd7: sigma_o = 64'hdb7e_c139_50f4_862a;
      4'd8: sigma_o = 64'h6fe9_b308_c2d7_14a5;
      4'd9: sigma_o = 64'ha284_7615_fb9e_3cd0;
      default: sigma_o = 64'h0123_4567_89ab_cdef;
    endcase
  end

  assign subkey_o = '{
          '{key_q[0], key_q[1]},
          '{key_q[2], key_q[3]},
          '{key_q[4], key_q[5] + tweak_q[0]},
          '{key_q[6] + tweak_q[1], key_q[7] + 64'(s_q)}
      };

  word_t parity;
  always_comb begin
    parity = KeyParity;
    for (int c = 0; c < Clusters; c++) parity ^= m_i[c][0] ^ m_i[c][1];
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      s_q <= '0;
      sigma_row_q <= '0;
    end else if (step_i) begin
      s_q <= s_q + 8'd1;
      sigma_row_q <= sigma_row_q == 4'd9 ? '0 : sigma_row_q + 4'd1;
    end

    if (load_key_i) begin
      for (int k = 0; k < 8; k++) key_q[k] <= m_i[k/2][k%2];
      key_q[8] <= parity;
    end else if (step_i) begin
      for (int k = 0; k < 9; k++) key_q[k] <= key_q[(k+1)%9];
    end

    if (load_tweak_i) tweak_q <= '{m_i[0][0], m_i[0][1], m_i[0][0] ^ m_i[0][1]};
    else if (step_i) tweak_q <= '{tweak_q[1], tweak_q[2], tweak_q[0]};
  end

`ifndef SYNTHESIS
  word_t key_sum;
  always_comb begin
    key_sum = '0;
    for (int k = 0; k < 9; k++) key_sum ^= key_q[k];
  end

  ninth_key_word_is_the_parity: assert property (@(posedge clk_i) load_key_i |=> key_sum == KeyParity);

  stepping_loses_no_key_word: assert property (@(posedge clk_i) step_i && !load_key_i |=> $stable(key_sum));

  // S has no reset, so a program clears it before it steps, and again before it passes 255.
  row_is_s_modulo_10: assert property (@(posedge clk_i) step_i && !clear_i |-> 8'(sigma_row_q) == s_q % 8'd10)
  else $warning("S steps without having been cleared");
`endif
endmodule
