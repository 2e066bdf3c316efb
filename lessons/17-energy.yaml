format: cipherscope-lesson
version: 2
id: energy
title: Glitches and energy
question: Every AES core computes the same ten rounds. Why does one spend several times the energy of another on them?
minutes: 20
notes: |
  The view inside a cycle maps each design in the student's browser. It downloads the compiler once, and then takes some
  seconds for each core, so open the first two parts on the lecture room's machine beforehand.

  All energies are estimates for a 180 nm library, without wires, clock tree or leakage. They compare designs with each
  other, and say little about a modern chip's picojoules.

runs:
  basic: { design: aes-h1-u1, algorithm: aes128 }
  unrolled: { like: basic, design: aes-h2-u2 }
  halved: { like: basic, design: aes-h1-c2 }
  quartered: { like: basic, design: aes-h1-c4 }
  folded: { design: salsa20-quarter, algorithm: salsa20, length: 64 * blocks }
  whole: { like: folded, design: salsa20-i20 }

points:
  h1u1: { design: aes-h1-u1, algorithm: aes128, source: synthesis }
  h2u2: { like: h1u1, design: aes-h2-u2 }
  h2u1: { like: h1u1, design: aes-h2-u1 }
  h10u10: { like: h1u1, design: aes-h10-u10 }
  h1c2: { like: h1u1, design: aes-h1-c2 }
  h1c4: { like: h1u1, design: aes-h1-c4 }
  h10c2: { like: h1u1, design: aes-h10-c2 }
  w32: { like: h1u1, design: aes-w32 }
  w8: { like: h1u1, design: aes-w8 }
  quarter: { design: salsa20-quarter, algorithm: salsa20, source: synthesis }
  i20: { like: quarter, design: salsa20-i20 }

values:
  slowClock: 5 * vary(10, 4, 30)
  blocks: vary(10, 4, 40)
  budget: vary(18, 5, 18)
  unrollCost: energy(h2u2) / energy(h1u1)
  firstCut: energy(h1c2) / energy(h1u1)
  secondCut: energy(h1c4) / energy(h1c2)
  foldedCycles: outputCycle(folded, 2) - outputCycle(folded, 1)
  wholeCycles: outputCycle(whole, 2) - outputCycle(whole, 1)
  # As the race reckons it: the first block, which has the set-up, and then the others.
  foldedNj: (energy(quarter, 64) + (blocks - 1) * energy(quarter)) * rate(quarter) * foldedCycles / 1000
  wholeNj: (energy(i20, 64) + (blocks - 1) * energy(i20)) * rate(i20) * wholeCycles / 1000

steps:
  - id: glitches
    title: Switching for nothing
    show: { run: basic, cycle: 5 }
    text: |
      A gate spends energy each time that its output changes. If its inputs arrive at different times, the output may
      change and change back. That is a **glitch**.

      ![Input a rises before input b, so their XOR makes a short pulse](glitch)

      An XOR passes on every change of either input, and a round of AES is dozens of gates deep, many of them XORs.
    ask: What share of this core's energy goes on glitches?
    choices:
      - text: A few per cent
        when: glitches(h1u1) < 10
      - text: About a quarter
        when: glitches(h1u1) > 15 and glitches(h1u1) < 35
      - text: More than half
        when: glitches(h1u1) > 50
    cover: true
    hints:
      - A wire needs at most one change in a cycle. How many might it get, if each input of its gate changes twice?
    test: Wait for the plot, whose striped bars are glitches, and press **Play the period**. Then read **Glitches** above the drawing.
    testOn: { run: basic, cycle: 5, tabs: { time: period } }
    reveal: { run: basic, cycle: 5, tabs: { time: energy } }
    explain: |
      Glitches take {glitches(h1u1)} of {energy(h1u1)}. The rest goes on changes that are needed, and on the clock and
      the registers.

      The RTL shows none of this, since it has one value for each wire in a cycle. These figures are **estimated**, by
      running the gates with their delays.

  - id: unrolled
    title: Two rounds in a cycle
    show: { run: unrolled, cycle: 3 }
    text: |
      This core is unrolled by two. A block still passes through ten rounds, but is stored only five times.

      The first round of the pair starts from a register, whose outputs change once. The second starts from the first.
    ask: What happens to the energy per bit?
    choices:
      - text: It falls, with half as many clock edges
        when: unrollCost < 0.95
      - text: It stays about the same
        when: unrollCost >= 0.95 and unrollCost < 1.2
      - text: It rises by more than half
        when: unrollCost > 1.5
    cover: true
    hints:
      - The second round does not know that its inputs are not final yet.
    test: Wait for the plot, and compare the rows of the two rounds. Then read the pJ/bit above the drawing.
    testOn: { run: unrolled, cycle: 3, tabs: { time: period } }
    explain: |
      It goes from {energy(h1u1)} to {energy(h2u2)}. The second round computes on every glitch of the first, and makes
      more of its own from each. The factor above the drawing compares the same two rounds with a register between them,
      which spend {energy(h2u1)}.

      With all ten rounds in one cycle it is {energy(h10u10)}, of which {glitches(h10u10)} is glitches.
    notes: The first choice is tempting, and would be right if wires changed at most once in a cycle.

  - id: cut
    title: A register as a dam
    show: { run: halved, cycle: 7 }
    text: |
      Go the other way, and cut the single round into two stages. Once synthesised, the core has {flipFlops(h1c2)}
      flip-flops instead of {flipFlops(h1u1)}, and each takes energy from the clock in every cycle.

      A flip-flop's output changes at most once in a cycle, whatever its input did.
    ask: How does the energy per bit compare with the uncut core's {energy(h1u1)}?
    choices:
      - text: It is clearly lower
        when: firstCut < 0.8
      - text: It is about the same
        when: firstCut >= 0.8 and firstCut < 1.2
      - text: It is about twice that
        when: firstCut > 1.6
    cover: true
    hints:
      - Which was the larger part of the uncut core's energy, the registers or the glitches?
    test: Read the three parts in the **Energy** tab, under the drawing. Move **Stages per round** to 1 and back to compare them.
    testOn: { run: halved, cycle: 7, tabs: { time: energy } }
    reveal: { run: halved, cycle: 7, tabs: { time: energy } }
    explain: |
      It falls to {energy(h1c2)}. The new register stops the first half's glitches before they can multiply in the second,
      and that saves far more than it costs.

      So this core is both faster and more frugal than the uncut one.
    claims:
      - throughput(h1c2) > throughput(h1u1)

  - id: more-cuts
    title: And again?
    show: { run: halved, cycle: 7, tabs: { time: energy } }
    text: |
      The **Energy** tab shows what two stages spend, and on what. Four stages would have {flipFlops(h1c4)} flip-flops
      instead of {flipFlops(h1c2)}. Suppose that they halve the glitches once more.
    ask: What do four stages do to the energy per bit?
    choices:
      - text: It falls by a third again
        when: secondCut < 0.75
      - text: It stays about the same
        when: secondCut > 0.88 and secondCut < 1.12
      - text: It nearly doubles
        when: secondCut > 1.6
    hints:
      - Scale **Clock and registers** by the flip-flops, halve **Glitches**, and add the three parts up again.
    test: Move **Stages per round** to 4, and read the tab again.
    reveal: { run: quartered, cycle: 7, tabs: { time: energy } }
    explain: |
      It is {energy(h1c4)}, against {energy(h1c2)}. Glitches are down to {glitches(h1c4)}, but the new registers cost
      all that they save.

      Energy has a **minimum** in the number of stages, and it comes while the clock is still rising.
    claims:
      - energy(h1c4) >= energy(h1c2) and clock(h1c4) > clock(h1c2)

  - id: power
    title: Power is not energy
    show:
      explore: { family: aes, source: synthesis, y: power, logX: true, logY: true, moves: [], side: browse, selected: ["aes-h1-u1:aes128"], sort: { column: area, descending: false } }
    text: |
      **Power** is energy per second, and so depends on how fast the bits go through:

      $$P = \frac{\text{energy}}{\text{bit}} \times \frac{\text{bits}}{\text{cycle}} \times f$$

      The basic core, aes-h1-u1, draws {power(h1u1)} at {clock(h1u1)}. That is too hot for your product, so you slow its
      clock $f$ to {slowClock} MHz.
    ask: What power does it draw then?
    answer: power(h1u1) * (slowClock / clock(h1u1))
    within: 2%
    hints:
      - A slower clock leaves longer pauses between the same changes.
    test: Press **My own…**, type that clock under **One clock for every point**, and press Esc. Read the core's power and its pJ/bit in the table.
    explain: |
      The power follows the clock, and the energy stays at {energy(h1u1)}. The chip runs cooler, but a battery enciphers
      no more bits than before.

      A slower clock does allow a lower voltage, which saves energy, while leakage has longer to waste it. Our estimate
      has neither.

  - id: folded
    title: The small core
    show: { compare: [folded, whole], race: { clocks: synthesis } }
    text: |
      Lane A is Salsa20 folded to a quarter of a round, and lane B has a whole round. Your message has {blocks} blocks.

      | Lane | Power | Time a block |
      | --- | --- | --- |
      | A | {power(quarter)} | {foldedCycles * period(quarter)} |
      | B | {power(i20)} | {wholeCycles * period(i20)} |
    ask: How many nanojoules does lane A spend on the message?
    answer: foldedNj
    within: 3%
    hints:
      - Energy is power times time. A milliwatt for a nanosecond is a picojoule, and a thousand of those are a nanojoule.
    test: Raise the speed to **flat out**, press **Run**, and read each lane's energy under **Race**.
    explain: |
      Lane B spends only {wholeNj} nanojoules. The folded core draws {percent(power(quarter) / power(i20))} of the
      power, but for four times as long.

      It clocks its whole state in every cycle, to work on a quarter of it. Folding suits a weak supply, such as a
      contactless card's, and not a small battery.
    claims:
      - wholeNj < foldedNj and power(quarter) < power(i20)
    notes: Ask first which lane will flatten a battery sooner. The tempting answer is the one with the higher power.

  - id: budget
    title: The most from a battery
    show: { run: basic }
    text: |
      A sensor needs AES at any speed, for the least energy per bit. It has room for {budget} kGE.

      | Core | Area |
      | --- | --- |
      | Folded to 8 bits | {area(w8)} |
      | Folded to 32 bits | {area(w32)} |
      | Basic iterative | {area(h1u1)} |
      | Cut in two | {area(h1c2)} |
      | Cut in four | {area(h1c4)} |
    ask: Which do you choose?
    choices:
      - text: Folded to 8 bits, w8
        when: area(w8) <= budget and area(w32) > budget
      - text: Folded to 32 bits, w32
        when: area(w32) <= budget and area(h1u1) > budget
      - text: Basic iterative, h1-u1
        when: area(h1u1) <= budget and area(h1c2) > budget
      - text: Cut in two, h1-c2
        when: area(h1c2) <= budget
      - text: Cut in four, h1-c4
    cover: true
    hints:
      - Strike out what does not fit. Then recall what folding did to the energy, and what each cut did.
    test: Under **Best for**, type your budget into the box before *kGE*. The plot rings the answer.
    testOn:
      explore: { family: aes, source: synthesis, y: energy, logX: true, logY: true, moves: [], side: length, goal: energy }
    explain: |
      Up to the round that is cut in two, each larger core spends less: {energy(w8)}, {energy(w32)}, {energy(h1u1)} and
      {energy(h1c2)}.

      Beyond that, area buys little. Ten such rounds in a pipeline take {area(h10c2)}, and still spend {energy(h10c2)}.
    claims:
      - energy(w8) > energy(w32) and energy(w32) > energy(h1u1)
      - energy(h1u1) > energy(h1c2) and energy(h1c4) > energy(h1c2)

summary: |
  - Glitches multiply along deep logic, and stop at a register.
  - Registers cost energy too, so the best design has stages that are short but not the shortest.
  - A slower clock or a folded core lowers the power. Neither lowers the energy per bit.

pictures:
  glitch: |
    <svg xmlns="http://www.w3.org/2000/svg" width="260" height="108" viewBox="0 0 260 108" font-family="sans-serif" font-size="13" text-anchor="middle">
      <path fill="none" stroke="#94a3b8" stroke-dasharray="2 3" d="M120 4V100M150 4V100"/>
      <path fill="none" stroke="#334155" stroke-width="2" d="M56 26H120V8H252M56 60H150V42H252M56 94H126M156 94H252"/>
      <path fill="none" stroke="#be185d" stroke-width="2" d="M126 95V76H156V95"/>
      <text x="26" y="22">a</text><text x="26" y="56">b</text><text x="26" y="90">a ⊕ b</text>
      <text x="186" y="86" fill="#be185d">glitch</text>
    </svg>
