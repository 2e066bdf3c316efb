format: cipherscope-lesson
version: 2
id: placing-registers
title: Placing the registers
question: If two stages are nearly twice as fast as one, why not have twenty?
minutes: 20
notes: |
  Every change of a cut is built and synthesised in the browser, which takes a few seconds. The table shows estimates
  until its badge says *synthesised*, and the answers are the synthesised figures.

cuts:
  whole: { function: salsa20-quarter-round }
  early: { like: whole, after: [[z1]] }
  two: { like: whole, stages: 2 }
  three: { like: whole, stages: 3 }
  four: { like: whole, stages: 4 }
  many: { like: whole, stages: deep }
  long: { like: whole, stages: length }
  tree: { function: zuc-feedback-sum }
  treeCut: { like: tree, stages: branches }

values:
  deep: vary(8, 6, 16)
  length: vary(8, 5, 12)
  branches: vary(3, 2, 6)

steps:
  - id: halves
    title: One cut
    show: { cuts: whole }
    text: |
      This is Salsa20's quarter round against a ruler of time: four additions in a row, each followed by a rotation and
      an XOR. As one stage, its period is {synthesised(whole, 'period')}. The ruler reads longer, because it times each
      operation alone.

      A **cut** puts a register on every wire that it crosses.
    ask: What is the period with one cut in the middle?
    answer: synthesised(two, 'period')
    within: 12%
    cover: true
    test: |
      Press **Add a cut**, and drag its handle to just after the second ⊕. Wait for the badge over the table to say
      *synthesised*, and read **Period** under **Yours**.
    reveal: { cuts: two }
    explain: |
      That is a little more than half. Each stage has half the logic, but pays in full for its register: the time to
      leave one flip-flop and to enter the next. That **overhead** is the short end of each bar under the ruler.
    claims:
      - synthesised(two, 'period') > synthesised(whole, 'period') / 2

  - id: uneven
    title: The slowest stage
    show: { cuts: two }
    text: All stages share one clock. Suppose that the cut moves left, so that only one addition lies before it.
    ask: What becomes of the period?
    choices:
      - text: It shortens, since the first stage is quicker
        when: synthesised(early, 'period') / synthesised(two, 'period') < 0.95
      - text: It stays, since the logic is the same
        when: abs(synthesised(early, 'period') / synthesised(two, 'period') - 1) <= 0.05
      - text: It grows, since the second stage is slower
        when: synthesised(early, 'period') / synthesised(two, 'period') > 1.05
    cover: true
    test: Drag the cut to just after the first ⊕, or click its handle and press the left arrow key twice.
    reveal: { cuts: early }
    explain: |
      It grows to {synthesised(early, 'period')}, for the same {synthesised(early, 'flipFlops')} flip-flops. The clock
      waits for the slowest stage, and the quick one sits idle. Good cuts are **balanced**.
    claims:
      - synthesised(early, 'flipFlops') == synthesised(two, 'flipFlops')

  - id: thirds
    title: A third stage
    show: { cuts: two }
    text: Two balanced stages give {synthesised(two, 'throughput')}. A cut can go between operations, but not through one.
    ask: What do the best three stages give?
    answer: synthesised(three, 'throughput')
    within: 10%
    cover: true
    hints:
      - Share four additions among three stages. How many does the busiest stage get?
    test: Choose **3 stages** beside **Balance for me**, press it, and read **Throughput**. Then try 4.
    reveal: { cuts: three, plot: throughput }
    explain: |
      Hardly more, because one stage still has two additions. Four stages fit the four additions, and reach
      {synthesised(four, 'throughput')}. The curve under the graph rises in steps. It plots the **Estimate** column, so
      its figures are a little lower.
    claims:
      - synthesised(three, 'throughput') / synthesised(two, 'throughput') < 1.15

  - id: deep
    title: Where more stages stop paying
    show: { cuts: four }
    text: |
      Four stages give {synthesised(four, 'throughput')} from {synthesised(four, 'area')}. Their
      {synthesised(four, 'flipFlops')} flip-flops are in the three cuts, and in the register on the result.
    ask: How many flip-flops do {deep} stages need?
    answer: estimated(many, 'flipFlops')
    within: 10%
    cover: true
    hints:
      - Each cut crosses the four words, of 32 bits each. One just after an addition crosses its sum as well.
    test: Balance **{deep} stages**, and read **Flip-flops**. Look at **Period** too.
    reveal: { cuts: many, plot: efficiency }
    explain: |
      The area is now {synthesised(many, 'area')}, and the period has gone only from {synthesised(four, 'period')} to
      {synthesised(many, 'period')}. With $k$ stages,

      $$T \geq \max\left(\frac{T_\text{logic}}{k},\ T_\text{one operation}\right) + T_\text{register}$$

      The period has a floor, while every cut costs about as much as the last. So throughput per area has a peak, which the
      curve shows.
    claims:
      - estimated(many, 'period') / estimated(four, 'period') > 0.85
      - estimated(many, 'efficiency') < estimated(four, 'efficiency')
    notes: Real designs do cut through an adder, by splitting its carry chain. The register's overhead is then the floor.

  - id: latency
    title: One result takes longer
    show: { cuts: whole }
    text: |
      Uncut, a result is ready {synthesised(whole, 'latency')} after its input. With {length} stages the period is
      {synthesised(long, 'period')}.
    ask: How long after its input is a result ready then?
    answer: synthesised(long, 'latency')
    within: 3%
    cover: true
    test: Balance **{length} stages**, and read the **Latency** in ns. The **Pipeline chart** follows each input.
    reveal: { cuts: long, plot: latency }
    explain: |
      Pipelining never shortens latency. It adds a register's overhead at each cut, and the idle time of every stage
      that is quicker than the slowest. Where the next input depends on this result, that is all that you get.
    claims:
      - synthesised(long, 'latency') > synthesised(whole, 'latency')

  - id: tree
    title: Some places are cheaper
    show: { cuts: tree }
    text: |
      Here is the sum that feeds the shift register of ZUC, a stream cipher like SNOW 3G. Six words go in, and a tree of
      additions leaves one. Each addition takes two boxes, since its carry is added back in.

      Uncut, it has {synthesised(tree, 'flipFlops')} flip-flops.
    ask: Does one cut need fewer flip-flops early or late? What speaks against going too far that way?
    written: true
    cover: true
    test: Press **Add a cut**, and drag it from left to right. Its handle counts the flip-flops that it needs.
    reveal: { cuts: treeCut }
    explain: |
      A late cut crosses fewer wires, so it costs fewer flip-flops. But it leaves a long first stage, and so gains less
      clock. The {branches} balanced stages on screen need {synthesised(treeCut, 'flipFlops')} flip-flops, for a period
      of {synthesised(treeCut, 'period')}.

summary: |
  - The slowest stage sets the clock, so balance the stages.
  - Each cut adds flip-flops for every wire that it crosses, and a register's overhead to the latency.
  - The period cannot fall below one operation and that overhead. Past that point, more stages only cost.
