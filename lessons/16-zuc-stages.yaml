format: cipherscope-lesson
version: 2
id: zuc-stages
title: ZUC, from five stages to three
question: The designers of this core began with a pipeline of five stages, and then took two of them out. Why, and were they right?
minutes: 20
notes: |
  The three pipelines follow section 3.4 of *Designing integrated accelerator for stream ciphers with structural
  similarities*. The paper gives no clock or area for the first two, so every figure here is from our synthesis of our
  own reconstruction.

  Our figures go against the paper's choice for long messages. Leave ten minutes for the last part, on what a
  reconstruction can and cannot show.

runs:
  plain: { design: hipacc-zuc-plain, algorithm: zuc, length: 128 }
  five: { like: plain, design: hipacc-zuc-p1 }
  four: { like: plain, design: hipacc-zuc-p2 }
  three: { like: plain, design: hipacc-zuc-macro }
  fiveMessage: { like: five, length: 4 * words }
  threeMessage: { like: three, length: 4 * words }

points:
  oneStage: { design: hipacc-zuc-plain, algorithm: zuc, source: synthesis }
  fiveStages: { like: oneStage, design: hipacc-zuc-p1 }
  fourStages: { like: oneStage, design: hipacc-zuc-p2 }
  threeStages: { like: oneStage, design: hipacc-zuc-macro }

values:
  now: outputCycle(five, 1) + vary(3, 2, 9)
  word: vary(5, 2, 20)
  words: 4 * vary(25, 5, 50)
  gain: clock(fiveStages) / clock(oneStage)
  overhead: period(oneStage) - logicDelay(oneStage)
  perAdder: logicDelay(oneStage) / 5
  twoAdders: 2 * perAdder + overhead
  lastMerge: clock(threeStages) / clock(fourStages)

steps:
  - id: plain
    title: Five adders in a row
    show: { run: plain, cycle: 10, path: true }
    text: |
      This plain core does a whole step of ZUC in a cycle. Its critical path, marked in the drawing, crosses five adders
      on the way to the new s15: four in the long bar, and one after it. That makes a period of {period(oneStage)}.

      The first pipeline has a register after each of those adders. It leaves the FSM whole, where R1 and R2 still pass
      through an adder, some XORs and an S-box in every cycle.
    ask: How much faster is its clock?
    choices:
      - text: Hardly at all
        when: gain < 1.3
      - text: About three times
        when: gain > 2.3 and gain < 3.8
      - text: Five times
        when: gain > 4.5
    hints:
      - The clock waits for the slowest path that is left. Is that a single adder?
    test: Here is that pipeline. Read its period at the top left of the drawing, and see where its critical path runs.
    testOn: { run: five, cycle: now, path: true }
    explain: |
      The period falls from {period(oneStage)} to {period(fiveStages)}, so the clock is {round(gain, 1)} times as fast.

      The critical path has moved into the FSM. That is a loop, so no further register could shorten it.

  - id: sum
    title: One adder to a stage
    show: { run: five, cycle: now }
    text: |
      ZUC adds modulo $2^{31} - 1$. Since $2^{31}$ is then worth 1, a carry out of the top bit comes back in at the
      bottom.

      Stage 1 has just made P = {signal(five, 'sum_s0_d', now)} and Q = {signal(five, 'sum_s4_s10_d', now)}. In the next
      cycle stage 2 will add them, to make A.
    ask: What will the last byte of A be?
    answer: signal(five, 'sum_of_four_d[7:0]', now + 1)
    hints:
      - Add the last bytes of P and Q, and keep two hex digits.
      - Add 1 more if the whole sum reaches `80000000`. The first digits of P and Q usually tell you.
    test: Press **Step** once, and read A in stage 2.
    reveal: { run: five, cycle: now + 1, select: sum_of_four_d }
    explain: |
      A is {signal(five, 'sum_of_four_d', now + 1)}. Its lowest bit depends on the carry out of its highest, which makes
      these adders slow: about {perAdder} each in the plain core.

      Meanwhile stage 1 has moved on to the next step. It can run ahead because its taps are old.
    claims:
      - signal(five, 'sum_s0_q', now + 1) == signal(five, 'sum_s0_d', now)

  - id: wait
    title: A register in the loop
    show: { run: five }
    text: |
      Stage 4 adds s15, the newest word. During the 32 steps of initialisation, stage 5 must then add the FSM's word W
      before the next s15 exists. Afterwards there is no W, and the sum skips stage 5.

      The plain core delivers word {word} in cycle {outputCycle(plain, word)}. This one needs three cycles more to fill
      its first three stages.
    ask: In which running cycle does it deliver word {word}?
    answer: outputCycle(five, word)
    within: 1
    cover: true
    hints:
      - While stage 5 is making s15, can stage 4 start on the next step?
      - Count the steps that take two cycles instead of one.
    test: Press **Step** ten times and watch the chart. Then press **Next output** {word} times.
    testOn: { run: five, tabs: { time: chart-0 } }
    reveal: { run: five, cycle: 10, tabs: { time: chart-0 } }
    explain: |
      The screen has gone back to the initialisation. The loop from s15 to s15 crosses two registers, so every other
      cycle is a **wait**, and there are {countHigh(five, 'waiting', 1, outputCycle(five, 1))} of them.

      Once the keystream flows, the loop has one register again, and a word leaves in every cycle.
    claims:
      - outputCycle(five, word) == outputCycle(plain, word) + 3 + 32
    notes: If anyone doubles the keystream's cycles as well, ask what stage 5 has to add once initialisation is over.

  - id: four
    title: Four stages
    show: { run: four, cycle: 10, tabs: { time: chart-0 } }
    text: |
      The designers' next move was to merge stages 4 and 5. The loop fits one cycle again, and the waits have gone.

      That stage now has two adders in a row. Reckon {perAdder} for each, and {overhead} for the register.
    ask: What period does this core need?
    answer: period(fourStages)
    within: 10%
    hints:
      - A path starts at one register and ends at the next, so it pays for a register once.
    test: Read the period at the top left of the drawing, and see where the critical path runs now.
    testOn: { run: four, cycle: 10, path: true }
    explain: |
      Two adders and a register come to {twoAdders}, which is close. The first word now comes in cycle
      {outputCycle(four, 1)} instead of {outputCycle(five, 1)}, but every cycle is longer: the merge costs
      {percent(1 - clock(fourStages) / clock(fiveStages))} of the clock.
    claims:
      - abs(twoAdders / period(fourStages) - 1) < 0.1
      - clock(fourStages) < clock(fiveStages)

  - id: three
    title: Three stages
    show: { run: three, cycle: 10, tabs: { time: chart-0 } }
    text: Last, they merged stages 1 and 2, which had a depth of one adder each. This is the core that the paper builds on.
    ask: What does that do to the clock?
    choices:
      - text: Next to nothing
        when: lastMerge > 0.93 and lastMerge < 1.07
      - text: It loses about a quarter again
        when: lastMerge > 0.65 and lastMerge < 0.85
      - text: It halves
        when: lastMerge < 0.6
    hints:
      - How many adders in a row has the slowest stage, before this merge and after it?
    test: In the table, compare the clocks of hipacc-zuc-macro, which has three stages, and hipacc-zuc-p2, which has four.
    testOn:
      explore: { algorithm: zuc, family: hipacc, source: synthesis, y: clock, side: steps, selected: ["hipacc-zuc-p2:zuc", "hipacc-zuc-macro:zuc"] }
    explain: |
      It goes from {clock(fourStages)} to {clock(threeStages)}, which is within the noise of synthesis. A stage that is
      faster than the slowest gains nothing by it.

      The merge saves {flipFlops(fourStages) - flipFlops(threeStages)} flip-flops, and should save area. In our synthesis
      it does not: the tool spends as much on the logic, and {area(fourStages)} becomes {area(threeStages)}.
    claims:
      - flipFlops(threeStages) < flipFlops(fourStages)
      - area(threeStages) >= area(fourStages)

  - id: message
    title: Five against three
    show: { compare: [fiveMessage, threeMessage], race: { clocks: synthesis } }
    text: |
      Your message has {words} words, and a key and IV of its own.

      | Stages | First word in cycle | Period |
      | --- | --- | --- |
      | 5 | {outputCycle(five, 1)} | {period(fiveStages)} |
      | 3 | {outputCycle(three, 1)} | {period(threeStages)} |

      Three stages finish it after {outputCycle(threeMessage, words) * period(threeStages)}.
    ask: How long do five stages take?
    answer: outputCycle(fiveMessage, words) * period(fiveStages)
    within: 1%
    hints:
      - Each word after the first takes one more cycle.
    test: Raise the speed to **100 per s**, press **Run**, and read lane A's time under **Race**.
    explain: |
      Three stages save cycles once for each message, and five save time in every cycle. They draw level at about
      {crossover(fiveStages, threeStages)}.

      On a long message, the pipeline that the paper gave up is our fastest: {throughput(fiveStages)} against
      {throughput(threeStages)}.
    claims:
      - throughput(fiveStages) > throughput(threeStages)
      - latency(fiveStages) > latency(threeStages)

  - id: verdict
    title: In your own words
    show:
      explore: { algorithm: zuc, family: hipacc, source: synthesis, side: length, selected: ["hipacc-zuc-p1:zuc", "hipacc-zuc-macro:zuc"] }
    text: |
      The paper merges the last two stages so as not to lose throughput, and gives no clock for five stages. Our cores are
      rebuilt from its text, on another cell library.

      Where the text is silent we chose: our sum skips stage 5 after initialisation, and our stage 5 is a single adder.
    ask: Do our figures show that the designers were wrong? Give one reason for, and one against.
    written: true
    hints:
      - What would five stages deliver if the sum always went through stage 5?
    test: In the **Short messages** tab, see on which side of the crossover each core leads. zuc-p1 has five stages, and zuc-macro three.
    explain: |
      **For:** on our library five stages are {percent(throughput(fiveStages) / throughput(threeStages) - 1)} faster on
      long messages, for {percent(area(fiveStages) / area(threeStages) - 1)} more area.

      **Against:** three stages win on short messages. Without our skip, five would give a word only every other cycle,
      and lose at every length. And another library may balance the adders and the FSM differently.

      So we have shown that a faster design exists under our conditions, and no more.
    claims:
      - throughput(fiveStages) / 2 < throughput(threeStages)
    notes: Credit any sound reason on each side. An answer that only repeats one throughput has not weighed the conditions.

summary: |
  - A register outside a loop costs a cycle once. One inside it costs a cycle on every lap.
  - The slowest stage sets the clock, so stages that are much faster can be merged for nothing.
  - Fewer cycles need not mean less time. Multiply by the period, for the messages that you will have.
