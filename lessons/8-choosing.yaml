format: cipherscope-lesson
version: 2
id: choosing
title: Choosing a design
question: The data sheet says which core is fastest. Is it the fastest for your messages, and can you afford it?
minutes: 20
notes: |
  This lesson uses the papers' own clocks and areas, all in 65 nm, so that they compare. Our synthesis ranks the cores
  otherwise, which makes a good closing question.

  The winner changes several times. Keep a tally on the board of which condition changed it.

runs:
  packet: { design: triples-eno3-u, algorithm: sosemanuk, length: 64 }
  ownPacket: { like: packet, length: packetBytes }
  raced: { like: packet, length: racedBytes }
  rival: { design: hipacc-snow3g-x2, algorithm: snow3g, length: racedBytes }

# All on the papers' 65 nm, so that their clocks and areas compare. Areas include RAM.
points:
  sosemanuk: { design: triples-eno3-u, algorithm: sosemanuk, technology: 65nm, withMemory: true }
  snow2: { like: sosemanuk, design: triples-n2, algorithm: snow2 }
  snow3g: { like: sosemanuk, design: hipacc-snow3g-macro, algorithm: snow3g }
  snow3gTwice: { like: snow3g, design: hipacc-snow3g-x2 }
  snow2Bare: { like: snow2, withMemory: false }
  snow2Loaded: { like: snow2, countHost: true }
  snow3gLoaded: { like: snow3gTwice, countHost: true }

values:
  peak: max(throughput(sosemanuk), throughput(snow2), throughput(snow3g), throughput(snow3gTwice))
  short: max(throughput(sosemanuk, 64), throughput(snow2, 64), throughput(snow3g, 64), throughput(snow3gTwice, 64))
  overtakes: crossover(sosemanuk, snow3gTwice)
  kept: throughput(snow2Loaded, 64) / throughput(snow2, 64)
  packetBytes: 16 * vary(16, 6, 60)
  racedBytes: 32 * vary(16, 4, 46)

steps:
  - id: packet
    title: The fastest core on paper
    show: { run: packet, tabs: { time: chart-0 } }
    text: |
      You need a stream cipher for a network chip, and any of ours will do. By the papers' clocks, the fastest on a
      long message is SOSEMANUK on this TripleS core: {rate(sosemanuk)} at {clock(sosemanuk)}, or
      {throughput(sosemanuk)}.

      Your packets have 64 bytes, and each has its own key and IV.
    ask: How many running cycles does one packet take?
    answer: cycles(packet)
    within: 25%
    hints:
      - At full rate the packet would take eight cycles. But SOSEMANUK first runs a key schedule and 24 rounds of Serpent.
    test: Press **Next output** and note the running cycle. Then press **Run**.
    reveal: { run: packet, cycle: "outputCycle(packet, 4)", tabs: { time: chart-0 } }
    explain: |
      The first output waits until cycle {outputCycle(packet, 1)}, because SOSEMANUK runs most of Serpent to set itself
      up. The whole packet then follows in {cycles(packet) - outputCycle(packet, 1)} more.

      On such packets the core delivers {throughput(sosemanuk, 64)}, which is
      {percent(throughput(sosemanuk, 64) / throughput(sosemanuk))} of its headline.
    claims:
      - throughput(sosemanuk) == peak
    notes: Nobody can know the set-up in advance, so expect answers near 8. The size of the miss is the lesson.

  - id: longer
    title: A longer packet
    show: { run: ownPacket, tabs: { time: chart-0 } }
    text: |
      Another link has packets of {packetBytes} bytes. The first 16 bytes come in cycle {outputCycle(ownPacket, 1)}, and the
      rest follow at {rate(sosemanuk)}.
    ask: How many running cycles does one of these take?
    answer: cycles(ownPacket)
    marks: 2
    hints:
      - Turn the remaining bytes into bits, and divide by the rate.
    test: Raise the speed to **100 per s** and press **Run**. When it has finished, read the last running cycle at the top right.
    reveal: { run: ownPacket, cycle: cycles(ownPacket), tabs: { time: chart-0 } }
    explain: |
      With {round(packetBytes / 64, 1)} times the bytes, it takes only {round(cycles(ownPacket) / cycles(packet), 2)} times
      the cycles. The set-up is the same, and now has more bytes to be spread over.

  - id: short
    title: The fastest for short packets
    show:
      explore: { technology: 65nm, withMemory: true, selected: ["triples-eno3-u:sosemanuk", "triples-n2:snow2", "hipacc-snow3g-macro:snow3g"], side: browse }
    text: |
      The explorer plots the papers' 65 nm cores, where a paper gives the area with RAM. Three are selected.

      SOSEMANUK's first output takes {latency(sosemanuk)}, SNOW 2.0's {latency(snow2)} and SNOW 3G's
      {latency(snow3g)}.
    ask: Which is the fastest on a message of 64 bytes?
    choices:
      - text: SOSEMANUK on triples-eno3-u
        when: throughput(sosemanuk, 64) == short
      - text: SNOW 2.0 on triples-n2
        when: throughput(snow2, 64) == short
      - text: SNOW 3G on hipacc-snow3g-macro
        when: throughput(snow3g, 64) == short
    hints:
      - The packet has 512 bits. Is the time to send those large or small beside these waits?
    test: Open the **Short messages** tab, and choose 64 B under **Best for**.
    reveal:
      explore: { technology: 65nm, withMemory: true, messageBytes: 64, selected: ["triples-eno3-u:sosemanuk", "triples-n2:snow2", "hipacc-snow3g-macro:snow3g"] }
    explain: |
      They give {throughput(sosemanuk, 64)}, {throughput(snow2, 64)} and {throughput(snow3g, 64)}, in that order.

      A message costs **set-up + length / rate**. For short messages the first term rules, and the headline figure
      does not mention it.

  - id: crossover
    title: Where the lines cross
    show:
      explore: { technology: 65nm, withMemory: true, selected: ["triples-eno3-u:sosemanuk", "hipacc-snow3g-x2:snow3g"], side: browse }
    text: |
      SOSEMANUK needs {latency(sosemanuk)} to its first output, and then gives {throughput(sosemanuk)}. The unrolled
      SNOW 3G needs {latency(snow3gTwice)}, and then gives {throughput(snow3gTwice)}.

      One Gbit/s is one bit per nanosecond.
    ask: From what message length is SOSEMANUK the faster?
    answer: overtakes
    within: 25%
    hints:
      - Work out how many nanoseconds each takes for a bit. How many bits does the difference need to repay the later start?
      - The plot gives lengths in KiB, of 1,024 bytes each.
    test: Work it out, and then open the **Short messages** tab to see where the two curves cross.
    reveal:
      explore: { technology: 65nm, withMemory: true, selected: ["triples-eno3-u:sosemanuk", "hipacc-snow3g-x2:snow3g"], side: length }
    explain: |
      It starts {latency(sosemanuk) - latency(snow3gTwice)} behind, and is only
      {percent(throughput(sosemanuk) / throughput(snow3gTwice) - 1)} faster, so it takes long to catch up.

      An Ethernet frame carries 1,500 bytes. On a network, the fastest core on paper never wins this race.
    claims:
      - overtakes > 1500

  - id: race
    title: One frame, raced
    show: { compare: [raced, rival], race: { clocks: papers, technology: 65nm } }
    text: |
      Here are those two on a frame of {racedBytes} bytes, at the papers' clocks. SOSEMANUK, in lane A, takes
      {round(1000 * cycles(raced) / clock(sosemanuk))} nanoseconds.

      SNOW 3G's first output takes {latency(snow3gTwice)}, and it then gives {throughput(snow3gTwice)}.
    ask: How many nanoseconds does SNOW 3G take?
    answer: 1000 * cycles(rival) / clock(snow3gTwice)
    within: 2%
    marks: 2
    hints:
      - Divide the frame's bits by the throughput, and add the wait.
    test: Raise the speed to **100 per s**, press **Run**, and read lane B's time under **Race**.
    explain: |
      In **Output against time**, the flat start of each line is its set-up, and the slope is its throughput. A data sheet
      quotes the slope.

      The two slopes are so alike that the start decides this race.
    claims:
      - cycles(rival) / clock(snow3gTwice) < cycles(raced) / clock(sosemanuk)

  - id: budget
    title: An area budget
    show:
      explore: { technology: 65nm, withMemory: true, messageBytes: 1500, selected: ["triples-n2:snow2", "hipacc-snow3g-macro:snow3g", "hipacc-snow3g-x2:snow3g"] }
    text: |
      Now your messages have 1,500 bytes, and the floor plan leaves you 25 kGE with RAM included.

      The line on the plot is the **Pareto front**: the cores that no other beats in both area and throughput.
    ask: Which core do you choose?
    choices:
      - text: SNOW 2.0 on triples-n2
        when: area(snow2) <= 25 and throughput(snow2, 1500) > throughput(snow3g, 1500)
      - text: SNOW 3G on hipacc-snow3g-macro
        when: area(snow3g) <= 25 and area(snow2) > 25 and area(snow3gTwice) > 25
      - text: SNOW 3G on hipacc-snow3g-x2
        when: area(snow3gTwice) <= 25 and throughput(snow3gTwice, 1500) > throughput(snow3g, 1500)
    hints:
      - Find the budget on the plot's area axis, and look only to its left.
    test: Under **Best for**, type a budget of 25 kGE. Then clear **Memory in area** and see what changes.
    reveal:
      explore: { technology: 65nm, withMemory: true, messageBytes: 1500, budget: { area: 25, unit: kGE }, selected: ["hipacc-snow3g-macro:snow3g"] }
    explain: |
      It gives {throughput(snow3g, 1500)} in {area(snow3g)}. The other two need {area(snow2)} and {area(snow3gTwice)}.

      Without its RAM, triples-n2 would seem to fit. Always ask what an area includes.
    claims:
      - area(snow2Bare) <= 25

  - id: host
    title: What the host adds
    show:
      explore: { technology: 65nm, withMemory: true, messageBytes: 64, selected: ["triples-n2:snow2", "hipacc-snow3g-x2:snow3g"] }
    text: |
      Back to 64 bytes, where triples-n2 gave {throughput(snow2, 64)}. That counts only the cycles in which the core
      runs.

      Suppose that it is switched off between packets, so the host must write its program and tables every time.
    ask: How much of that throughput is left?
    choices:
      - text: Nearly all of it
        when: kept > 0.8
      - text: About half
        when: kept > 0.3 and kept <= 0.8
      - text: About a tenth
        when: kept <= 0.3
    hints:
      - The packet itself takes a few dozen cycles. The tables have hundreds of rows, and the host writes one in a cycle.
    test: Tick **Host cycles** below the plot, and watch the points move.
    reveal:
      explore: { technology: 65nm, withMemory: true, messageBytes: 64, countHost: true, selected: ["triples-n2:snow2", "hipacc-snow3g-x2:snow3g"] }
    explain: |
      It falls to {throughput(snow2Loaded, 64)}. The unrolled SNOW 3G has its tables in logic, needs only a key and an
      IV, and still gives {throughput(snow3gLoaded, 64)}.

      The ranking has changed again, and not one gate has.
    claims:
      - kept > 0.05 and kept < 0.15
      - throughput(snow3gLoaded, 64) > throughput(snow2Loaded, 64)

summary: |
  There is no fastest core, only the fastest for a workload. Before you compare, settle:

  - how long the messages are, and what must be loaded for each;
  - how much area there is, and whether it includes RAM;
  - that all the figures come from one technology.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [packet, short, crossover, budget, host]
    runs: [packet]
    points: [sosemanuk, snow2, snow3g, snow3gTwice, snow2Bare, snow2Loaded, snow3gLoaded]
    values: [peak, short, overtakes, kept]
