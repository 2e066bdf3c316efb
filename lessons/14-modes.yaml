format: cipherscope-lesson
version: 2
id: modes
title: Modes against pipelines
question: The mode is chosen by whoever designs the protocol. How much of your pipeline does their choice let you use?
minutes: 20
notes: |
  One question settles every part: what must be known before a block can enter the cipher? Have students answer it from
  the picture before they count any cycles.

  The host does the modes' XORs here, and takes no cycle for them. In a real CBC core that XOR lies in the loop, and
  slows it a little more.

runs:
  ecb: { design: aes-h10-u1, algorithm: aes128 }
  ctr: { like: ecb, options: { mode: ctr } }
  cbc: { like: ecb, options: { mode: cbc } }
  three: { like: cbc, options: { streams: 3 } }
  deciphering: { design: serpent-pipe-dec, algorithm: serpent, options: { mode: cbc } }
  basic: { like: ecb, design: aes-h1-u1 }
  unrolled: { like: ecb, design: aes-h10-u10 }
  mixed: { like: ecb, design: aes-h10-c4 }
  mixedCbc: { like: cbc, design: aes-h10-c4 }

points:
  basicInCbc: { design: aes-h1-u1, algorithm: aes128, source: synthesis, mode: cbc }
  unrolledInCbc: { like: basicInCbc, design: aes-h10-u10 }
  mixedInCbc: { like: basicInCbc, design: aes-h10-c4 }
  mixedInCtr: { like: mixedInCbc, mode: ctr }
  outerInCtr: { like: mixedInCtr, design: aes-h10-u1 }

values:
  ctrBlock: vary(12, 5, 30)
  dealtBlock: vary(8, 5, 20)
  wanted: 5 * vary(4, 2, 12)
  bestInCbc: max(throughput(basicInCbc), throughput(unrolledInCbc), throughput(mixedInCbc))
  busy: ones(signal(deciphering, 'u_ring.working', 40))
  shortGain: throughput(mixedInCtr, 64) / throughput(outerInCtr, 64)

steps:
  - id: ctr
    title: A counter is known ahead
    show: { run: ctr, tabs: { time: chart-0 } }
    text: |
      This AES pipeline has ten stages. In ECB it delivers block {ctrBlock} in cycle {outputCycle(ecb, ctrBlock)}, and in
      CBC not until cycle {outputCycle(cbc, ctrBlock)}. Now it runs CTR:

      $$c_i = p_i \oplus E(n + i)$$

      $E$ is the cipher, and $n + i$ the counter for block $i$. The XOR takes no cycle.
    ask: In which running cycle does block {ctrBlock} come out?
    answer: outputCycle(ctr, ctrBlock)
    cover: true
    hints:
      - What goes into $E$? Does any of it have to come out of $E$ first?
    test: Press **Next output** until the sentence below the drawing says that block {ctrBlock} leaves.
    reveal: { run: ctr, cycle: "outputCycle(ctr, ctrBlock)", tabs: { time: chart-0 } }
    explain: |
      CTR fills the pipeline as ECB does, and hides repeats as CBC does. The counters could even be enciphered before the
      message arrives.

      Deciphering XORs the same $E(n + i)$ in again, so this one core serves both directions. That is why fast links use
      modes that are built on a counter, such as GCM.
    claims:
      - outputCycle(ctr, ctrBlock) == outputCycle(ecb, ctrBlock)

  - id: deciphering
    title: CBC, backwards
    show: { run: deciphering }
    text: |
      The receiver of a CBC message undoes the cipher with $D$, and then the XOR:

      $$p_i = D(c_i) \oplus c_{i-1}$$

      ![Each ciphertext block passes through the inverse cipher, and is then XORed with the ciphertext block before it](deciphering)

      This core deciphers Serpent in 32 stages, and has one long CBC message to work on.
    ask: How many stages are busy once the first block has come out?
    answer: busy
    cover: true
    hints:
      - Each block needs the ciphertext before it. Does the receiver have to compute that?
    test: Press **Next output**, and read the sentence below the drawing.
    reveal: { run: deciphering, cycle: 40, tabs: { time: chart-0 } }
    explain: |
      The receiver already has every ciphertext, so no arrow leads from one $D$ into another, and nothing waits.

      CBC starves a pipeline only when it **enciphers**. What matters is whether the cipher itself lies on a loop.
    claims:
      - busy == ones(signal(deciphering, 'u_ring.working', outputCycle(deciphering, 1)))
    notes: Expect 1, from those who have learnt that CBC is serial.

  - id: race
    title: The best core for one chain
    show: { run: mixedCbc }
    text: |
      Back to enciphering one CBC chain with AES. Only one block is ever in flight.

      | Core | Cycles a block | Period |
      | --- | --- | --- |
      | Basic | {128 / rate(basicInCbc)} | {period(basicInCbc)} |
      | Unrolled | {128 / rate(unrolledInCbc)} | {period(unrolledInCbc)} |
      | Mixed | {128 / rate(mixedInCbc)} | {period(mixedInCbc)} |
    ask: Which finishes the message first?
    choices:
      - text: The basic iterative core
        when: throughput(basicInCbc) == bestInCbc
      - text: The fully unrolled core
        when: throughput(unrolledInCbc) == bestInCbc
      - text: The mixed pipeline
        when: throughput(mixedInCbc) == bestInCbc
    cover: true
    hints:
      - How many nanoseconds does each take for one block?
    test: Raise the speed to **100 per s**, press **Run**, and watch **Race** on the right.
    testOn: { compare: [basic, unrolled, mixed], race: { clocks: synthesis, mode: cbc, messageBytes: 128 } }
    explain: |
      The ranking turns over. On a long message the unrolled core gives {throughput(unrolledInCbc)}, the basic one
      {throughput(basicInCbc)}, and the mixed pipeline only {throughput(mixedInCbc)} of its {throughput(mixedInCtr)}.

      On a loop only **latency** counts, and every register adds to it. Area buys little: the winner is
      {round(area(unrolledInCbc) / area(basicInCbc))} times the size of the basic core.
    claims:
      - throughput(mixedInCbc) < throughput(basicInCbc)

  - id: interleave
    title: Three chains
    show: { run: three, tabs: { time: chart-0 } }
    text: |
      Chains of different connections do not wait for each other. Here three are **interleaved** on the pipeline of ten
      stages: blocks 1, 4, 7 and so on belong to the first.

      The first three enter in this cycle and the next two. Any other enters as the one before it in its chain leaves.
    ask: In which running cycle does block {dealtBlock} come out?
    answer: outputCycle(three, dealtBlock)
    cover: true
    hints:
      - A block comes out ten cycles after it enters. Write down when blocks 1 to 6 do, and go on in the same way.
    test: Press **Next output** {dealtBlock} times, and read the running cycle.
    reveal: { run: three, cycle: "outputCycle(three, dealtBlock)", tabs: { time: chart-0 } }
    explain: |
      Three stages hold a block, and seven are empty: those are **bubbles**. With $k$ chains on $s$ stages, the share of
      the pipeline in use is

      $$\min(1,\ k / s)$$

      Each chain is as slow as it was alone. Interleaving helps a server, and does nothing for one large file.
    claims:
      - outputCycle(three, 4) == outputCycle(three, 1) + 10

  - id: chains
    title: How many connections?
    show: { run: mixedCbc, tabs: { inputs: inputs } }
    text: |
      The mixed pipeline has forty stages, and gives {throughput(mixedInCtr)} when they are all busy. Your server must
      encipher {wanted} Gbit/s in CBC.
    ask: What is the fewest chains that it must interleave?
    answer: floor(wanted / throughput(mixedInCbc)) + 1
    cover: true
    hints:
      - Each chain keeps one of the forty stages busy. What throughput is that worth?
    test: Under **Inputs**, type your number into **Interleaved streams**, and read **Throughput** above the drawing. Then try one fewer, and one more.
    explain: |
      Each chain adds {throughput(mixedInCbc)}, up to the fortieth.

      So a deeper pipeline needs more connections, all with data waiting. Each has a key and a last ciphertext to be
      stored, which this core's area leaves out.
    claims:
      - abs(40 * throughput(mixedInCbc) / throughput(mixedInCtr) - 1) < 0.01

  - id: short
    title: A short message
    show: { run: ctr }
    text: |
      CTR never waits for a ciphertext. But suppose that a packet has only four blocks, and must be finished before the
      next arrives.

      | Stages | Period |
      | --- | --- |
      | 10 | {period(outerInCtr)} |
      | 40 | {period(mixedInCtr)} |
    ask: Which pipeline finishes the packet first?
    choices:
      - text: That of ten stages
        when: shortGain < 1
      - text: That of forty, by a little
        when: shortGain >= 1 and shortGain < 2
      - text: That of forty, in under half the time
        when: shortGain >= 2
    hints:
      - A message takes a cycle for each stage, and one for each block.
    test: Raise the speed to **30 per s**, press **Run**, and watch **Race** on the right.
    testOn: { compare: [ecb, mixed], race: { clocks: synthesis, mode: ctr, messageBytes: 64 } }
    explain: |
      Ten stages give {throughput(outerInCtr, 64)} on such packets, and forty {throughput(mixedInCtr, 64)}. Four blocks
      cannot fill either, so the time is nearly all latency again.

      The deeper pipeline wins only from about {crossover(mixedInCtr, outerInCtr)}.

  - id: advise
    title: In your own words
    show:
      explore: { family: aes, source: synthesis, logX: true, logY: true, moves: [], side: browse }
    text: A camera enciphers one long video stream in CBC, on the basic AES core. The next model needs four times the throughput, and your manager offers you ten times the area.
    ask: What do you tell them, and what would you ask for instead?
    written: true
    hints:
      - What is the most that any of these cores gives on one chain?
    test: Below the plot, change **ECB** to **CBC** and then to **CTR**, and watch the points.
    explain: |
      Area will not do it. One chain runs at one block per latency, and the best of these cores is only
      {percent(bestInCbc / throughput(basicInCbc) - 1)} faster than the basic one.

      Ask to change the protocol: to CTR, or to several chains that are interleaved. A pipeline then reaches the target
      well within that area.
    notes: A full answer names the loop through the cipher as the limit, and one way to get independent blocks.

summary: |
  | Work | Blocks in flight |
  | --- | --- |
  | ECB, CTR | One for each stage |
  | CBC, deciphering | One for each stage |
  | CBC, enciphering | One for each chain |

  - With too few blocks in flight, latency decides, and more stages make it worse.
  - Choose the mode and the architecture together.

pictures:
  deciphering: |
    <svg xmlns="http://www.w3.org/2000/svg" width="260" height="128" viewBox="0 0 260 128" font-family="sans-serif" font-size="13" text-anchor="middle">
      <marker id="tip" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L6 3L0 6z" fill="#334155"/></marker>
      <g fill="none" stroke="#334155" marker-end="url(#tip)">
        <path d="M60 18V42"/><path d="M60 66V80"/><path d="M60 94V110"/>
        <path d="M140 18V42"/><path d="M140 66V80"/><path d="M140 94V110"/>
        <path d="M220 18V42"/><path d="M220 66V80"/><path d="M220 94V110"/>
        <path d="M32 87h21"/><path d="M60 27h40V87h33"/><path d="M140 27h40V87h33"/>
      </g>
      <path fill="#dbeafe" stroke="#334155" d="M42 42h36v24h-36z M122 42h36v24h-36z M202 42h36v24h-36z"/>
      <path fill="none" stroke="#334155" d="M53 87a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14 M133 87a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14 M213 87a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14"/>
      <text x="60" y="59">D</text><text x="60" y="12">c₁</text><text x="22" y="92">IV</text><text x="60" y="123">p₁</text>
      <text x="140" y="59">D</text><text x="140" y="12">c₂</text><text x="140" y="123">p₂</text>
      <text x="220" y="59">D</text><text x="220" y="12">c₃</text><text x="220" y="123">p₃</text>
    </svg>
