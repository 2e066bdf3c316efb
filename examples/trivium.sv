// Trivium (De Cannière and Preneel, eSTREAM), with the
// names of its specification, on the simple socket.
module trivium #(
  parameter  int Unroll  = 32,  // steps in each clock
  localparam int OutBits = 8 * ((Unroll + 7) / 8)
) (
  input  logic               clk_i, rst_ni, start_i,
  input  logic [79:0]        key_i, iv_i,
  output logic               out_valid_o,
  input  logic               out_ready_i,
  output logic [OutBits-1:0] out_data_o
);
  logic [288:1] s_q, s_d;  // the state, now and next
  logic [Unroll-1:0] a, b, c, z, t1, t2, t3;

  // The loop is not a sequence in time: it lays down
  // Unroll copies of one step, and bit i is copy i's.
  // A new bit takes 66 steps to reach a tap, so up to
  // 66 copies work side by side. Past that, one waits
  // for another, and the clock has to slow down.
  always_comb begin
    s_d = s_q;
    for (int i = 0; i < Unroll; i++) begin
      a[i]  = s_d[66] ^ s_d[93];
      b[i]  = s_d[162] ^ s_d[177];
      c[i]  = s_d[243] ^ s_d[288];
      z[i]  = a[i] ^ b[i] ^ c[i];  // the keystream
      t1[i] = a[i] ^ ((s_d[91] & s_d[92]) ^ s_d[171]);
      t2[i] = b[i] ^ ((s_d[175] & s_d[176]) ^ s_d[264]);
      t3[i] = c[i] ^ ((s_d[286] & s_d[287]) ^ s_d[69]);
      s_d   = {s_d[287:178], t2[i], s_d[176:94], t1[i],
               s_d[92:1], t3[i]};
    end
  end

  // The state waits while the host cannot take a word.
  logic advance;
  assign advance = out_ready_i || !out_valid_o;

  // It needs no reset, because the start loads it.
  always_ff @(posedge clk_i) begin
    if (start_i) begin
      s_q <= {3'b111, 285'b0};
      for (int i = 0; i < 80; i++) begin
        s_q[80-i]  <= key_i[i];  // its top bit is s1
        s_q[173-i] <= iv_i[i];   // and this one's is s94
      end
    end else if (advance) begin
      s_q <= s_d;
    end
  end

  // The first 1152 steps only stir the state. The counter
  // runs down past zero, so that its top bit says "warm"
  // with no gate to slow the clock.
  localparam int WarmUpCycles = 1152 / Unroll;
  localparam int CountBits = $clog2(WarmUpCycles) + 1;
  logic [CountBits-1:0] warm_up_q;
  logic running_q, warm;
  assign warm = warm_up_q[CountBits-1];

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      running_q <= 1'b0;
      warm_up_q <= '0;
    end else if (start_i) begin
      running_q <= 1'b1;
      warm_up_q <= CountBits'(WarmUpCycles - 1);
    end else if (running_q && !warm) begin
      warm_up_q <= warm_up_q - 1'b1;
    end
  end

  // Bytes fill from bit 0, as in the eSTREAM vectors.
  if (Unroll < 1 || Unroll > 288) begin : gen_bad_unroll
    $error("Unroll must be 1 to 288");
  end else if (Unroll == OutBits && 1152 % Unroll == 0)
  begin : gen_direct
    assign out_valid_o = warm;
    assign out_data_o  = z;
  end else begin : gen_gather
    // The socket moves whole bytes, so bits that do not
    // fill a word wait for the next ones. This costs area
    // and time that the cipher itself does not need.
    localparam int Bits = $clog2(OutBits) + 2;
    localparam int ShiftBits = $clog2(Unroll + 1);
    logic [OutBits-1:0] earlier_q;
    logic [OutBits+Unroll-1:0] latest;  // newest on top
    // Bits over once a word has left; negative until then.
    logic [Bits-1:0] spare_q;

    assign latest      = {z, earlier_q};
    assign out_valid_o = warm && !spare_q[Bits-1];
    assign out_data_o  = OutBits'(
        (latest << spare_q[ShiftBits-1:0]) >> Unroll);

    always_ff @(posedge clk_i) begin
      if (start_i) begin
        // The warm-up may end within a clock.
        spare_q <= Bits'(Unroll - OutBits - 1152 % Unroll);
      end else if (advance && warm) begin
        earlier_q <= latest[Unroll+:OutBits];
        spare_q <= spare_q + Bits'(Unroll);
        if (!spare_q[Bits-1])
          spare_q <= spare_q + Bits'(Unroll - OutBits);
      end
    end
  end
endmodule
