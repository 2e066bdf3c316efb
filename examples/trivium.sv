// Trivium (De Cannière and Preneel, eSTREAM) on the simple socket, with the specification's names.
//
// Unroll is the number of steps, and so of keystream bits, in one clock. The 288 flip-flops stay the same, and each
// step adds 3 AND and 11 XOR gates. No tap lies within 65 places of where a new bit enters, so up to 66 steps work
// side by side. Past that a step needs an earlier one's result, and the clock has to slow down.
//
// The socket moves whole bytes, so bits that do not fill a word of out_data_o wait for the next ones.
// Latency: one clock to load, then 1152 steps of warm-up. Bytes fill from bit 0, as in the eSTREAM vectors.
module trivium #(
    parameter int unsigned Unroll = 8,  // 1 to 288
    localparam int unsigned OutBits = 8 * ((Unroll + 7) / 8)
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               start_i,
    input  logic [       79:0] key_i,
    input  logic [       79:0] iv_i,
    output logic               out_valid_o,
    input  logic               out_ready_i,
    output logic [OutBits-1:0] out_data_o
);
  if (Unroll < 1 || Unroll > 288) begin : gen_bad_unroll
    $error("Unroll must be 1 to 288");
  end

  localparam int unsigned WarmUpSteps = 4 * 288;
  localparam int unsigned WarmUpCycles = WarmUpSteps / Unroll;
  // Where Unroll does not divide the warm-up, its last steps share a clock with the first bits of keystream.
  localparam int unsigned LateSteps = WarmUpSteps % Unroll;
  localparam int unsigned CountBits = $clog2(WarmUpCycles + 1);

  logic [288:1] s_q, s_d;  // s_q[n] is the specification's s_n
  logic [Unroll-1:0] z;  // this clock's keystream, first bit lowest
  logic [CountBits-1:0] warm_up_q;  // clocks of warm-up still to come
  logic running_q, warm, advance;

  // The loop is not a sequence in time: it lays down Unroll copies of one step, and bit i belongs to copy i.
  // The specification assigns each t twice; a, b and c are their first values.
  logic [Unroll-1:0] a, b, c, t1, t2, t3;
  always_comb begin
    s_d = s_q;
    for (int i = 0; i < Unroll; i++) begin
      a[i]  = s_d[66] ^ s_d[93];
      b[i]  = s_d[162] ^ s_d[177];
      c[i]  = s_d[243] ^ s_d[288];
      z[i]  = a[i] ^ b[i] ^ c[i];
      t1[i] = a[i] ^ ((s_d[91] & s_d[92]) ^ s_d[171]);
      t2[i] = b[i] ^ ((s_d[175] & s_d[176]) ^ s_d[264]);
      t3[i] = c[i] ^ ((s_d[286] & s_d[287]) ^ s_d[69]);
      s_d   = {s_d[287:178], t2[i], s_d[176:94], t1[i], s_d[92:1], t3[i]};
    end
  end

  assign warm    = running_q && warm_up_q == 0;
  assign advance = running_q && (out_ready_i || !out_valid_o);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) running_q <= 1'b0;
    else if (start_i) running_q <= 1'b1;
  end

  // These need no reset, because the start loads them.
  always_ff @(posedge clk_i) begin
    if (start_i) begin
      // The top bit of the key is s1, and that of the IV is s94.
      s_q <= {3'b111, 285'b0};
      for (int i = 0; i < 80; i++) begin
        s_q[80-i]  <= key_i[i];
        s_q[173-i] <= iv_i[i];
      end
      warm_up_q <= CountBits'(WarmUpCycles);
    end else if (advance) begin
      s_q <= s_d;
      if (!warm) warm_up_q <= warm_up_q - 1'b1;
    end
  end

  if (Unroll == OutBits && LateSteps == 0) begin : gen_direct
    assign out_valid_o = warm;
    assign out_data_o  = z;
  end else begin : gen_gather
    // The latest bits, newest at the top. `count_q` of them are keystream that has not left yet.
    localparam int unsigned GatherBits = $clog2(2 * OutBits) + 1;
    logic [OutBits-1:0] earlier_q;
    logic [OutBits+Unroll-1:0] latest;
    logic signed [GatherBits-1:0] count_q, count;

    assign latest = {z, earlier_q};
    assign count = count_q + GatherBits'(Unroll);
    assign out_valid_o = warm && count >= $signed(GatherBits'(OutBits));
    assign out_data_o = OutBits'(latest >> (GatherBits'(OutBits) - count_q));

    always_ff @(posedge clk_i) begin
      if (start_i) begin
        count_q <= -GatherBits'(LateSteps);
      end else if (advance && warm) begin
        earlier_q <= latest[Unroll+:OutBits];
        count_q   <= out_valid_o ? count - GatherBits'(OutBits) : count;
      end
    end
  end
endmodule
