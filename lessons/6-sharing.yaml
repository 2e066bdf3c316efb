format: cipherscope-lesson
version: 2
id: sharing
title: Sharing hardware, and the price of flexibility
question: One core that runs two ciphers is smaller than two cores. So what is the catch?
minutes: 20
notes: |
  Four families pass by, and students need know none of them in detail. Keep a list of the three prices as they appear:
  loading, clock and cycles.

  The first part's areas are from our synthesis, and the clocks of TripleS from its paper. Have students click a figure
  to see which is which.

runs:
  both: { design: hipacc-macro, algorithm: snow3g }
  zucInRam: { design: hipacc-3k, algorithm: zuc }
  snowInRam: { design: hipacc-3k, algorithm: snow3g }
  pair: { design: intacc, algorithm: rc4 }
  snake: { design: triples-eno2, algorithm: snow2 }
  oneBlock: { design: coarx-pe2, algorithm: salsa20, length: 64 }
  twoBlocks: { like: oneBlock, length: 128 }
  dedicated: { design: salsa20-i20, algorithm: salsa20, length: 128 }
  packet: { like: zucInRam, length: 4 * packetWords }
  snowAlone: { design: hipacc-snow3g-macro, algorithm: snow3g, length: 4 * messageWords }
  snowInCompany: { like: snowAlone, design: hipacc-macro }

points:
  shared: { design: hipacc-macro, algorithm: snow3g }
  snow: { like: shared, design: hipacc-snow3g-macro }
  zuc: { design: hipacc-zuc-macro, algorithm: zuc }
  sharedOurs: { like: shared, source: synthesis }
  snowOurs: { like: snow, source: synthesis }
  zucOurs: { like: zuc, source: synthesis }
  rc4Shared: { design: intacc, algorithm: rc4, source: synthesis, withMemory: true }
  rc4Alone: { like: rc4Shared, design: intacc-rc4 }
  hcAlone: { like: rc4Shared, design: intacc-hc128, algorithm: hc128 }
  snow2Alone: { design: triples-n2, algorithm: snow2 }
  snow2Shared: { like: snow2Alone, design: triples-eno2 }

values:
  apart: area(snowOurs) + area(zucOurs)
  rc4Saving: 1 - area(rc4Shared) / (area(rc4Alone) + area(hcAlone))
  snow2Kept: throughput(snow2Shared) / throughput(snow2Alone)
  perBlock: cycles(twoBlocks) - cycles(oneBlock)
  perBlockDedicated: outputCycle(dedicated, 2) - outputCycle(dedicated, 1)
  packetWords: vary(16, 8, 60)
  messageWords: 4 * vary(16, 4, 40)

steps:
  - id: saving
    title: What two ciphers have in common
    show: { run: both, cycle: 40 }
    text: |
      A phone must offer both SNOW 3G and ZUC, but uses one at a time. Both have an LFSR of sixteen words and an FSM
      with two adders. HiPAcc-LTE builds those once.

      Synthesised apart, with their tables as logic, the two take {area(snowOurs)} and {area(zucOurs)}.
    ask: How large is the core that runs both?
    answer: area(sharedOurs)
    within: 12%
    hints:
      - It cannot be smaller than the larger of the two, or it could not run that cipher. Most of each is tables and logic that the other cannot use.
    test: Find hipacc-macro in the **Integration** tab, beside the two cores that it replaces.
    testOn:
      explore: { family: hipacc, source: synthesis, side: integration, selected: ["hipacc-macro:snow3g"] }
    explain: |
      That is {percent(1 - area(sharedOurs) / apart)} less than the two together; the paper saves
      {percent(1 - area(shared) / (area(snow) + area(zuc)))}, though it built each for a different clock.

      Registers and adders are shared. The S-boxes and the feedback are not, and wherever the ciphers differ a
      multiplexer has to choose.
    claims:
      - area(sharedOurs) < apart

  - id: switching
    title: Sharing the tables too
    show: { run: both, cycle: 40 }
    text: |
      hipacc-macro has each cipher's S-boxes as logic. hipacc-3k keeps them in RAM, and so shares those as well. But its
      host must write the tables, one row per cycle.

      After power-up, SNOW 3G needs 256 rows of S-boxes and 256 rows of α tables, besides its key and IV.
    ask: How many cycles does the host spend before hipacc-3k can start from cold?
    answer: hostCycles(snowInRam)
    within: 10
    hints:
      - Add up the rows. The key, the IV and the choice of cipher take only a few cycles more.
    test: Read the **Cycle** field, which counts the host's clocks and this first running cycle. To watch the host, click **host** on the bar above the drawing, and step.
    testOn: { run: snowInRam, tabs: { storage: memory } }
    explain: |
      ZUC has no α tables and leaves SNOW 3G's alone, so a later switch costs {hostCycles(zucInRam)} either way.
      hipacc-macro needs {hostCycles(both)}. The explorer's **Integration** tab counts from cold to the first word, which adds
      the set-up: {hostCycles(snowInRam) + outputCycle(snowInRam, 1)} for SNOW 3G and
      {hostCycles(zucInRam) + outputCycle(zucInRam, 1)} for ZUC.

      That is nothing if the cipher changes once per call. If it changes with every short packet, the core spends
      longer being loaded than running.
    claims:
      - hostCycles(snowInRam) - 256 == hostCycles(zucInRam)

  - id: packets
    title: A change with every packet
    show: { run: packet }
    text: |
      Suppose that the cipher does change with every packet, and that each has {packetWords} words. This one is for ZUC.

      The host has just spent {hostCycles(packet)} cycles on loading. The first word will come in running cycle
      {outputCycle(packet, 1)}, and the others one in each cycle.
    ask: How many cycles does the packet take in all?
    answer: hostCycles(packet) + outputCycle(packet, packetWords)
    marks: 2
    hints:
      - Add the loading, the cycles up to the first word, and one for each of the other words.
    test: Press **Run**. When it has finished, read the **Cycle** field.
    explain: |
      Only {percent(packetWords / (hostCycles(packet) + outputCycle(packet, packetWords)))} of those cycles deliver a word.

      A driver would sort the waiting packets by cipher, and so change tables less often.

  - id: lopsided
    title: An unequal pair
    show: { run: pair, cycle: "outputCycle(pair, 1)" }
    text: |
      IntAcc-RCHC runs RC4 and HC-128 on the same three RAMs. Counting its RAM, RC4 alone takes {area(rc4Alone)} and
      HC-128 alone {area(hcAlone)}.
    ask: What share of the two together can one core save?
    choices:
      - text: Under a tenth
        when: rc4Saving < 0.1
      - text: About a quarter
        when: rc4Saving >= 0.2 and rc4Saving < 0.4
      - text: Nearly half
        when: rc4Saving >= 0.4
    hints:
      - The shared core must still hold everything that HC-128 needs.
    test: Find intacc in the **Integration** tab.
    testOn:
      explore: { family: intacc, source: synthesis, withMemory: true, side: integration, selected: ["intacc:rc4"] }
    explain: |
      It saves {percent(rc4Saving)}. A shared core is at least as large as its larger partner, so the smaller one's area
      is the most that there is to save.

      For someone who needs HC-128, RC4 comes almost free. Someone who needs only RC4 would pay
      {round(area(rc4Shared) / area(rc4Alone))} times over.
    claims:
      - area(rc4Shared) >= area(hcAlone)

  - id: clock
    title: One clock for all
    show: { run: snake, cycle: "outputCycle(snake, 1)", tabs: { time: chart-0 } }
    text: |
      TripleS is programmable, and runs Serpent, SNOW 2.0 and SOSEMANUK. SNOW 2.0 gives {rate(snow2Shared)} on the
      shared triples-eno2, and {rate(snow2Alone)} on a core built for it alone.

      But the shared core must also fit a whole round of Serpent into one cycle.
    ask: By the paper's clocks, how much of its throughput does SNOW 2.0 keep on the shared core?
    choices:
      - text: About half
        when: snow2Kept > 0.4 and snow2Kept < 0.6
      - text: About nine tenths
        when: snow2Kept > 0.8 and snow2Kept <= 0.97
      - text: All of it, since it takes the same cycles
        when: snow2Kept > 0.97
    hints:
      - A core has one clock. Which path sets it, even while SNOW 2.0 runs?
    test: Find triples-n2, which runs SNOW 2.0 alone, and the shared triples-eno2 in the table.
    testOn:
      explore: { algorithm: snow2, family: triples, technology: 65nm, side: steps, selected: ["triples-n2:snow2", "triples-eno2:snow2"] }
    explain: |
      Alone it runs at {clock(snow2Alone)}, and in company at {clock(snow2Shared)}. The slowest path sets the clock for
      every cipher, even while it lies idle.

      HiPAcc-LTE pays the same way: next to ZUC, SNOW 3G falls from {clock(snow)} to {clock(shared)}.
    claims:
      - rate(snow2Shared) == rate(snow2Alone)

  - id: in-company
    title: A slower clock for the same cipher
    show: { compare: [snowAlone, snowInCompany], race: { clocks: synthesis, countKeySettling: false } }
    text: |
      Here is that price on our own synthesis. Lane A runs SNOW 3G alone, and lane B on the core that it shares with ZUC.
      The message has {messageWords} words.

      | Lane | First word in cycle | Period |
      | --- | --- | --- |
      | A | {outputCycle(snowAlone, 1)} | {period(snowOurs)} |
      | B | {outputCycle(snowInCompany, 1)} | {period(sharedOurs)} |
    ask: How long does lane B take?
    answer: outputCycle(snowInCompany, messageWords) * period(sharedOurs)
    within: 1%
    marks: 2
    hints:
      - Each word after the first takes one more cycle.
    test: Raise the speed to **100 per s**, press **Run**, and read lane B's time under **Race**.
    explain: |
      Lane A needs only {outputCycle(snowAlone, messageWords) * period(snowOurs)}. In every cycle, lane B allows time for
      ZUC's adders, whose result it does not use.
    claims:
      - period(sharedOurs) > 1.5 * period(snowOurs)

  - id: programmable
    title: The far end
    show: { run: oneBlock, cycle: 20, tabs: { time: chart-0 } }
    text: |
      CoARX shares everything. It has four clusters, each with one adder, one rotator and one XOR, and a program turns
      them into any cipher made of those.

      A Salsa20 block needs 320 additions, each followed by a rotation and an XOR. A dedicated core of one round takes
      {perBlockDedicated} cycles for it.
    ask: How many cycles does CoARX take per block?
    answer: perBlock
    within: 25%
    cover: true
    hints:
      - Share the additions among four adders. Can the rotation of a sum happen in the cycle that makes it?
    test: Press **Step** a few times, and see how often an adder works. Then press **Next output**, and read the last number over the chart. It includes one cycle to fetch the first instruction.
    reveal: { run: oneBlock, cycle: 32, tabs: { time: chart-1 } }
    explain: |
      Four adders could do it in 80 cycles. But a rotator cannot take the adder's result in the same cycle, so each step
      takes two, and the block must be loaded and stored as well.

      That is {round(perBlock / perBlockDedicated)} times the cycles. In return, a cipher invented after the chip was
      made is only a new program.
    claims:
      - perBlock > 160 and perBlock < 200

summary: |
  - Sharing saves most between partners of like size and structure.
  - Every cipher then runs at the slowest one's clock.
  - Shared tables must be reloaded at each change of cipher.
  - A programmable core pays in cycles, and can run what nobody had planned for.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [saving, switching, lopsided, clock, programmable]
    runs: [both, zucInRam, snowInRam, pair, snake, oneBlock, twoBlocks, dedicated]
    points: [shared, snow, zuc, sharedOurs, snowOurs, zucOurs, rc4Shared, rc4Alone, hcAlone, snow2Alone, snow2Shared]
    values: [apart, rc4Saving, snow2Kept, perBlock, perBlockDedicated]
