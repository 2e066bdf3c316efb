format: cipherscope-lesson
version: 2
id: architectures
title: Five architectures for AES
question: AES is one round, ten times over. How many ways are there to build that, and what does each buy?
minutes: 20
notes: |
  All these cores have the same S-box and key schedule, so they differ only in architecture. Keep two formulas on the
  board throughout: throughput is bits per cycle times the clock, and the period is logic plus register.

  Each architecture moves one factor. The mistake to watch for is to count the cycles that unrolling saves, and to forget
  that each cycle grows.

runs:
  basic: { design: aes-h1-u1, algorithm: aes128 }
  unrolled: { like: basic, design: aes-h5-u5 }
  outer: { like: basic, design: aes-h5-u1 }
  inner: { like: basic, design: aes-h1-c4 }
  mixed: { like: basic, design: aes-h10-c4 }

points:
  h1u1: { design: aes-h1-u1, algorithm: aes128, source: synthesis }
  h5u5: { like: h1u1, design: aes-h5-u5 }
  h5u1: { like: h1u1, design: aes-h5-u1 }
  h1c4: { like: h1u1, design: aes-h1-c4 }
  h10u1: { like: h1u1, design: aes-h10-u1 }
  h10c2: { like: h1u1, design: aes-h10-c2 }
  h10c4: { like: h1u1, design: aes-h10-c4 }

values:
  basicBlock: vary(4, 3, 12)
  outerBlock: vary(8, 7, 24)
  mixedBlock: vary(18, 12, 60)
  budget: 10 * vary(6, 2, 13)
  overhead: period(h1u1) - logicDelay(h1u1)
  unrollGain: throughput(h5u5) / throughput(h1u1)
  idealClock: clock(h1u1) * (period(h1u1) / (logicDelay(h1u1) / 4 + overhead))

steps:
  - id: basic
    title: Basic iterative
    show: { run: basic, tabs: { time: chart-0 } }
    text: |
      The **basic iterative** core has one round of AES and one bank of registers. A multiplexer lets in either a new
      block or the one that is coming round.

      A block makes ten laps. The first enters now, and the next enters in the cycle in which it leaves.
    ask: In which running cycle does block {basicBlock} come out?
    answer: outputCycle(basic, basicBlock)
    cover: true
    hints:
      - The first block's laps take this cycle and the nine that follow. It stands at the output in the cycle after those.
    test: Press **Next output** {basicBlock} times, and read the running cycle.
    reveal: { run: basic, cycle: "outputCycle(basic, basicBlock)", tabs: { time: chart-0 } }
    explain: |
      A block of 128 bits every ten cycles is {rate(h1u1)}. At {clock(h1u1)} that makes {throughput(h1u1)}, from
      {area(h1u1)}.

      This is our yardstick. To beat it, a design must raise the bits per cycle or the clock, without losing as much of
      the other.
    claims:
      - outputCycle(basic, basicBlock) == 10 * basicBlock + 1

  - id: unrolled
    title: Loop unrolling
    show: { run: unrolled }
    text: |
      **Loop unrolling** puts several rounds between the multiplexer and the bank: here five, so a block makes two laps.

      The basic core's period is {logicDelay(h1u1)} of logic, nearly all of it the round, and {overhead} for the
      register.
    ask: How does the throughput compare with the basic core's?
    choices:
      - text: About five times as high
        when: unrollGain > 4
      - text: Two or three times as high
        when: unrollGain > 1.8 and unrollGain <= 4
      - text: A little higher
        when: unrollGain > 1 and unrollGain < 1.5
    cover: true
    hints:
      - There are five times the bits per cycle. How long must a cycle be now?
    test: Read **Clock** and **Throughput** above the drawing. Then move **Rounds in hardware** to 1, and read them again.
    reveal: { run: unrolled }
    explain: |
      The clock falls to {clock(h5u5)}, which leaves {throughput(h5u5)}: {round(unrollGain, 1)} times the throughput from
      {round(area(h5u5) / area(h1u1), 1)} times the area.

      There is still only one block in the core. At any moment it is passing through one round, and the other four do
      nothing useful.

  - id: outer
    title: Outer-round pipelining
    show: { run: outer, tabs: { time: chart-0 } }
    text: |
      Keep the five rounds, and put a bank after each. That is **outer-round pipelining**: the registers stand outside
      the rounds.

      Blocks enter one per cycle until the ring is full. Each makes two laps, and frees its place as it leaves.
    ask: In which running cycle does block {outerBlock} come out?
    answer: outputCycle(outer, outerBlock)
    cover: true
    hints:
      - Every block takes ten cycles, as before. When do the first five enter, and when do they leave?
      - The sixth enters as the first leaves. So blocks come out in bursts of five, and a burst starts every ten cycles.
    test: Press **Next output** until block {outerBlock} stands in the chart's **Out** row, and read the running cycle.
    reveal: { run: outer, cycle: "outputCycle(outer, outerBlock)", tabs: { time: chart-0 } }
    explain: |
      Five blocks every ten cycles is {rate(h5u1)}, just as with unrolling. But a cycle crosses only one round, so the
      clock is {clock(h5u1)} and the throughput {throughput(h5u1)}.

      The four extra banks add {percent(area(h5u1) / area(h5u5) - 1)} to the unrolled core's area, and make it
      {round(throughput(h5u1) / throughput(h5u5), 1)} times as fast.
    claims:
      - rate(h5u1) == rate(h5u5)
      - outputCycle(outer, 6) == outputCycle(outer, 1) + 10

  - id: inner
    title: Inner-round pipelining
    show: { run: inner, cycle: 4 }
    text: |
      Go back to one round, and cut it into $c = 4$ stages. That is **inner-round pipelining**. Four blocks share the
      round, and each takes four times the cycles, so the bits per cycle stay as they were. But the period $T$ shrinks:

      $$T \approx \frac{T_\text{logic}}{c} + T_\text{register}$$

      Uncut, the logic takes {logicDelay(h1u1)} and the register {overhead}.
    ask: What clock does this core reach?
    answer: clock(h1c4)
    within: 20%
    cover: true
    hints:
      - Work out the period $T$ in nanoseconds. The clock in MHz is 1000 divided by that.
    test: Read **Clock** and **Period** above the drawing. Press **Step** a few times to see four blocks share the round.
    reveal: { run: inner, cycle: 8, tabs: { time: chart-0 } }
    explain: |
      Equal stages would give {idealClock}. Real logic does not divide evenly, and the slowest stage sets the clock.

      Still, that is {round(throughput(h1c4) / throughput(h1u1), 1)} times the throughput for
      {percent(area(h1c4) / area(h1u1) - 1)} more area, with no second round. One block now takes longer, since it
      crosses four times as many registers.
    claims:
      - idealClock > clock(h1c4) and idealClock < 1.2 * clock(h1c4)
      - rate(h1c4) == rate(h1u1)
      - latency(h1c4) > latency(h1u1)
    notes: Four times the basic clock is the tempting wrong answer. It divides the register's delay along with the logic.

  - id: mixed
    title: Mixed pipelining
    show: { run: mixed }
    text: |
      **Mixed pipelining** does both. This core has all ten rounds, each cut into four stages, so no block ever comes
      round again.

      The first block enters now.
    ask: In which running cycle does block {mixedBlock} come out?
    answer: outputCycle(mixed, mixedBlock)
    cover: true
    hints:
      - Count the stages that the first block must cross. How far behind it is the second?
    test: Press **Next output** for the first block. Then press **Step** until the sentence below the drawing says that block {mixedBlock} leaves.
    reveal: { run: mixed, cycle: "outputCycle(mixed, mixedBlock)" }
    explain: |
      After the fill there is a block in every cycle, at {clock(h10c4)}. That is {throughput(h10c4)} from {area(h10c4)}:
      {round(throughput(h10c4) / throughput(h1u1))} times the basic core's throughput, from
      {round(area(h10c4) / area(h1u1))} times its area.

      It needs forty independent blocks at all times to do so.
    claims:
      - outputCycle(mixed, mixedBlock) == 40 + mixedBlock

  - id: budget
    title: Spending an area
    show: { run: basic }
    text: |
      You have {budget} kGE, and long messages of independent blocks. In a core's name, h counts the rounds that are
      built, u the rounds in a stage, and c the stages in a round.

      | Core | Clock | Area |
      | --- | --- | --- |
      | h1-c4 | {clock(h1c4)} | {area(h1c4)} |
      | h5-u5 | {clock(h5u5)} | {area(h5u5)} |
      | h5-u1 | {clock(h5u1)} | {area(h5u1)} |
      | h10-u1 | {clock(h10u1)} | {area(h10u1)} |
      | h10-c2 | {clock(h10c2)} | {area(h10c2)} |
    ask: Which single core gives you the most throughput?
    choices:
      - text: h1-c4
        when: area(h1c4) <= budget and area(h5u1) > budget
      - text: h5-u5
      - text: h5-u1
        when: area(h5u1) <= budget and area(h10u1) > budget
      - text: h10-u1
        when: area(h10u1) <= budget and area(h10c2) > budget
      - text: h10-c2
        when: area(h10c2) <= budget
    hints:
      - Bits per cycle follow h alone. So among the cores that fit, compare h times the clock.
    test: Under **Best for**, type your budget into the box before *kGE*. The plot rings the answer.
    testOn:
      explore: { family: aes, source: synthesis, logX: true, logY: true, moves: [], side: length }
    explain: |
      The dashed line is the **Pareto front**: the cores that no other beats in both area and throughput. h5-u5 is not on
      it, since h1-c4 is both smaller and faster.

      Several small cores can beat one large one. h1-c4 gives {efficiency(h1c4)}, and h5-u1 only {efficiency(h5u1)}.
    claims:
      - throughput(h5u5) < throughput(h1c4) and throughput(h1c4) < throughput(h5u1)
      - throughput(h5u1) < throughput(h10u1) and throughput(h10u1) < throughput(h10c2)
      - area(h5u5) > area(h1c4) and efficiency(h1c4) > efficiency(h5u1)

  - id: why
    title: In your own words
    show:
      explore: { family: aes, source: synthesis, logX: true, logY: true, moves: [unroll, outer], side: steps }
    text: One arrow on the plot unrolls all ten rounds. The other then adds a bank after each, and no logic.
    ask: Why does the first move buy so little throughput for its area, and the second so much?
    written: true
    hints:
      - For each of the three cores, how many blocks are inside, and how many rounds does a cycle cross?
    test: In the **Steps** tab, compare what each move does to the clock, and what to the bits per cycle.
    explain: |
      Unrolling multiplies the bits per cycle by ten, but a cycle then crosses ten rounds, so the clock falls almost as
      far. One block has all that logic to itself.

      The banks leave the bits per cycle alone, and bring the clock back. They let ten blocks use the ten rounds at
      once, and a bank is small beside a round.
    notes: Look for both halves, that the clock falls with unrolling, and that the registers let several blocks in at once.

summary: |
  Against the basic iterative core:

  | Architecture | Bits per cycle | Clock |
  | --- | --- | --- |
  | Loop unrolling | More | Slower |
  | Outer-round | More | The same |
  | Inner-round | The same | Faster |
  | Mixed | More | Faster |

  All three kinds of pipelining need independent blocks, one for each stage.
