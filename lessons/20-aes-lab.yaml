format: cipherscope-lesson
version: 2
id: aes-lab
title: "Lab: pipeline an AES round within an area"
question: Every cut buys clock and costs flip-flops. Where do you cut a round of AES to reach a clock within an area?
minutes: 45
assignment: true
notes: |
  Each student falls in one of six bands of clock and area, and in one of six budgets for the choice of a core. No set
  of cuts and no core earns every mark in two of them. The marking file gives the marks that count.

cuts:
  round: { function: aes-round }
  balanced: { like: round, stages: count }

points:
  uncut: { design: round }

values:
  count: vary(3, 2, 6)
  band: vary(2, 1, 6)
  faster: vary(2, 0, 4)
  roomier: vary(2, 0, 5)
  wanted: pick(band, 370, 420, 520, 555, 660, 750) + 5 * faster
  room: pick(band, 7.7, 8.45, 8.9, 9.95, 11.35, 12.4) + roomier / 20
  customer: vary(3, 1, 6)
  spare: vary(1, 0, 3)
  link: pick(customer, 0.1, 2, 5, 10, 6, 20)
  budget: pick(customer, 7, 24, 48, 81, 92, 160) + spare

steps:
  - id: price
    title: What a cut costs
    show: { cuts: round }
    text: |
      This is one round of AES, with no register inside it. Its first five boxes are the S-box, on all 16 bytes at once.

      A cut puts a flip-flop on every bit that crosses it. The round key is used last, so it crosses every cut.
    ask: How many flip-flops does the round have once it is balanced in {count} stages?
    answer: estimated(balanced, 'flipFlops')
    test: Choose that many stages beside **Balance for me**, press it, and read the column **Yours**.
    hints:
      - The count includes the register on the result, and a valid bit for each stage.
    notes: Ask why a cut before `u_multiply` is wider than the state and the key together.

  - id: gain
    title: How far to go
    show: { cuts: round }
    text: |
      Your round has to run at {wanted} MHz. The screen gives periods, and a period of $T$ ns is a clock of $1000 / T$ MHz.
    ask: How many times the uncut round's clock is that?
    answer: wanted / clock(uncut)
    within: 2%
    test: Wait until the figures are marked **synthesised**, and take the period from the column **Uncut**.
    hints:
      - Divide the uncut period by the period that your clock needs.
    notes: |
      Students who use the estimated period get too high a ratio. The ratio is a floor for the number of stages: each
      stage also pays for its register.

  - id: pipeline
    title: Cut the round
    text: |
      Place cuts until the round meets both goals. Your clock is a period of {round(1000 / wanted, 3)} ns. The synthesised
      figures count, and they come a few seconds after each change.
    marks: 0
    task:
      cuts: round
      goals:
        - { figure: clock, atLeast: wanted, marks: 3, near: { within: 5%, marks: 1 } }
        - { figure: area, atMost: room, marks: 4, near: { within: 2%, marks: 2 }, needs: clock }
    hints:
      - Each cut adds about the same area, so your area tells you how many cuts you can afford.
      - |
        **Balance for me** goes by estimates, and by the period alone. Try moving each of its cuts by one box: a cut
        across fewer bits is smaller, and synthesis may be kinder to a stage than the estimate was.
    notes: |
      Cutting everywhere meets every clock and no area. Leaving the round key's registers out of a cut saves area, and
      is marked wrong: each block would meet a later block's key.

  - id: core
    title: Choose a core
    text: |
      A customer wants a whole AES-128 core for a link of {link} Gbit/s, and has {budget} kGE to spare. It runs on a
      battery.

      Choose one of the built-in cores from the list here, or tick it in the table and then choose it.
    task:
      choose: { algorithm: aes128, source: synthesis, withMemory: false, y: energy, logX: true, logY: true, moves: [] }
      goals:
        - { figure: throughput, atLeast: link, marks: 0.5 }
        - { figure: area, atMost: budget, marks: 0.5, needs: throughput }
        - { figure: energy, best: true, marks: 2 }
    hints:
      - The table under the plot has every core's throughput. Rule out those that are too slow or too large first.
    notes: |
      Neither the fastest nor the smallest core that fits is always the most frugal. The explorer's **Best for** gives the
      answer to a student who puts the question to it.

summary: |
  Cuts shorten the period only while they balance the stages, and each costs the width of all that crosses it.
