format: cipherscope-lesson
version: 2
id: trivium-lab
title: "Lab: unroll Trivium to a target"
question: Trivium gives one bit a clock. How many steps a clock do you need, and how many can you afford?
minutes: 60
assignment: true
notes: |
  Each student falls in one of six bands, which 16, 24, 48, 64, 96 and 128 steps a clock meet. A neighbour's design
  seldom meets both goals, and the Workshop's example with its 32 steps meets both in no band. The marking file gives
  the marks that count.

designs:
  starter:
    algorithm: trivium
    files:
      trivium.sv: |
        // Trivium, one step in each clock.
        module trivium (
          input  logic        clk_i, rst_ni, start_i,
          input  logic [79:0] key_i, iv_i,
          output logic        out_valid_o,
          input  logic        out_ready_i,
          output logic [7:0]  out_data_o
        );
          logic [288:1] s_q, s_d;  // now, and next
          logic z, t1, t2, t3;

          // One step. z is its bit of keystream.
          always_comb begin
            s_d = s_q;
            t1  = s_d[66] ^ s_d[93];
            t2  = s_d[162] ^ s_d[177];
            t3  = s_d[243] ^ s_d[288];
            z   = t1 ^ t2 ^ t3;
            t1  = t1 ^ (s_d[91] & s_d[92]) ^ s_d[171];
            t2  = t2 ^ (s_d[175] & s_d[176]) ^ s_d[264];
            t3  = t3 ^ (s_d[286] & s_d[287]) ^ s_d[69];
            s_d = {s_d[287:178], t2, s_d[176:94], t1,
                   s_d[92:1], t3};
          end

          // All waits while the host takes no word.
          logic advance;
          assign advance = out_ready_i || !out_valid_o;

          always_ff @(posedge clk_i) begin
            if (start_i) begin
              s_q <= {3'b111, 285'b0};
              for (int i = 0; i < 80; i++) begin
                s_q[80-i]  <= key_i[i];
                s_q[173-i] <= iv_i[i];
              end
            end else if (advance) begin
              s_q <= s_d;
            end
          end

          // The first 1152 steps give no output. The
          // counter runs down past zero, and its top
          // bit then says "warm".
          localparam int WarmUpCycles = 1152;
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

          // The socket moves whole bytes, earliest
          // bit lowest, so seven bits wait here.
          logic [6:0] earlier_q;
          logic [2:0] waiting_q;
          assign out_data_o  = {z, earlier_q};
          assign out_valid_o = warm && waiting_q == 3'd7;

          always_ff @(posedge clk_i) begin
            if (start_i) begin
              waiting_q <= '0;
            end else if (warm && advance) begin
              earlier_q <= out_data_o[7:1];
              waiting_q <= waiting_q + 1'b1;
            end
          end
        endmodule

runs:
  slow: { design: starter }

points:
  plain: { design: starter }

values:
  byte: vary(5, 3, 60)
  band: vary(3, 1, 6)
  faster: vary(2, 0, 5)
  roomier: vary(4, 0, 8)
  wanted: pick(band, 9, 14, 31, 43, 53, 64) + faster / 2
  room: pick(band, 2.82, 3.06, 3.85, 4.24, 5.3, 6.15) + roomier / 100
  thrift: pick(band, 9, 6.5, 4.1, 3.5, 3.1, 2.9)

steps:
  - id: wait
    title: One bit a clock
    show: { run: slow, tabs: { time: output } }
    text: |
      Trivium's state is 288 bits. Each step gives one bit of keystream, and shifts three new bits in. The first 1,152
      steps only stir the key and the IV, and give nothing.

      The bench runs the design that you will start from, with your own key. It takes one step a clock, and hands over
      a byte when it has eight bits.
    ask: Counting the first byte, z0, as byte 1, in which running cycle does byte {byte} reach the host?
    answer: outputCycle(slow, byte)
    test: Press **Next output** for the first bytes, and read the running cycle at the top right.
    hints:
      - Find the cycles of the first two bytes. The rest follow at the same distance.
    notes: A common slip is to add eight cycles for every byte, the first included, to the cycle of the first.

  - id: estimate
    title: How far to go
    show: { workshop: starter }
    text: |
      Your customer wants {wanted} Gbit/s. Throughput is the rate times the clock, and unrolling raises the rate: with
      $u$ copies of the step in a row, one clock gives $u$ bits.

      Only read the RTL for now. What you write in the next part is your answer, and is saved.
    ask: If the clock stayed as it is, how many bits would each cycle have to give?
    answer: wanted / throughput(plain)
    within: 3%
    test: "**Results** gives the starter's clock and throughput, once it has been synthesised."
    hints:
      - The starter gives one bit a cycle. How many times its throughput is your target?
    notes: |
      The estimate is high for small designs, whose clock rises once the logic that gathers a byte has gone. Past 66
      steps the clock falls again.

  - id: unroll
    title: Unroll it
    text: |
      Edit the RTL until it meets your goals. **Build** runs the known answers and gives the figures. **Check** also
      tries long runs, and a host that pauses.

      Keep the ports. Only `out_data_o` may grow, to any whole number of bytes, with the earliest bit lowest.
    marks: 0
    task:
      design: starter
      goals:
        - { figure: throughput, atLeast: wanted, marks: 3, near: { within: 10%, marks: 2 } }
        - { figure: area, atMost: room, marks: 5, near: { within: 3%, marks: 2 }, needs: throughput }
        - { figure: energy, atMost: thrift, marks: 1, needs: throughput }
    hints:
      - |
        Put the step in a `for` loop. Each pass lays down another copy, which reads the `s_d` that the last one left.
        Give each pass its own bit of `z`.
      - |
        If the number of steps is a multiple of 8, `z` is the output, and the logic that gathers a byte can go. If it
        also divides 1,152, the warm-up is a whole number of clocks: remember to shorten it.
      - |
        Make the number of steps a `parameter`. **Sweep…** then plots the throughput and the area of the values that
        you give it.
    notes: |
      Students who drop `advance` pass the known answers with a smaller design, and fail as soon as the host pauses.
      Those who write each tap as a slice of `s_q` are right up to 66 steps, and wrong beyond.

summary: |
  Unrolling adds copies of a small step to the same 288 registers, so throughput grows much faster than area, and the
  energy of each bit falls.
