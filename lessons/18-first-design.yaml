format: cipherscope-lesson
version: 2
id: first-design
title: A first design
question: Can you finish a cipher in hardware, and then make it several times faster?
minutes: 25
notes: |
  Students edit two lines of SystemVerilog and one parameter, so they need not know the language. Point out that the
  `for` loop lays down copies of a circuit: nothing in it happens "later".

designs:
  exercise:
    algorithm: trivium
    files:
      keystream.sv: |
        // Trivium, with the names of its specification.
        module keystream #(
          parameter int Steps = 8  // in each cycle
        ) (
          input  logic clk_i, rst_ni, start_i,
          input  logic [79:0] key_i, iv_i,
          output logic out_valid_o,
          output logic [Steps-1:0] out_data_o
        );
          logic [288:1] s_q, s;  // the state, and the next
          logic [Steps-1:0] z;   // the keystream

          always_comb begin
            s = s_q;
            for (int i = 0; i < Steps; i++) begin
              logic t1, t2, t3;
              t1 = s[66] ^ s[93];
              t2 = s[162] ^ s[177];
              t3 = s[243] ^ s[288];
              z[i] = t1 ^ t2 ^ t3;
              t1 ^= (s[91] & s[92]) ^ s[171];
              t2 ^= s[264];
              t3 ^= s[69];
              s = {s[287:178], t2, s[176:94], t1,
                   s[92:1], t3};
            end
          end

          always_ff @(posedge clk_i) begin
            s_q <= s;
            if (start_i) begin
              s_q <= {3'b111, 285'b0};
              for (int i = 0; i < 80; i++) begin
                s_q[80-i]  <= key_i[i];
                s_q[173-i] <= iv_i[i];
              end
            end
          end

          // The first 1152 steps only stir the state.
          // A count below zero has its top bit set.
          logic [8:0] wait_q;
          logic started_q;
          always_ff @(posedge clk_i) begin
            started_q <= rst_ni && (start_i || started_q);
            if (start_i) wait_q <= 9'(1152 / Steps - 1);
            else if (!wait_q[8]) wait_q <= wait_q - 1'b1;
          end

          assign out_valid_o = started_q && wait_q[8];
          assign out_data_o  = z;
        endmodule
  finished:
    algorithm: trivium
    files:
      keystream.sv: |
        // Trivium, with the names of its specification.
        module keystream #(
          parameter int Steps = 8  // in each cycle
        ) (
          input  logic clk_i, rst_ni, start_i,
          input  logic [79:0] key_i, iv_i,
          output logic out_valid_o,
          output logic [Steps-1:0] out_data_o
        );
          logic [288:1] s_q, s;  // the state, and the next
          logic [Steps-1:0] z;   // the keystream

          always_comb begin
            s = s_q;
            for (int i = 0; i < Steps; i++) begin
              logic t1, t2, t3;
              t1 = s[66] ^ s[93];
              t2 = s[162] ^ s[177];
              t3 = s[243] ^ s[288];
              z[i] = t1 ^ t2 ^ t3;
              t1 ^= (s[91] & s[92]) ^ s[171];
              t2 ^= (s[175] & s[176]) ^ s[264];
              t3 ^= (s[286] & s[287]) ^ s[69];
              s = {s[287:178], t2, s[176:94], t1,
                   s[92:1], t3};
            end
          end

          always_ff @(posedge clk_i) begin
            s_q <= s;
            if (start_i) begin
              s_q <= {3'b111, 285'b0};
              for (int i = 0; i < 80; i++) begin
                s_q[80-i]  <= key_i[i];
                s_q[173-i] <= iv_i[i];
              end
            end
          end

          // The first 1152 steps only stir the state.
          // A count below zero has its top bit set.
          logic [8:0] wait_q;
          logic started_q;
          always_ff @(posedge clk_i) begin
            started_q <= rst_ni && (start_i || started_q);
            if (start_i) wait_q <= 9'(1152 / Steps - 1);
            else if (!wait_q[8]) wait_q <= wait_q - 1'b1;
          end

          assign out_valid_o = started_q && wait_q[8];
          assign out_data_o  = z;
        endmodule
  wider: { like: finished, parameters: { Steps: steps } }
  faster: { like: finished, parameters: { Steps: more } }
  widest: { like: finished, parameters: { Steps: 64 } }
  beyond: { like: finished, parameters: { Steps: 288 } }

runs:
  flawed: { design: exercise, length: 64 }
  running: { design: finished }

points:
  base: { design: finished }
  wide: { design: wider }
  fast: { design: faster }
  at64: { design: widest }
  at288: { design: beyond }

values:
  steps: 8 * vary(4, 2, 4)
  more: 16 * vary(4, 3, 4)
  now: vary(40, 20, 120)
  kept: clock(at288) / clock(at64)

steps:
  - id: almost
    title: Almost Trivium
    show: { workshop: exercise }
    text: |
      This is the Workshop, where you edit a circuit as SystemVerilog. The one here is Trivium, a stream cipher made of
      three shift registers, with 288 bits in all.

      The `always_comb` block is logic, and works out the next state. The `always_ff` blocks are the registers.

      This design builds with no error. But of the three AND gates in a step, its author has left out two.
    ask: How many of its first 64 bytes of keystream are wrong?
    choices:
      - { text: Only a few, when: "wrong(flawed) < 16" }
      - { text: About half, when: "wrong(flawed) >= 16 and wrong(flawed) < 48" }
      - { text: "All, or nearly", when: "wrong(flawed) >= 48" }
    cover: true
    test: Read the verdict under **Results**. Then open **Output**, press **Run**, and compare the bytes.
    explain: |
      It gets {wrong(flawed)} of them wrong. A cipher spreads every difference through its whole state, so a wrong design
      looks as random as a right one. That is why each build is run against **known answers**: outputs that
      others have published.

  - id: finish
    title: Finish it
    text: |
      In each step, Trivium feeds three new bits back. With $\oplus$ for XOR and a product for AND, they are

      $$t_1 \gets t_1 \oplus s_{91} s_{92} \oplus s_{171}$$

      $$t_2 \gets t_2 \oplus s_{175} s_{176} \oplus s_{264}$$

      $$t_3 \gets t_3 \oplus s_{286} s_{287} \oplus s_{69}$$

      Line 21 has the first. Complete the next two lines, and press **Build**. A mistake in the typing is explained
      under its line. When **Results** says that it is right, press **Check**.
    hints:
      - In SystemVerilog `^` is XOR and `&` is AND. Look for the three lines with `^=`.
      - The second becomes `t2 ^= (s[175] & s[176]) ^ s[264];`.
    task: { design: exercise }

  - id: shift
    title: Eight steps in one tick
    show: { run: running, cycle: now, select: s_q }
    text: |
      A finished design runs on the bench like any other. The `for` loop takes no time: it lays down `Steps` copies of
      one step, so each tick shifts the state by 8 bits, or two hex digits.

      The lowest four digits of `s_q` are now {signal(running, 's_q[15:0]', now)}.
    ask: After one tick, what are its third and fourth digits from the right?
    answer: signal(running, 's_q[15:8]', now + 1)
    test: Press **Step**, and read `s_q` over the tall bar, which is the register.
    reveal: { run: running, cycle: now + 1, select: s_q }
    explain: |
      The two digits on the right have moved along, and eight new bits have come in below them: one from each copy's
      `t3`.
    claims:
      - signal(running, 's_q[15:8]', now + 1) == signal(running, 's_q[7:0]', now)

  - id: area
    title: More steps in a cycle
    show: { workshop: finished }
    text: |
      With 8 steps in a cycle, the design has {area(base)}. `Steps` is a **parameter**, so one text gives many designs.
    ask: What is its area with {steps} steps a cycle?
    answer: area(wide)
    within: 15%
    hints:
      - One step is about a dozen gates. How many flip-flops are there, and does their number change?
    test: Type {steps} in the **Steps** field, press Enter, and read **Area**. Click its tag for the parts.
    reveal: { workshop: wider }
    explain: |
      {steps / 8} times the logic costs only {percent(area(wide) / area(base) - 1)} more area. About half of the first
      design was its {flipFlops(base)} flip-flops, and all the copies share those.
    claims:
      - area(wide) / area(base) < 1.5

  - id: throughput
    title: What that buys
    show: { workshop: finished }
    text: |
      With 8 steps the clock is {clock(base)}, for {throughput(base)}. Each step shifts a new bit in at one end of a
      register, and the nearest tap is 66 places along.
    ask: What is the throughput with {more} steps a cycle?
    answer: throughput(fast)
    within: 15%
    hints:
      - Does the second copy need anything that the first has worked out?
    test: Set **Steps** to {more}, and read **Clock** and **Throughput**.
    reveal: { workshop: faster }
    explain: |
      The clock is {clock(fast)}. No copy reads a bit that another has just made, so they work side by side, and the
      critical path is still a single step.
    claims:
      - clock(fast) / clock(base) > 0.85

  - id: sweep
    title: Where it stops being free
    show: { workshop: finished, sweep: { parameter: Steps, values: [8, 32, 64, 144, 288] } }
    text: |
      Up to 64 steps a cycle, the clock has hardly moved. A **sweep** builds a design once for each value of a
      parameter, and will show whether that lasts.
    ask: What is left of the clock at 288 steps?
    choices:
      - { text: Nearly all of it, when: "kept >= 0.8" }
      - { text: About a third, when: "kept > 0.2 and kept < 0.5" }
      - { text: A hundredth or less, when: "kept < 0.02" }
    hints:
      - A new bit reaches a tap after 66 steps. How many times can that happen in a row, in 288?
    test: Press **Sweep…**, and then **Sweep**. The **Sweep** tab fills as each value is synthesised.
    reveal: { workshop: finished, sweep: { parameter: Steps, values: [8, 32, 64, 144, 288] }, plot: clock }
    explain: |
      At 64 steps it is {clock(at64)}, and at 288 only {clock(at288)}. Past 66, a copy needs a bit that an earlier one
      makes in the same cycle, so the copies work in groups, one after another. Trivium's designers placed the taps so
      that 64 steps would fit side by side.
    claims:
      - clock(at64) / clock(base) > 0.85

summary: |
  - RTL describes a circuit. A loop makes copies of logic, and a parameter chooses how many.
  - Known answers tell a right design from a wrong one. Looking at the output does not.
  - Every build has a clock and an area, so change one thing and compare.

  The [Workshop](#/workshop) is open without a lesson too. **Start from…** has a blank socket, and every built-in core.
