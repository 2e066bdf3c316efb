format: cipherscope-lesson
version: 2
id: adder
title: "Primer: a clock, a register and an adder"
question: What makes a circuit tick, and what stops it ticking faster?
minutes: 15
notes: |
  This needs no earlier course. The adder is built and synthesised in each student's browser, which downloads the
  compiler once: on a slow network, have the class open the lesson before you start talking.

designs:
  adder:
    algorithm: function
    files:
      adder.sv: |
        // A running total of the numbers that come in.
        module adder #(
          parameter int Width = 8  // bits in a number
        ) (
          input  logic clk_i, rst_ni, start_i,
          input  logic in_valid_i,
          output logic in_ready_o, out_valid_o,
          input  logic [Width-1:0] in_data_i,
          output logic [Width-1:0] out_data_o
        );
          logic [Width-1:0] sum, total_q;

          // Logic follows its inputs.
          assign sum = total_q + in_data_i;

          // A register waits for the clock.
          always_ff @(posedge clk_i) begin
            if (!rst_ni) total_q <= '0;
            else if (in_valid_i) total_q <= sum;
          end

          assign out_data_o  = sum;
          assign out_valid_o = in_valid_i;
          assign in_ready_o  = 1'b1;
        endmodule
  wide: { like: adder, parameters: { Width: width } }
  wider: { like: adder, parameters: { Width: doubled } }
  widest: { like: adder, parameters: { Width: 128 } }

runs:
  adding: { design: adder }
  paused: { like: adding, events: [{ kind: gap, cycle: pause, cycles: 3 }] }

points:
  small: { design: adder }
  large: { design: wide }
  larger: { design: wider }
  largest: { design: widest }

values:
  now: vary(4, 3, 12)
  pause: vary(6, 4, 20)
  width: 8 * vary(4, 4, 6)
  # A build shows all its figures, so each question needs a width of its own.
  doubled: 2 * width

steps:
  - id: register
    title: A register waits for the clock
    show: { run: adding, cycle: now }
    text: |
      This circuit keeps a running total. The box ⊞ is an adder, which is **logic**: its output, `sum`, follows its
      inputs. The solid bar is a **register**, `total_q`, which remembers a number.

      The **clock** is a signal that ticks. At each tick the register takes the value on the wire that leads into it.
      The time from one tick to the next is a **cycle**.

      Values are in **hex**, whose digits run from 0 to 9 and then from a to f. Each digit is four bits.
    ask: What does `total_q` hold after the next tick?
    answer: signal(adding, 'total_q', now + 1)
    hints:
      - Follow the thick wire backwards from the left of the solid bar. Which value is on it?
    test: Press **Step**, which is one tick. A register's label is tinted yellow when its value has just changed.
    reveal: { run: adding, cycle: now + 1 }
    explain: |
      It took the old `sum`. The adder then met a new total and a new input, so `sum` has already moved on to
      {signal(adding, 'sum', now + 1)}. That waits for the next tick.

      Two counts stand at the top right. **Cycle** is the ticks so far, {now}, so we are now in **running cycle**
      {now + 1}. Lessons always mean the running cycle.
    claims:
      - signal(adding, 'total_q', now + 1) == signal(adding, 'sum', now)
    notes: Students who program expect the loop to run away. Ask what would happen to `sum` with no register in it.

  - id: hold
    title: Holding still
    show: { run: paused, cycle: pause }
    text: |
      The thin wire into the register is its **enable**. It comes from `in_valid_i`, which is 1 while there is a number
      to add. It has just dropped to 0, and stays there for a while.
    ask: What does `total_q` hold two ticks from now?
    answer: signal(paused, 'total_q', pause + 2)
    test: Press **Step** twice.
    reveal: { run: paused, cycle: pause + 2, tabs: { time: waveforms } }
    explain: |
      The same as before. The clock never stops, and the adder never stops adding, but a register that is not enabled
      keeps what it has.

      The **waveforms** under the drawing show the same story, with time running to the right.
    claims:
      - signal(paused, 'total_q', pause + 2) == signal(paused, 'total_q', pause)

  - id: path
    title: Logic takes time
    show: { run: adding, cycle: 17 }
    text: |
      The adder is made of **gates**, and each gate takes a moment. The next tick must wait for the slowest route from
      a register back to a register: the **critical path**.

      Here its gates take {logicDelay(small)}. The register itself needs {period(small) - logicDelay(small)} more, so
      the **period** between ticks is at least {period(small)}.
    ask: How many million times a second can the clock tick?
    answer: clock(small)
    within: 2%
    hints:
      - A nanosecond, ns, is a thousand-millionth of a second. One MHz is a million ticks a second.
      - With the period $T$ in ns, the clock in MHz is $1000 / T$.
    testOn: { run: adding, cycle: 17, tabs: { time: period } }
    test: |
      Press **Play the period** to watch one cycle in slow motion: `sum` takes a while to settle. Then switch on
      **Critical path**, above the drawing, and read the clock that it allows.
    reveal: { run: adding, cycle: 17, path: true, tabs: { time: period } }
    explain: |
      With a faster clock, the register could take a sum that is not finished. Most sums are ready earlier, but the
      clock has to allow for the worst: a carry that has to reach the top bit.

      The register takes part of its time just after a tick. The rest is its **set-up time** before the next: the
      shaded end of the chart.
    notes: Drag through the period by hand, and stop while `sum` is still wrong. That is what too fast a clock would store.

  - id: area
    title: What it costs
    show: { workshop: adder }
    text: |
      The file `adder.sv` is the text that describes this circuit, its **RTL**. **Synthesis** turns that into gates, and
      reports their **area** on a chip, in thousands of the simplest gate: kGE. This one has {area(small)}.

      `Width` sets how many bits it adds. Each bit needs a share of the adder, and one **flip-flop** in the register.
    ask: What is the area if `Width` is {width} in place of 8?
    answer: area(large)
    within: 35%
    hints:
      - How many times as many bits is that?
    test: Type {width} in the **Width** field above the RTL, press Enter, and read **Area** under **Results**.
    reveal: { workshop: wide }
    explain: |
      It has {flipFlops(large) / flipFlops(small)} times the flip-flops, and {round(area(large) / area(small), 1)} times
      the area. In a program a wider number is nearly free. In hardware every bit is built, and paid for.
    claims:
      - area(large) / area(small) > width / 8

  - id: wider
    title: A wider adder, a slower clock
    show: { workshop: adder }
    text: Back at 8 bits, the clock is {clock(small)}. With {doubled} bits, a carry has {doubled / 8} times as far to go.
    ask: What becomes of the clock at {doubled} bits?
    choices:
      - { text: It stays the same, when: "clock(larger) / clock(small) > 0.95" }
      - text: It falls, but by less than half
        when: clock(larger) / clock(small) <= 0.95 and clock(larger) / clock(small) > 0.5
      - { text: "It falls to half, or less", when: "clock(larger) / clock(small) <= 0.5" }
    test: Set **Width** to {doubled}, and read **Clock**. The last column gives the change from the build before.
    reveal: { workshop: wider }
    explain: |
      It falls to {clock(larger)}. Synthesis did not pass the carry along bit by bit: it spent gates on working out many
      carries at once. That is why the area grew faster than the width.

      Area can buy speed, and most of this course is about the price.

  - id: throughput
    title: Work in a second
    show: { workshop: adder }
    text: |
      What a user cares about is **throughput**: how many bits come out in a second.

      $$\text{throughput} = \text{bits per cycle} \times \text{clock}$$

      The small adder gives {rate(small)} at {clock(small)}, which is {throughput(small)}. A 128-bit one gives
      {rate(largest)} at {clock(largest)}.
    ask: What is the 128-bit adder's throughput?
    answer: throughput(largest)
    within: 3%
    hints:
      - Bits per cycle times MHz is Mbit/s, and a thousand of those are one Gbit/s.
    test: Set **Width** to 128, and read **Throughput**.
    reveal: { workshop: widest }
    explain: |
      The design with the slower clock does {round(throughput(largest) / throughput(small), 1)} times the work. A clock
      alone says little, so always ask what gets done in each cycle.
    claims:
      - clock(largest) < clock(small) and throughput(largest) > throughput(small)

summary: |
  - Logic computes, and registers remember. All registers change together, when the clock ticks.
  - The critical path, from register to register, sets how fast the clock may be.
  - Area is the gates and flip-flops that a design needs.
  - Throughput is bits per cycle times the clock.
