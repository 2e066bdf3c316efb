format: cipherscope-lesson
version: 2
id: hazards
title: Memory ports, hazards and forwarding
question: RC4 does little more than add and swap bytes. With those bytes in RAM, why does a step take more than one clock?
minutes: 20
notes: |
  Students who have met a processor's pipeline will know these hazards by the same names. Here the addresses are data,
  so no compiler could schedule round them.

  RC4 is broken, and serves only because its step is so small. Say so.

runs:
  rc4: { design: intacc-rc4, algorithm: rc4, length: 4096 }
  unforwarded: { like: rc4, options: { forwarding: false } }
  staleOutput: { like: unforwarded, options: { cut: idx } }
  hc: { design: intacc-hc128, algorithm: hc128 }

values:
  first: outputCycle(rc4, 1)
  pace: outputCycle(rc4, 2) - first
  hazard: firstHigh(rc4, 'gen_rc4.u_rc4.hazard', first)
  hazards: countHigh(rc4, 'gen_rc4.u_rc4.hazard', first, outputCycle(rc4, 4096))
  wrongShare: wrong(unforwarded) / delivered(unforwarded)
  staleLookups: countHigh(staleOutput, 'gen_rc4.u_rc4.stale_read', 1, outputCycle(staleOutput, 4096))
  hcFirst: outputCycle(hc, 1)
  hcSecond: outputCycle(hc, 2)
  hcAccesses: >
    countHigh(hc, 'u_p.u_ram.en_i[0]', hcFirst + 1, hcSecond) + countHigh(hc, 'u_p.u_ram.en_i[1]', hcFirst + 1, hcSecond)
  # A cycle in which one step has made its j, and the next is reading S[i].
  between: outputCycle(rc4, vary(5, 2, 9)) + 1

steps:
  - id: swap
    title: A table that stirs itself
    show: { run: rc4, cycle: between }
    text: |
      RC4's state is a table S of 256 bytes, on the left, and two indices. Each step adds 1 to i, adds S[i] to j, and
      swaps S[i] with S[j]. Sums keep only their last two hex digits.

      The last step left j = {signal(rc4, 'gen_rc4.u_rc4.j', between - 1)}. The next has just moved i on to
      {signal(rc4, 'gen_rc4.u_rc4.swap_i_q', between + 2)}.
    ask: What will it make j?
    answer: signal(rc4, 'gen_rc4.u_rc4.j', between + 1)
    marks: 2
    hints:
      - The first digit of i gives the row of the table, and the second the column.
      - If i happens to equal the old j, the last step's swap is about to change S[i]. Use the byte that it puts there.
    test: Press **Step** once, and read j in stage 2.
    reveal: { run: rc4, cycle: between + 1, select: gen_rc4.u_rc4.j }
    explain: |
      S[i] is {signal(rc4, 'gen_rc4.u_rc4.si', between + 1)}. Only now does the core know which byte to read next.

      An LFSR's taps are fixed wires. Here the **addresses depend on the data**, so any byte may be wanted at any time.
    claims:
      - >
        add(signal(rc4, 'gen_rc4.u_rc4.j', between - 1), signal(rc4, 'gen_rc4.u_rc4.si', between + 1))
        == signal(rc4, 'gen_rc4.u_rc4.j', between + 1)

  - id: ports
    title: Counting ports
    show: { run: rc4, cycle: first }
    text: |
      So one step reads S[i] and S[j], and writes them back swapped. It then reads a third byte as its output.

      Flip-flops could serve all of those at once, in far more area. This core keeps S in RAM, and a RAM serves one
      access per **port** per cycle. There are two copies, P and Q, with two ports each. Either can serve a read, but a
      write must go to both.
    ask: Count the accesses and the ports. How many cycles does a byte take?
    answer: pace
    cover: true
    hints:
      - Each of the two writes counts twice, once for each copy. Divide the accesses by the ports, and round up.
    test: Press **Next output** a few times. The **RAM ports** chart shows who uses which port.
    testOn: { run: rc4, cycle: first, tabs: { time: chart-1 } }
    reveal: { run: rc4, cycle: first + 7, tabs: { time: chart-1 } }
    explain: |
      Three reads and twice two writes make seven accesses, and four ports need {pace} cycles for those. That
      bound comes from the RAM, not from RC4.

      A shortage of hardware like this is a **structural hazard**. In the chart, P and Q have only one
      port-cycle in eight to spare. A third RAM, W, holds the key, and is now idle.
    claims:
      - >
        countHigh(rc4, 'u_p.u_ram.en_i[0]', first, first + 399) + countHigh(rc4, 'u_p.u_ram.en_i[1]', first, first + 399)
        + countHigh(rc4, 'u_q.u_ram.en_i[0]', first, first + 399) + countHigh(rc4, 'u_q.u_ram.en_i[1]', first, first + 399)
        > 6.9 * 200

  - id: how-often
    title: Reading too early
    show: { run: rc4, cycle: first, tabs: { time: chart-0 } }
    text: |
      A step takes four stages, so two steps overlap, and a read may ask for a byte whose write has not landed yet.
      That is a **data hazard**.

      It happens if i equals the last step's j, if j equals the last step's j, or if the output's address equals i.
      Think of j and that address as random bytes.
    ask: About how many hazards arise in 4,096 steps?
    answer: hazards
    within: 40%
    hints:
      - Each of the three cases has one chance in 256 at every step.
    test: Press **Next hazard** a few times, and see how far apart they are.
    reveal: { run: rc4, cycle: hazard, tabs: { time: chart-0 } }
    explain: |
      Three chances in 256 predict {3 * 4096 / 256}, and this key has {hazards}.

      The core does not wait. A comparator spots each clash, and a multiplexer takes the byte from the pipeline
      instead of the RAM. That is **forwarding**, and the drawing shows it at work now.
    claims:
      - outputCycle(rc4, 4096) - first == 4095 * pace

  - id: no-forwarding
    title: So rare that we could ignore it?
    show: { run: unforwarded, cycle: first, tabs: { time: output } }
    text: Here the three forwarding paths are cut once the key schedule is over. Nearly every step still reads the right bytes.
    ask: How much of the first 4,096 bytes of keystream will be wrong?
    choices:
      - text: Most of it
        when: wrongShare > 0.5
      - text: A few per cent at most, a byte for each hazard
        when: wrongShare > 0 and wrongShare < 0.05
      - text: None of it
        when: wrongShare == 0
    hints:
      - Once a stale byte has gone into j, will the next step's j be right?
    test: Press **First stale read**. Then raise the speed, press **Run** and watch the Output tab.
    reveal: { run: unforwarded, cycle: "outputCycle(unforwarded, min(4096, firstWrong(unforwarded) + 300))", tabs: { time: output } }
    explain: |
      The first wrong byte is number {firstWrong(unforwarded)}, and {percent(wrongShare)} are wrong in all. A stale byte
      that enters j or the swap becomes part of the state, and the state never recovers.

      With another key, a short test may meet no hazard at all, and pass.
    notes: A byte for each hazard is the tempting choice. The next part shows the one case in which it is right.

  - id: one-path
    title: A hazard that heals
    show: { run: staleOutput, cycle: first, tabs: { time: output } }
    text: |
      Now only one path is cut: the one for the third read, which fetches the output byte. In this run that read is
      stale {staleLookups} times.
    ask: About how many bytes of keystream are wrong?
    answer: wrong(staleOutput)
    within: 25%
    hints:
      - Does the output byte go back into S, i or j?
    test: Press **First stale read**, then **Next output** ten times. Do the bytes come right again?
    reveal: { run: staleOutput, cycle: "outputCycle(staleOutput, firstWrong(staleOutput) + 12)", tabs: { time: output } }
    explain: |
      Each stale read spoils one byte at most, so two red bytes mean two such reads. The output byte is never written back, so the error leaves with it.

      What a wrong value costs depends on whether it lies inside the feedback loop.
    claims:
      - wrong(staleOutput) <= staleLookups

  - id: hc128
    title: The same sum for HC-128
    show: { run: hc, cycle: hcFirst }
    text: |
      HC-128 has two different tables, each in one RAM with two ports. A step reads five words of one table and writes
      one of them back. It also reads two words of the other table.
    ask: If only ports mattered, what is the fewest cycles that a word could take?
    answer: hcAccesses / 2
    hints:
      - Count the accesses to each RAM apart. The busier one decides.
    test: Press **Step** through one word, and watch the **RAM ports** chart. Count the accesses to the busier RAM.
    testOn: { run: hc, cycle: hcFirst, tabs: { time: chart-1 } }
    reveal: { run: hc, cycle: hcSecond + 4, tabs: { time: chart-1 } }
    explain: |
      The busier RAM has {hcAccesses} accesses for its two ports, and idle ports on the other cannot help it.

      This core takes {hcSecond - hcFirst} cycles, because it finishes one step before it starts the next. For the
      extra cycle it has no data hazards, and needs no forwarding.
    claims:
      - hcSecond - hcFirst == hcAccesses / 2 + 1

summary: |
  - With state in RAM, divide accesses by ports before you count gates. That bounds the rate.
  - Overlapping steps to reach the bound creates data hazards.
  - Forwarding resolves them without losing a cycle. Rare as they are, one miss can spoil all that follows.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [ports, how-often, no-forwarding, one-path, hc128]
    runs: [rc4, unforwarded, staleOutput, hc]
    values: [first, pace, hazard, hazards, wrongShare, staleLookups, hcFirst, hcSecond, hcAccesses]
