format: cipherscope-lesson
version: 2
id: stream-cipher
title: A stream cipher, one clock at a time
question: How do a shift register and three more words of state turn a key into an endless keystream?
minutes: 15
notes: |
  The first three parts use a plain core, whose drawing is the specification's own figure. The rest use the paper's
  core, which starts its feedback a cycle early; the lesson on feedback says why.

  Point out that the Cycle field counts the host's clocks too. Every question means the running cycle beside it.

runs:
  snow: { design: hipacc-snow3g-macro, algorithm: snow3g, length: 64 }
  # The same run with one bit of the newest cell inverted, early in the initialisation.
  nudged:
    like: snow
    flips: [{ signal: lfsr_q, index: 15, bit: 0, cycle: early }]
  zeroIv: { like: snow, iv: 00000000 00000000 00000000 00000000 }
  nextIv: { like: snow, iv: 00000000 00000000 00000000 00000001 }
  plain: { like: snow, design: hipacc-snow3g-plain }

values:
  early: vary(6, 5, 12)
  first: outputCycle(snow, 1)
  later: first + vary(2, 2, 8)
  newest: signal(snow, 'lfsr_q[15]', early)
  f: signal(snow, 'gen_step[0].u_step.fsm_word', later)
  s0: signal(snow, 'lfsr_q[0]', later)
  z: signal(snow, 'gen_step[0].u_step.keystream_o', later)
  changed: ones(xor(output(snow), output(nudged)))
  plainNewest: signal(plain, 's_q[15]', early)

steps:
  - id: load
    title: Loading the key
    show: { run: plain }
    text: |
      This is SNOW 3G, a stream cipher from mobile phones, running as real hardware. The core is a plain one: it has the
      specification's registers under their own names, and takes one step at each clock.

      The first clock fills sixteen registers, s0 to s15, from the key and the IV. Cell s15 gets the key's last word,
      {signal(plain, 'key_q[31:0]', 1)}, XORed with the IV's first, {signal(plain, 'iv_q[127:96]', 1)}.
    ask: What will the last byte of s15 be?
    answer: signal(plain, 's_q[15][7:0]', 2)
    hints:
      - A byte is two hex digits. Write the last two of each word as bits, and put a 1 where they differ.
    test: Press **Step** once, and read s15 at the right-hand end of the long row.
    reveal: { run: plain, cycle: 2, select: "s_q[15]" }
    explain: |
      It holds {signal(plain, 's_q[15]', 2)}. The other cells have words of the key too: some inverted, and three more
      with a word of the IV.

      Cells s4 to s7 spell out the key itself. Nothing is hidden yet.
    claims:
      - signal(plain, 's_q[15]', 2) == xor(signal(plain, 'key_q[31:0]', 1), signal(plain, 'iv_q[127:96]', 1))
      - signal(plain, 's_q[4]', 2) == signal(plain, 'key_q[127:96]', 1)
      - signal(plain, 's_q[7]', 2) == signal(plain, 'key_q[31:0]', 1)

  - id: shift
    title: The register that shifts
    show: { run: plain, cycle: early, select: "s_q[15]" }
    text: |
      A few clocks have passed. The row of sixteen words is the cipher's **LFSR**, a linear feedback shift register. Cell
      s15 holds {plainNewest} now.
    ask: Where will that word be three clocks from now?
    choices:
      - text: Still in s15
        when: signal(snow, 'lfsr_q[15]', early + 3) == newest
      - text: In s12, unchanged
        when: signal(snow, 'lfsr_q[12]', early + 3) == newest
      - text: In s0, unchanged
        when: signal(snow, 'lfsr_q[0]', early + 3) == newest
      - text: Nowhere, since every cell is recomputed at each clock
    hints:
      - Each cell takes the word of its right-hand neighbour at a clock. Do that three times.
    test: Press **Step**, or the right arrow key, three times. Follow the word with your eye.
    reveal: { run: plain, cycle: early + 3, select: "s_q[12]" }
    explain: |
      At each clock every word moves one cell to the left and s0 drops out. Only s15 is new: the **feedback** mixes it from
      s0, s2 and s11.

      So nearly all of the LFSR is flip-flops wired to their neighbours, with no logic between them.
    claims:
      # The choices are judged on the paper's core, and the plain one must agree.
      - signal(plain, 's_q[12]', early + 3) == plainNewest

  - id: registers
    title: Three more registers
    show: { run: plain, cycle: early + 3 }
    text: |
      Below the LFSR are the registers R1, R2 and R3. Between them lies logic: ⊞ adds, ⊕ is XOR, and S1 and S2 are
      S-boxes, which look bytes up in tables and mix them.

      Logic works all the time, so each register's next value is already waiting on the wire that leads into it.
    ask: What will R2 hold after the next clock?
    answer: signal(plain, 'r2_q', early + 4)
    hints:
      - Find the one arrow that points into R2, and read the word on it.
    test: Press **Step** once, and read R2.
    reveal: { run: plain, cycle: early + 4, select: r2_q }
    explain: |
      R2 has taken what S1 made of the old R1. At that same edge R1, R3 and all sixteen cells took their new words.

      A program would have to update them one by one, and take care not to overwrite a word too soon. Registers all
      change at once.
    claims:
      - signal(plain, 'r2_q', early + 4) == signal(plain, 'r2_d', early + 3)
    notes: The word to the left of R2 is a trap, since it is on its way to R3. In this row the data moves from right to left.

  - id: first-word
    title: The silent start
    show: { run: snow, cycle: 1, tabs: { time: chart-0 } }
    text: |
      From here on the core is a research paper's. It makes the same keystream, but starts each feedback word a cycle
      early, and so needs one cycle more to get going. Its stages can wait for a later lesson.

      We are back at the first clock, in which the key and the IV are copied into the LFSR almost as they are. Output now
      would give the key away.

      So the specification first stirs the state for 32 steps, and then throws one more word away.
    ask: In which running cycle does the first keystream word come out?
    answer: first
    hints:
      - Each step takes a cycle. Add one for loading and one for the early start; the word comes in the cycle after those.
    test: Press **Next output**, or the N key, and read the running cycle at the top right.
    reveal: { run: snow, cycle: first, tabs: { time: chart-0 } }
    explain: |
      The specification's 33 silent steps take a cycle each. Before them the hardware spends one cycle on loading the
      LFSR and one on that early start: *load* and *prime* in the bar above the drawing.

      Every message pays this set-up again, since every message has its own IV. The lesson on choosing a design
      returns to that.
    claims:
      - first == 1 + 1 + 33 + 1
    notes: Expect 33 or 34, which counts the steps and forgets the loading.

  - id: keystream
    title: One word of keystream
    show: { run: snow, cycle: later - 1, tabs: { time: equations } }
    text: |
      An LFSR alone is linear: anyone who sees enough of its output can solve for its state. The lower half of the
      drawing prevents that. It is the **FSM**, three registers R1, R2 and R3 with two adders and two S-boxes. This
      drawing has R1 on the left.

      The FSM makes a word F, and the keystream is z = F ⊕ s0. In the next cycle F will be {f} and s0 will be {s0}.
    ask: Work out the last byte of that cycle's keystream word.
    answer: signal(snow, 'gen_step[0].u_step.keystream_o[7:0]', later)
    hints:
      - Only the last two hex digits of each word matter, since XOR has no carries.
    test: Press **Step** once, and read the keystream box at the bottom right of the drawing.
    reveal: { run: snow, cycle: later, select: "gen_step[0].u_step.keystream_o", tabs: { time: equations } }
    explain: |
      The word is {z}. The LFSR keeps the keystream from repeating, and the FSM hides the LFSR.

      Click a term of any equation below the drawing to see the wire that carries it.
    claims:
      - xor(f, s0) == z

  - id: avalanche
    title: Was the stirring worth it?
    show: { run: nudged, cycle: early, select: "lfsr_q[15]", tabs: { time: output } }
    text: |
      In this run we have inverted one bit of s15, early in the set-up. Nothing else differs.

      During the set-up F is fed back into the LFSR instead of being output, so each half keeps disturbing the other.
    ask: Of the first 512 bits of keystream, how many will that one bit change?
    choices:
      - text: None
        when: changed == 0
      - text: One, or a handful
        when: changed > 0 and changed < 64
      - text: About half
        when: changed > 192 and changed < 320
      - text: Nearly all
        when: changed > 448
    hints:
      - The changed bit has more than twenty steps in which to spread. How much do two unrelated keystreams differ?
    test: Press **Step** a dozen times and watch the damage, in red, spread. Then press **Next output** and look at the Output tab.
    reveal: { run: nudged, cycle: first + 15, tabs: { time: output } }
    explain: |
      {changed} of the 512 bits differ. That is what two unrelated keystreams would do: "nearly all" would only be
      the old keystream inverted, and as easy to predict.

      One bit of the IV likewise changes {ones(xor(output(zeroIv), output(nextIv)))}, which is why one key can serve many
      messages.

  - id: rate
    title: Up to speed
    show: { run: snow, cycle: first, tabs: { time: chart-0 } }
    text: The first word is out. Each step needs a feedback word, two additions and two S-boxes.
    ask: How many more clocks until the eleventh word comes out?
    answer: outputCycle(snow, 11) - first
    cover: true
    hints:
      - Does any of those operations have to wait for a clock before the next can start?
    test: Press **Next output** ten times, and watch the chart below the drawing.
    reveal: { run: snow, cycle: "outputCycle(snow, 11)", tabs: { time: chart-0 } }
    explain: |
      A word comes out at every clock. A processor would run those operations one after another. Here each has its
      own gates, and all work at once.
    claims:
      - outputCycle(snow, 11) - first == 10

summary: |
  - The LFSR shifts, and computes only one new word per clock.
  - The FSM hides the LFSR's linearity.
  - The set-up keeps the first word back until cycle {first}. After that there is one in every cycle.

  Close the lesson and the bench is yours. Try another key, or look at ZUC, which is built on the same plan.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [shift, first-word, keystream, avalanche, rate]
    runs: [snow, nudged, zeroIv, nextIv]
    values: [early, first, later, newest, f, s0, z, changed]
