format: cipherscope-lesson
version: 2
id: feedback
title: Feedback limits both
question: Each step of a stream cipher needs the step before. What is left to pipeline, or to unroll?
minutes: 20
notes: |
  Write ZUC's feedback on the board with the age of each tap beside it. Everything in the first three parts follows from
  those ages.

  The drawing names cells as the last stage sees them, so an earlier stage's s10 is not in the cell marked s10. Expect
  to say that twice.

runs:
  zuc: { design: hipacc-zuc-macro, algorithm: zuc }
  zuc2: { design: hipacc-zuc-x2, algorithm: zuc }
  snow2: { design: hipacc-snow3g-x2, algorithm: snow3g }
  # Inverting a bit is a way to trace a dependency: whatever changes in the same cycle must be waiting for it.
  zuc2Traced:
    like: zuc2
    flips: [{ signal: lfsr_q, index: 15, bit: 3, cycle: traced }]
  snow2Traced:
    like: snow2
    flips: [{ signal: lfsr_q, index: 15, bit: 3, cycle: traced }]

points:
  zucPaper: { design: hipacc-zuc-macro, algorithm: zuc }
  zuc2Paper: { like: zucPaper, design: hipacc-zuc-x2 }
  snowPaper: { design: hipacc-snow3g-macro, algorithm: snow3g }
  snow2Paper: { like: snowPaper, design: hipacc-snow3g-x2 }
  zucOurs: { like: zucPaper, source: synthesis }
  zuc2Ours: { like: zuc2Paper, source: synthesis }
  snowOurs: { like: snowPaper, source: synthesis }
  snow2Ours: { like: snow2Paper, source: synthesis }

values:
  now: outputCycle(zuc, 1) + vary(3, 3, 9)
  traced: outputCycle(zuc2, 1) + vary(2, 2, 5)
  s13: signal(zuc, 'lfsr_q[13][30:0]', now)
  s15: signal(zuc, 'lfsr_q[15][30:0]', now)
  zucFirst: signal(zuc2, 'gen_step[0].u_step.feedback_o', traced) != signal(zuc2Traced, 'gen_step[0].u_step.feedback_o', traced)
  zucSecond: signal(zuc2, 'gen_step[1].u_step.feedback_o', traced) != signal(zuc2Traced, 'gen_step[1].u_step.feedback_o', traced)
  snowFirst: signal(snow2, 'gen_step[0].u_step.feedback_o', traced) != signal(snow2Traced, 'gen_step[0].u_step.feedback_o', traced)
  snowSecond: signal(snow2, 'gen_step[1].u_step.feedback_o', traced) != signal(snow2Traced, 'gen_step[1].u_step.feedback_o', traced)
  zucGain: throughput(zuc2Paper) / throughput(zucPaper)
  snowGain: throughput(snow2Paper) / throughput(snowPaper)

steps:
  - id: s13
    title: A tap that is known early
    show: { run: zuc, cycle: now, select: "lfsr_q[13][30:0]" }
    text: |
      ZUC, like SNOW 3G, has an LFSR and an FSM. Its new LFSR word is a sum of six terms, from the **taps** s0 (twice),
      s4, s10, s13 and s15. So many adders in one cycle would make a slow clock.

      We cannot give them more cycles, since the next step needs the result. But we may be able to start early. The
      step that finishes in this cycle uses s13 = {s13}.
    ask: How many cycles ago did that word first appear in the LFSR?
    choices:
      - text: It is new in this cycle
      - text: One cycle ago
        when: signal(zuc, 'lfsr_q[15][30:0]', now - 1) == s13
      - text: Two cycles ago
        when: signal(zuc, 'lfsr_q[15][30:0]', now - 2) == s13
      - text: Thirteen cycles ago
        when: signal(zuc, 'lfsr_q[15][30:0]', now - 13) == s13
    hints:
      - A new word enters at s15, and moves down one cell at each clock.
    test: Press **Back**, or the left arrow key, and follow the word up the LFSR until it vanishes.
    reveal: { run: zuc, cycle: now - 2, select: "lfsr_q[15][30:0]", tabs: { time: equations } }
    explain: |
      The drawing has gone back to that cycle, with the word in s15.

      Tap k exists 15 − k cycles before it is needed, higher up the LFSR. So the hardware **taps ahead**: stage 2 adds
      s13 one cycle early, and takes it from cell 14.
    claims:
      - signal(zuc, 'lfsr_q[14][30:0]', now - 1) == s13

  - id: ahead
    title: Tapping ahead
    show: { run: zuc, cycle: now }
    text: Stage 1 adds the oldest taps, s0, s4 and s10, for the step that will finish two cycles from now.
    ask: What will that step's s10 be? You can read it off the drawing already.
    answer: signal(zuc, 'lfsr_q[10][30:0]', now + 2)
    hints:
      - Two clocks will move every word two cells down. Which word is two cells above s10 now?
    test: Press **Step** twice, and read s10.
    reveal: { run: zuc, cycle: now, select: "lfsr_q[12][30:0]", tabs: { time: equations } }
    explain: |
      It waits in cell 12, two shifts away. That is why stage 1's wires start at cells 2, 6 and 12, where the
      specification says 0, 4 and 10.

      With s13, five of the six terms are summed early, at the price of two pipeline registers.
    claims:
      - signal(zuc, 'lfsr_q[12]', now) == signal(zuc, 'lfsr_q[10]', now + 2)

  - id: s15
    title: A tap that is not
    show: { run: zuc, cycle: now, select: "lfsr_q[15][30:0]" }
    text: The step that finishes now also uses s15 = {s15}. It would be good to add that early too.
    ask: Where was that word one cycle ago?
    choices:
      - text: In no register, because stage 3 was still computing it
        when: signal(zuc, 'gen_step[0].u_step.feedback_o[30:0]', now - 1) == s15
      - text: In cell 14
        when: signal(zuc, 'lfsr_q[14][30:0]', now - 1) == s15
      - text: In the pipeline register before stage 3
        when: signal(zuc, 'gen_step[0].u_lookahead.partial_q[30:0]', now - 1) == s15
    hints:
      - Cell 15 is the top of the LFSR. Where does it get its word from?
    test: Press **Back** once, and search the drawing for it.
    reveal: { run: zuc, cycle: now - 1, select: "gen_step[0].u_step.feedback_o[30:0]", tabs: { time: equations } }
    explain: |
      It was on the wire into the LFSR. So s15 leaves its register, crosses two adders and becomes the next s15, all
      within one cycle. The second adder brings in the FSM's word W during initialisation, and zero after that.

      A register in that **loop** would halve the rate. The FSM's registers close a second loop, and the slowest loop
      bounds the clock, however deep the pipeline.

  - id: zuc-twice
    title: Two steps of ZUC in a cycle
    show: { run: zuc2Traced, cycle: traced - 1, select: "lfsr_q[15][30:0]" }
    text: |
      If pipelining is exhausted, unroll. This core takes two steps per cycle, so it computes two new words, s16 and
      s17. That pays only if they can be computed side by side.

      To see what depends on what, we invert one bit of s15 at the next clock.
    ask: Which new words change in that same cycle?
    choices:
      - text: Neither
        when: not(zucFirst) and not(zucSecond)
      - text: Only s16
        when: zucFirst and not(zucSecond)
      - text: Both s16 and s17
        when: zucFirst and zucSecond
    cover: true
    hints:
      - The first step has s15 as a tap. What is the second step's s15?
    test: Press **Step** once. Values that differ from the undisturbed run turn red and are underlined.
    reveal: { run: zuc2Traced, cycle: traced, tabs: { time: equations } }
    explain: |
      s17 has s16 as its own s15. This core waits for it: the second step's adders stand **in series** with the first's,
      so the loop is crossed twice in a cycle.

      The keystream alone would not force that. Its feedback is linear, so s17 could be had directly, as 2³⁰ · s15 plus
      terms that are known early. What resists is **initialisation**: there W enters the loop, and the second step's W
      depends on s16, and not linearly. That is where the paper finds the critical path of its one-step core.

  - id: snow-twice
    title: Two steps of SNOW 3G
    show: { run: snow2Traced, cycle: traced - 1, select: "lfsr_q[15]" }
    text: |
      Here is SNOW 3G, unrolled in the same way and past its set-up. Its feedback taps are s0, s2 and s11, joined by
      XOR. Again we invert one bit of s15.
    ask: Which new LFSR words change in that same cycle?
    choices:
      - text: Neither
        when: not(snowFirst) and not(snowSecond)
      - text: Only s16
        when: snowFirst and not(snowSecond)
      - text: Both s16 and s17
        when: snowFirst and snowSecond
    cover: true
    hints:
      - The second step's taps are each one cell higher than the first's. Does either step reach s15?
    test: Press **Step** once, and see whether s16 and s17 turn red.
    reveal: { run: snow2Traced, cycle: traced, tabs: { time: equations } }
    explain: |
      The newest tap, s11, is four steps old, so both words were prepared side by side, a cycle early.

      The output does turn red, because the FSM reads s15. The FSM still takes its two steps in series, and during the
      set-up it feeds the LFSR as well.

  - id: ahead-twice
    title: Tapping ahead, two at a time
    show: { run: snow2, cycle: traced }
    text: This LFSR moves two cells at each clock. Stage 2 is preparing the two steps that will finish in the next cycle.
    ask: What will the first of those steps have as its s11? You can read it off the drawing already.
    answer: signal(snow2, 'lfsr_q[11]', traced + 1)
    marks: 2
    hints:
      - Which word will one clock bring into s11?
    test: Press **Step** once, and read s11.
    reveal: { run: snow2, cycle: traced, select: "lfsr_q[13]" }
    explain: |
      It waits in cell 13, and the second step's in cell 14.

      With three steps to a cycle, the last would need cell 16, which does not exist yet. Unrolling and tapping ahead draw
      on the same reserve: the **age** of the newest tap.
    claims:
      - signal(snow2, 'lfsr_q[13]', traced) == signal(snow2, 'lfsr_q[11]', traced + 1)

  - id: verdict
    title: Who gains?
    show: { run: zuc2, cycle: traced }
    text: |
      Unrolling takes both ciphers from {rate(zucPaper)} to {rate(zuc2Paper)}. The paper synthesised all four cores,
      so it knows what became of their clocks.
    ask: In the paper, whose throughput rises?
    choices:
      - text: That of both
        when: zucGain > 1 and snowGain > 1
      - text: Only SNOW 3G's
        when: zucGain <= 1 and snowGain > 1
      - text: Only ZUC's
        when: zucGain > 1 and snowGain <= 1
      - text: That of neither
        when: zucGain <= 1 and snowGain <= 1
    hints:
      - Twice the bits per cycle pay only if more than half of the clock is left. Whose two steps stand wholly in series?
    test: In the **Steps** tab, read the published change in Gbit/s under each **unroll ×2**. Their arrows are on the plot.
    testOn:
      explore: { family: hipacc, technology: 65nm, withMemory: true, side: steps, selected: ["hipacc-snow3g-x2:snow3g", "hipacc-zuc-x2:zuc"] }
    explain: |
      SNOW 3G keeps {percent(clock(snow2Paper) / clock(snowPaper))} of its clock, and goes from {throughput(snowPaper)}
      to {throughput(snow2Paper)}. ZUC keeps {percent(clock(zuc2Paper) / clock(zucPaper))}, and falls from
      {throughput(zucPaper)} to {throughput(zuc2Paper)} in a larger area.

      On our own cell library SNOW 3G keeps {percent(clock(snow2Ours) / clock(snowOurs))} and ZUC
      {percent(clock(zuc2Ours) / clock(zucOurs))}. Half breaks even, so neither comes near to doubling.
    claims:
      - area(zuc2Paper) > area(zucPaper)
      - max(clock(snow2Ours) / clock(snowOurs), clock(zuc2Ours) / clock(zucOurs)) < 0.7

summary: |
  - Work on old taps can be done early, in a pipeline.
  - Work on the newest word lies in a loop, and the slowest loop bounds the clock.
  - Copying a step gains only on what lies outside the loops. A linear loop can be solved ahead; one through the FSM
    resists.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [s13, ahead, s15, zuc-twice, snow-twice, verdict]
    runs: [zuc, zuc2, snow2, zuc2Traced, snow2Traced]
    points: [zucPaper, zuc2Paper, snowPaper, snow2Paper, zucOurs, zuc2Ours, snowOurs, snow2Ours]
    values: [now, traced, s13, s15, zucFirst, zucSecond, snowFirst, snowSecond, zucGain, snowGain]
