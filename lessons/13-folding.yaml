format: cipherscope-lesson
version: 2
id: folding
title: "Folding: less than a round"
question: A core that works on one byte at a time has a sixteenth of the round. Is it a sixteenth of the size?
minutes: 15
notes: |
  Folding is unrolling in reverse, and disappoints for a like reason: it divides only one part of the whole. Students who
  know Amdahl's law will recognise it, applied to area.

  These cores keep the key in a register, and take a whole block at once. A core that gives up both can be
  smaller still.

runs:
  column: { design: aes-w32, algorithm: aes128 }
  byte: { like: column, design: aes-w8 }

points:
  w128: { design: aes-h1-u1, algorithm: aes128, source: synthesis }
  w32: { like: w128, design: aes-w32 }
  w8: { like: w128, design: aes-w8 }

values:
  block: vary(3, 2, 12)
  wanted: 100 * vary(20, 8, 24)
  clockKept: clock(w32) / clock(w128)
  perBit: (area(w128) - area(w32)) / 96
  onTheLine: area(w32) - 24 * perBit
  copies: floor(wanted / 1000 / throughput(w8)) + 1

steps:
  - id: clock
    title: A quarter of the work
    show: { run: column }
    text: |
      The basic iterative AES core has sixteen S-boxes and four column mixers, and does a round in a cycle. But they are
      all alike, so we could build fewer and use them in turn. That is **folding**.

      This core's datapath is $w = 32$ bits wide, with four S-boxes and one mixer. The basic core runs at {clock(w128)}.
    ask: What clock does this one reach?
    choices:
      - text: About the same
        when: clockKept > 0.85 and clockKept < 1.2
      - text: About twice that
        when: clockKept > 1.6 and clockKept < 2.5
      - text: About four times that
        when: clockKept > 3
    cover: true
    hints:
      - Did the basic core's sixteen S-boxes stand one after another, or side by side?
    test: Read **Clock** above the drawing. Then move **Width in bits** to 128, and read it again.
    reveal: { run: column }
    explain: |
      It reaches {clock(w32)}. The slowest path still crosses an S-box, a mixer and the key's XOR. Folding makes the logic
      narrower, and the clock depends on how **deep** it is.
    notes: After inner-round pipelining, less work in a cycle suggests a faster clock. Draw the two cuts, one across the data's path and one along it.

  - id: column
    title: A column at a time
    show: { run: column, tabs: { time: chart-0 } }
    text: |
      The core works through a round one column after another. The first block enters now, and each of the others as the
      one before leaves.
    ask: In which running cycle does block {block} come out?
    answer: outputCycle(column, block)
    cover: true
    hints:
      - How many cycles does a round of 128 bits take? A block needs ten rounds, and comes out in the cycle after its last.
    test: Press **Step** four times to watch one round. Then press **Next output** {block} times, and read the running cycle.
    reveal: { run: column, cycle: "outputCycle(column, block)", tabs: { time: chart-0 } }
    explain: |
      A round takes $128 / w$ cycles, and no faster clock makes up for them. The throughput falls from
      {throughput(w128)} to {throughput(w32)}.

      Unlike a pipeline, this core holds only one block. It asks nothing of the mode.
    claims:
      - outputCycle(column, block) == 40 * block + 1

  - id: diagonal
    title: Which bytes come next?
    show: { run: column }
    text: |
      ShiftRows moves row $r$ to the left by $r$ places, counting from 0, and what falls off comes in on the right. So
      each new column is made from all four old ones.

      In the square **Start of round**, the four coloured bytes are making column 0.
    ask: Which four bytes will make column 1? Give them from the top row down.
    answer: signal(column, 'gen_folded.u_data.taken', 2)
    hints:
      - Each is one place to the right of a coloured byte. In the bottom row that wraps round.
    test: Press **Step** once, and read the coloured bytes of **Start of round**.
    reveal: { run: column, cycle: 2 }
    explain: |
      Each cycle takes one diagonal. Old bytes wait for their turn while new ones collect, so the core must hold all 128
      bits throughout.

      Folding shrinks the logic, and leaves the **state** as large as it was.

  - id: area
    title: A byte at a time
    show: { run: byte, cycle: 4 }
    text: |
      Fold on to $w = 8$, so that one S-box serves the whole state.

      Suppose that a core has a fixed part, and a part that grows with its width:

      $$A = A_0 + k \, w$$

      | Width | Area |
      | --- | --- |
      | 128 bits | {area(w128)} |
      | 32 bits | {area(w32)} |
    ask: How large is the core of 8 bits?
    answer: area(w8)
    within: 15%
    cover: true
    hints:
      - The two rows differ by 96 bits of width, which gives $k$. The next fold removes only 24 more.
    test: Read **Area** above the drawing. Then move **Width in bits**, and watch **Registers**.
    reveal: { run: byte, cycle: 4 }
    explain: |
      The line predicts {onTheLine}. A sixteenth of the width has kept {percent(area(w8) / area(w128))} of the area.

      The fixed part is the state, the round key and the key, with their multiplexers and the control. This core has
      {flipFlops(w8)} flip-flops, and the basic one {flipFlops(w128)}.
    claims:
      - abs(onTheLine / area(w8) - 1) < 0.15
      - flipFlops(w8) >= flipFlops(w128)

  - id: copies
    title: Many small cores
    show: { run: byte, cycle: 4 }
    text: |
      A link carries {wanted} Mbit/s in independent blocks. One basic core could serve it, but a colleague would rather use
      several of these small ones.

      Each takes {outputCycle(byte, 2) - outputCycle(byte, 1)} cycles for a block of 128 bits, at {clock(w8)}.
    ask: How many does the link need?
    answer: copies
    cover: true
    hints:
      - Bits per cycle times the clock in MHz gives one core's Mbit/s. Round the number of cores up.
    test: Read **Throughput** above the drawing, and divide the link's rate by it. A Gbit/s is a thousand Mbit/s.
    reveal:
      explore: { family: aes, source: synthesis, y: efficiency, logX: true, moves: [fold], side: steps, selected: ["aes-w8:aes128", "aes-h1-u1:aes128"] }
    explain: |
      Together they take {copies * area(w8)}, where the basic core takes {area(w128)}. Each copy pays for the fixed part
      again.

      The plot shows **throughput per area**. Folding takes it from {efficiency(w128)} down to {efficiency(w8)}.
    claims:
      - throughput(w128) > wanted / 1000
      - copies * area(w8) > area(w128)

  - id: when
    title: In your own words
    show:
      explore: { family: aes, source: synthesis, logX: true, logY: true, moves: [], side: length, selected: ["aes-w8:aes128", "aes-w32:aes128"] }
    text: By throughput per area, the folded cores are far behind the basic one. Yet such cores are widely used.
    ask: For what kind of product would you choose one, and why? Would you stop at 32 bits, or go on to 8?
    written: true
    hints:
      - Think of a device that enciphers a few blocks a second. What is more throughput worth to it?
    test: Under **Best for**, type budgets of 5, 7 and 12 kGE, and see what each buys.
    explain: |
      A tag, a card or a sensor needs so little throughput that any core is fast enough. Its price follows its area, so
      the smallest wins.

      The first fold saves {area(w128) - area(w32)}, and the second only {area(w32) - area(w8)}, though each divides the
      rate by four. So 32 bits is often the place to stop, unless every gate counts.
    notes: Accept either width with a reason. Some may say that a small core saves the battery; the lesson on energy shows that it does not.

summary: |
  - Folding by $n$ multiplies the cycles by $n$, and leaves the clock as it was.
  - It shrinks the logic but not the state, so each further fold saves less.
  - It gives the least area, but little throughput for that area.
