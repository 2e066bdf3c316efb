format: cipherscope-lesson
version: 2
id: unrolling
title: "Unrolling: what it buys and what it costs"
question: Two rounds per clock halve the cycles. Does the core become twice as fast?
minutes: 15
notes: |
  The first half counts cycles, and the second half nanoseconds. Mark the change: students who have just seen the cycles
  halve expect the time to halve too.

  The last two parts use a paper's clocks on two FPGAs. Their areas are in slices, which do not compare with kGE or with
  each other.

runs:
  h1u1: { design: salsa20-i20, algorithm: salsa20, length: 64 * blocks }
  h2u2: { like: h1u1, design: salsa20-i10 }
  h4u1: { like: h1u1, design: salsa20-h4-u1 }
  h4u4: { like: h1u1, design: salsa20-h4-u4 }
  h4u2: { like: h1u1, design: salsa20-h4-u2, length: 64 * 24 }
  singleMessage: { like: h1u1, length: 64 * messageBlocks }
  doubleMessage: { like: singleMessage, design: salsa20-i10 }

points:
  single: { design: salsa20-i20, algorithm: salsa20, source: synthesis }
  double: { like: single, design: salsa20-i10 }
  single6: { like: single, source: papers, technology: spartan-6 }
  double6: { like: single6, design: salsa20-i10 }
  single3: { like: single6, technology: spartan-3 }
  double3: { like: double6, technology: spartan-3 }

values:
  blocks: 4 * vary(3, 2, 8)
  clockKept: clock(double) / clock(single)
  gain6: throughput(double6) / throughput(single6)
  gain3: throughput(double3) / throughput(single3)
  lastH1: outputCycle(h1u1, blocks)
  lastU1: outputCycle(h4u1, blocks)
  lastU4: outputCycle(h4u4, blocks)
  block: vary(5, 3, 20)
  messageBlocks: vary(6, 3, 30)

steps:
  - id: copies
    title: More rounds in hardware
    show: { run: h4u1, tabs: { time: chart-0 } }
    text: |
      Two numbers describe each of these Salsa20 cores: **h** rounds are built, and **u** of them lie between one
      register bank and the next. The first two sliders above the drawing show them.

      With h = 1 and u = 1 the first block comes out in cycle {outputCycle(h1u1, 1)}, and the last of {blocks} in
      cycle {lastH1}. The core on the bench has h = 4, and u is still 1.
    ask: What do the three extra rounds improve?
    choices:
      - text: The first block comes sooner, but not the last
        when: outputCycle(h4u1, 1) < outputCycle(h1u1, 1) and lastU1 >= lastH1
      - text: The last block comes sooner, but not the first
        when: outputCycle(h4u1, 1) >= outputCycle(h1u1, 1) and lastU1 < lastH1
      - text: Both come sooner
        when: outputCycle(h4u1, 1) < outputCycle(h1u1, 1) and lastU1 < lastH1
    cover: true
    hints:
      - A block still crosses one round in a cycle. How many blocks can be in the ring at once?
    test: Press **Next output** and note the running cycle. Then press **Run**, and note the one in which it finishes.
    reveal: { run: h4u1, cycle: "outputCycle(h4u1, 1)", tabs: { time: chart-0 } }
    explain: |
      Four blocks now circle a ring of four stages. The first has just come out, still in cycle {outputCycle(h4u1, 1)},
      but the last will in cycle {lastU1}.

      Bits per cycle follow **h**.
    claims:
      - ones(signal(h4u1, 'u_ring.working', outputCycle(h4u1, 1))) == 4

  - id: unroll
    title: Take the registers out
    show: { run: h4u4 }
    text: |
      Keep the four rounds, and remove the banks between them so that u = 4. A block now passes through four rounds
      in one clock. This is **unrolling**.
    ask: In which running cycle does the first block come out?
    answer: outputCycle(h4u4, 1)
    cover: true
    hints:
      - Twenty rounds at four to a cycle make how many laps? The block comes out in the cycle after its last.
    test: Press **Next output**. Then move the **Rounds per clock stage** slider, and watch the banks come and go.
    reveal: { run: h4u4, cycle: "outputCycle(h4u4, 1)", tabs: { time: chart-0 } }
    explain: |
      It comes out 20 / u cycles after it enters, so latency in cycles follows **u**.

      The whole message gains almost nothing: it ends in cycle {lastU4} instead of {lastU1}. The same four rounds do
      the same work per cycle.
    claims:
      - outputCycle(h4u4, 1) == 20 / 4 + 1
      - lastU1 - lastU4 < 4

  - id: between
    title: Half way between
    show: { run: h4u2, tabs: { time: chart-0 } }
    text: |
      With h = 4 and u = 2 the ring has two stages, of two rounds each. So two blocks are in flight.

      The first enters now, and the second a cycle later. Each of the others enters as one leaves.
    ask: In which running cycle does block {block} come out?
    answer: outputCycle(h4u2, block)
    marks: 2
    cover: true
    hints:
      - A block comes out 20 / u cycles after it enters. Write down when the first four do, and go on in the same way.
    test: Press **Next output** {block} times, and read the running cycle.
    reveal: { run: h4u2, cycle: "outputCycle(h4u2, block)", tabs: { time: chart-0 } }
    explain: |
      Blocks come out in pairs. In general $h / u$ blocks are in flight and each takes $20 / u$ cycles, so u cancels from
      the rate:

      $$\frac{h / u}{20 / u} = \frac{h}{20} \text{ blocks a cycle}$$
    claims:
      - outputCycle(h4u2, 3) == outputCycle(h4u2, 1) + 20 / 2

  - id: clock
    title: The cycle gets longer
    show: { run: h2u2, cycle: 3 }
    text: |
      So far we have counted cycles, as if they were free. But the clock must wait for the slowest path from one
      register to the next.

      The core with one round is called i20, for its twenty laps, and synthesis gives it {clock(single)}. On the bench
      is i10, which has two rounds in its single stage, and needs half the cycles.
    ask: What clock does i10 reach?
    answer: clock(double)
    within: 15%
    cover: true
    hints:
      - Nearly all of the period is spent in the round. What do two rounds in a row do to it?
    test: Tick **Critical path** to see the slowest route. Then read **Clock** above the drawing.
    reveal:
      explore: { algorithm: salsa20, family: salsa20, source: synthesis, x: area, y: clock, logX: true, selected: ["salsa20-i20:salsa20", "salsa20-i10:salsa20"] }
    explain: |
      It keeps {percent(clockKept)} of the clock. Twice the bits per cycle at that clock make {throughput(double)}
      against {throughput(single)}, and the area grows from {area(single)} to {area(double)}. The note on the plot
      goes the other way, from i10 to i20.

      Unrolling saves only what a cycle spends outside the round: the register's own delay and the multiplexer
      before the round. That is now paid once for two rounds.
    claims:
      - clockKept > 0.4 and clockKept < 0.65

  - id: nanoseconds
    title: Cycles into nanoseconds
    show: { compare: [singleMessage, doubleMessage], race: { clocks: synthesis } }
    text: |
      Here the two race on a message of {messageBlocks} blocks, each at its own clock. Lane A is i20, which needs
      {cycles(singleMessage)} cycles of {period(single)}, or {cycles(singleMessage) * period(single)}.

      Lane B is i10, whose cycles last {period(double)}.
    ask: How long does lane B take?
    answer: cycles(doubleMessage) * period(double)
    within: 1%
    marks: 2
    hints:
      - Lane A takes twenty cycles for each block, and one more. Lane B takes ten for each, and one more.
    test: Raise the speed to **100 per s**, press **Run**, and read lane B's time under **Race**.
    explain: |
      Halving the cycles has saved only
      {percent(1 - cycles(doubleMessage) * period(double) / (cycles(singleMessage) * period(single)))} of the time.

      A count of cycles says nothing about speed until it is multiplied by the period.
    claims:
      - cycles(doubleMessage) * period(double) < cycles(singleMessage) * period(single)

  - id: spartan-6
    title: On one FPGA
    show: { run: h2u2, cycle: 3 }
    text: |
      The paper behind these cores built both on a Spartan-6 FPGA, a chip whose logic can be programmed. The single
      round, i20, reached {clock(single6)}. The double round, i10, reached {clock(double6)}.
    ask: By how many per cent is the double round's throughput the higher?
    answer: percent(gain6 - 1)
    within: 3
    cover: true
    hints:
      - The double round has twice the bits per cycle. Compare twice its clock with the single round's.
    test: Throughput is bits per cycle times the clock. Compare the **Gbit/s** of the two ticked cores in the table below the plot.
    testOn:
      explore: { algorithm: salsa20, family: salsa20, technology: spartan-6, x: area, y: clock, logX: true, selected: ["salsa20-i20:salsa20", "salsa20-i10:salsa20"] }
    reveal:
      explore: { algorithm: salsa20, family: salsa20, technology: spartan-6, logX: true, logY: true, selected: ["salsa20-i20:salsa20", "salsa20-i10:salsa20"] }
    explain: |
      The cycles halve and the clock keeps {percent(clock(double6) / clock(single6))}, which leaves
      {throughput(double6)} against {throughput(single6)}. The plot's note again goes from i10 to i20, so it shows a
      loss.

      The area hardly grows: {area(double6)} against {area(single6)}. On this chip, unroll.
    claims:
      - gain6 > 1
      - area(double6) < 1.1 * area(single6)

  - id: spartan-3
    title: On another FPGA
    show:
      explore: { algorithm: salsa20, family: salsa20, technology: spartan-6, logX: true, logY: true, selected: ["salsa20-i20:salsa20", "salsa20-i10:salsa20"] }
    text: |
      The same paper put the same two designs on the older Spartan-3, whose look-up tables have four inputs instead of
      six. Not one cycle count changes.
    ask: Which has the higher throughput there?
    choices:
      - text: The double round, by as much or more
        when: gain3 >= gain6
      - text: The double round, by less
        when: gain3 > 1 and gain3 < gain6
      - text: The single round
        when: gain3 < 1
    hints:
      - The double round wins only if it keeps more than half of the clock. How safe was that margin?
    test: In the toolbar, change the technology from Spartan-6 to Spartan-3. Compare the two cores' **Gbit/s** again.
    reveal:
      explore: { algorithm: salsa20, family: salsa20, technology: spartan-3, logX: true, logY: true, selected: ["salsa20-i20:salsa20", "salsa20-i10:salsa20"] }
    explain: |
      The ranking flips: {throughput(single3)} for the single round and {throughput(double3)} for the double, which is
      also the larger.

      The double round keeps only {percent(clock(double3) / clock(single3))} of the clock, and half is where unrolling
      by two breaks even. The margin is so thin that the chip and its tools decide.
    claims:
      - area(double3) > area(single3)
    notes: This cannot be worked out, and that is the point. Take a vote before testing it.

summary: |
  - **h** buys bits per cycle, and costs area.
  - **u** buys latency in cycles, and costs clock.
  - Cycle counts belong to a design. Clocks belong to a design on one technology, and a ranking may not survive a
    move to another.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [copies, unroll, clock, spartan-6, spartan-3]
    runs: [h1u1, h2u2, h4u1, h4u4]
    points: [single, double, single6, double6, single3, double3]
    values: [blocks, clockKept, gain6, gain3, lastH1, lastU1, lastU4]
