format: cipherscope-lesson
version: 2
id: pipelining
title: "Pipelining: latency against throughput"
question: If twenty copies of a circuit share the work, does a block come out twenty times sooner?
minutes: 15
notes: |
  Latency and throughput are the two words to take away. The first core has the same number for both, on purpose, and
  the second pulls them apart.

  Nothing here depends on what a round computes, so do not stop to explain Salsa20 or Serpent.

runs:
  looped: { design: salsa20-i20, algorithm: salsa20, length: 64 * blocks }
  piped: { like: looped, design: salsa20-p20 }
  ecb: { design: serpent-pipe, algorithm: serpent }
  cbc: { like: ecb, options: { mode: cbc } }
  cbcLooped: { like: cbc, design: serpent-h1-u1 }
  shared: { like: cbc, options: { streams: 8 } }
  stalled:
    like: piped
    events: [{ kind: stall, cycle: pipedFirst + 2, cycles: pause }]

values:
  blocks: vary(30, 24, 60)
  loopedFirst: outputCycle(looped, 1)
  pipedFirst: outputCycle(piped, 1)
  pipedLast: outputCycle(piped, blocks)
  loopedLast: outputCycle(looped, blocks)
  midway: vary(100, 70, 200)
  busyCbc: ones(signal(cbc, 'u_ring.working', midway))
  busyShared: ones(signal(shared, 'u_ring.working', midway))
  pause: vary(6, 3, 15)

steps:
  - id: looped
    title: One round, used again and again
    show: { run: looped }
    text: |
      Salsa20 makes each block of keystream by applying the same round 20 times. The basic design builds that round
      once, and sends the block round it at one lap per clock.

      This core's first block comes out in running cycle {loopedFirst}.
    ask: In which running cycle does the second come out?
    answer: outputCycle(looped, 2)
    cover: true
    hints:
      - The round can hold only one block. The second enters in the cycle in which the first leaves.
    test: Press **Next output** twice, and read the running cycle.
    reveal: { run: looped, cycle: "outputCycle(looped, 2)", tabs: { time: chart-0 } }
    explain: |
      Two things are easy to confuse here, because both are {outputCycle(looped, 2) - loopedFirst} cycles.

      - **Latency** is how long one block takes from start to finish.
      - **Throughput** is how often a block comes out.
    claims:
      - outputCycle(looped, 2) - loopedFirst == loopedFirst - 1

  - id: latency
    title: Twenty rounds in a row
    show: { run: piped, tabs: { time: chart-0 } }
    text: |
      Now build all 20 rounds, with a bank of registers after each. That is a **pipeline**, and each round with
      its bank is a **stage**. It has twenty times the round logic.
    ask: In which running cycle does its first block come out?
    answer: pipedFirst
    cover: true
    hints:
      - Follow one block. How many registers lie between it and the output?
    test: Press **Step** a few times and watch the pipeline fill. Then press **Next output**.
    reveal: { run: piped, cycle: pipedFirst, tabs: { time: chart-0 } }
    explain: |
      No sooner than before. Each round needs the result of the last, so one block still takes one clock per round.

      But look behind it: {ones(signal(piped, 'u_ring.working', pipedFirst))} stages are busy, each with another
      block. Salsa20's blocks depend only on a counter, so none has to wait for another.
    claims:
      - pipedFirst == loopedFirst
    notes: Expect 1 or 2, as if the twenty rounds could work on one block at once.

  - id: drain
    title: Fill, flow and drain
    show: { run: piped, cycle: pipedFirst, tabs: { time: chart-0 } }
    text: The message is {blocks} blocks long. On the looped core the last of them comes out in cycle {loopedLast}.
    ask: In which running cycle does the pipeline deliver its last block?
    answer: pipedLast
    hints:
      - The second block is one stage behind the first, and the third one behind that.
    test: Press **Run**, and watch the stages in the chart fall idle from the top. The top right then gives the last running cycle.
    reveal: { run: piped, cycle: pipedLast, tabs: { time: chart-0 } }
    explain: |
      The first block costs the whole latency, and each further block one cycle. The empty corners of the chart are
      the **fill** and the **drain**.

      They are why twenty times the rounds finished only {round(loopedLast / pipedLast, 1)} times sooner. The longer
      the message, the less they matter.
    claims:
      - pipedLast == pipedFirst + blocks - 1

  - id: stall
    title: When the output is refused
    show: { run: stalled, cycle: pipedFirst, tabs: { time: chart-0 } }
    text: |
      The same {blocks} blocks are on their way, and the first has just come out. But after the second, the receiver will
      take nothing for {pause} cycles. That is a **stall**.

      Each bank has room for one block, and none may be lost.
    ask: In which running cycle does the last block come out now?
    answer: outputCycle(stalled, blocks)
    marks: 2
    hints:
      - If the last stage cannot pass its block on, can the one before it?
      - Once the receiver is back, does the pipeline have to fill again?
    test: Press **Run**, and watch the chart during the stall. When it has finished, read the last running cycle at the top right.
    reveal: { run: stalled, cycle: "outputCycle(stalled, blocks)", tabs: { time: chart-0 } }
    explain: |
      Every stage holds its block, and then all move on together. The stall costs its own {pause} cycles, and no second
      fill.

      Those cycles are never made up, since the pipeline was already giving a block in each.
    claims:
      - outputCycle(stalled, blocks) == pipedLast + pause

  - id: cbc
    title: A starved pipeline
    show: { run: cbc, tabs: { time: chart-0 } }
    text: |
      Serpent is a block cipher with 32 rounds, and this pipeline has a stage for each. With independent blocks it
      enciphers {delivered(ecb)} of them in {cycles(ecb)} cycles.

      Recall that in CBC mode each block is XORed with the previous **ciphertext** before it is enciphered.
    ask: In CBC mode, how many of the 32 stages are busy in running cycle {midway}?
    answer: busyCbc
    cover: true
    hints:
      - What must be known before the second block can enter the first stage?
    test: Press **Run**, and after a while **Pause**. Count the numbered blocks under the stages of the drawing.
    reveal: { run: cbc, cycle: midway, tabs: { time: chart-0 } }
    explain: |
      A block cannot enter until the one before has left. The message now takes {cycles(cbc)} cycles, and a core with
      a single round takes {cycles(cbcLooped)}: the other 31 stages save not one cycle.
    claims:
      - cycles(cbc) == cycles(cbcLooped)

  - id: streams
    title: Feeding it again
    show: { run: shared, tabs: { time: chart-0 } }
    text: |
      A server has many connections, each a CBC chain of its own. Here the host deals the same blocks out to eight
      chains in turn.
    ask: How many stages are busy in running cycle {midway} now?
    answer: busyShared
    cover: true
    hints:
      - A block waits only for the one before it in its own chain.
    test: Press **Run**, and **Pause** once a block has come out. Count the blocks under the stages again.
    reveal: { run: shared, cycle: midway, tabs: { time: chart-0 } }
    explain: |
      Each chain keeps one block in flight, and the job falls to {cycles(shared)} cycles. No single chain is any
      faster.

      To fill the pipeline, tick **Side panes** and raise **Interleaved streams**.

summary: |
  - A pipeline raises throughput. It does nothing for latency.
  - A message pays once for the fill, and then one cycle per block.
  - It needs as many independent blocks as it has stages. A counter supplies them, and one CBC chain does not.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [looped, latency, drain, cbc, streams]
    runs: [looped, piped, ecb, cbc, cbcLooped, shared]
    values: [blocks, loopedFirst, pipedFirst, pipedLast, loopedLast, midway, busyCbc, busyShared]
