format: cipherscope-lesson
version: 2
id: faults
title: Faults and shadows
question: One bit flips inside a running cipher. Who notices, and what does it cost to be sure?
minutes: 15
notes: |
  The red marks come from a second run without the flip, which a real chip does not have. Keep asking what the core
  itself could know.

  Take a vote on whether the shadow catches a flip in s9 when it arrives. That part is the heart of the lesson.

runs:
  plain: { design: hipacc-3k, algorithm: zuc }
  guarded: { like: plain, design: hipacc-fault }
  struck:
    like: plain
    length: 400
    flips: [{ signal: lfsr_q, index: 4, bit: 20, cycle: hit }]
  caught: { like: struck, design: hipacc-fault }
  missed:
    like: caught
    flips: [{ signal: lfsr_q, index: 9, bit: 20, cycle: hit }]
  falseAlarm:
    like: caught
    flips: [{ signal: "gen_shadow.u_shadow.shadow_q", index: 4, bit: 20, cycle: hit }]
  undisturbed: { like: plain, length: 400 }
  aimed:
    like: undisturbed
    flips: [{ signal: lfsr_q, index: 4, bit: aimedBit, cycle: hit }]

points:
  plainOurs: { design: hipacc-3k, algorithm: zuc, source: synthesis }
  guardedOurs: { like: plainOurs, design: hipacc-fault }
  plainPaper: { like: plainOurs, source: papers }
  guardedPaper: { like: guardedOurs, source: papers }

values:
  # The flip strikes in the cycle in which this word leaves.
  word: vary(4, 3, 12)
  hit: outputCycle(plain, word)
  detected: campaign(guarded, 'lfsr_q', hit, 'detected')
  silent: campaign(guarded, 'lfsr_q', hit, 'wrong')
  harmless: campaign(guarded, 'lfsr_q', hit, 'harmless')
  aimedBit: vary(25, 21, 30)

steps:
  - id: unguarded
    title: One flipped bit
    show: { run: struck, cycle: hit - 1, select: "lfsr_q[4][30:0]", tabs: { time: output } }
    text: |
      A particle, a dip in the supply or an attacker's laser can invert a flip-flop. An attacker who compares the
      faulty keystream with the right one learns about the state.

      At the next clock, as word {word} leaves, one bit of ZUC's cell s4 will flip.
    ask: What becomes of the first hundred words of keystream?
    choices:
      - text: Nearly all the later words are wrong, with no warning
        when: wrong(struck) > 75 and not(faultDetected(struck))
      - text: One or two words are wrong, and then it recovers
        when: wrong(struck) > 0 and wrong(struck) <= 2
      - text: The core raises an alarm
        when: faultDetected(struck)
    hints:
      - The bit moves down the LFSR. Does it pass a tap of the feedback before it drops out?
    test: Press **Step** a dozen times. Values that differ from the run without the flip turn red and are underlined.
    reveal: { run: struck, cycle: hit + 14, tabs: { time: output } }
    explain: |
      Word {firstWrong(struck)} is the first wrong one, and {wrong(struck)} are wrong in all. The bit shifts down to a
      tap, enters the feedback and never leaves the state.

      Wrong keystream looks just as random as right keystream. Only our reference model can tell.

  - id: first-wrong
    title: What the attacker sees
    show: { run: aimed, cycle: hit, select: "lfsr_q[4][30:0]", tabs: { time: output } }
    text: |
      This time bit {aimedBit} of s4 has just flipped, counting from 0 at the right. The output shows nothing until the
      damaged word reaches s0.

      There, its bits 30 to 15 are XORed into bits 15 to 0 of the keystream. Without the flip, the keystream word of that
      cycle would be {output(undisturbed, word + 4)}.
    ask: What is that keystream word with the flip?
    answer: output(aimed, word + 4)
    marks: 2
    hints:
      - If bit 15 lands on bit 0, where does bit {aimedBit} land? Each hex digit holds four bits.
    test: Press **Step** four times, and read the last word in the **Output** tab.
    reveal: { run: aimed, cycle: hit + 4, tabs: { time: output } }
    explain: |
      Exactly one bit is wrong. Its place tells an attacker which bit of the cell was hit, and the delay points to the cell.

      The differences that follow have been through adders and the FSM, and depend on the secret state. Fault attacks
      solve for the state from those.
    claims:
      - firstWrong(aimed) == word + 4
      - ones(xor(output(aimed, word + 4), output(undisturbed, word + 4))) == 1
      - >
        xor(output(aimed, word + 4), output(undisturbed, word + 4))
        == xor(signal(aimed, 'lfsr_q[4][30:15]', hit), signal(undisturbed, 'lfsr_q[4][30:15]', hit))

  - id: shadow
    title: A shadow
    show: { run: caught, cycle: hit - 1, select: "lfsr_q[4][30:0]", tabs: { time: output } }
    text: |
      This core keeps a **shadow**: a second copy of cells s0 to s4, fed from s5, which it compares with the original
      in every cycle. The paper chose those five because guarding them stops a known fault attack on SNOW 3G, the
      other cipher on this LFSR.

      The same bit flips in the same cycle, as word {word} is about to leave.
    ask: How many words does the core deliver in all?
    answer: delivered(caught)
    hints:
      - The comparison is logic, so it needs no clock. Can the word of that same cycle still be held back?
    test: Press **Step** once, and read the sentence below the drawing.
    reveal: { run: caught, cycle: hit, tabs: { time: output } }
    explain: |
      The comparison fails in the very cycle of the flip, and that cycle's word is withheld. Of the words delivered,
      {wrong(caught)} are wrong.

      Two copies cannot tell which of them is right. So the core can **detect** the fault and stop, but not correct it.
    claims:
      - faultDetected(caught) and delivered(caught) == word - 1

  - id: upstream
    title: Above the shadow
    show: { run: missed, cycle: hit - 1, select: "lfsr_q[9][30:0]", tabs: { time: output } }
    text: Now the bit flips in s9. Five clocks later it will have shifted into s4, where the shadow keeps watch.
    ask: When does the core raise the alarm?
    choices:
      - text: At once
        when: faultDetected(missed) and delivered(missed) < word
      - text: When the bit reaches s4
        when: faultDetected(missed) and delivered(missed) >= word
      - text: Never
        when: not(faultDetected(missed))
    hints:
      - Where does the shadow get its words from?
    test: Press **Step** six times, and compare s4 with its shadow.
    reveal: { run: missed, cycle: hit + 5, tabs: { time: output } }
    explain: |
      Both copies are fed from s5, so both receive the same wrong bit and agree perfectly. The core goes on to deliver
      {wrong(missed)} wrong words.

      Duplication catches only what happens **after** the point where the two copies part.

  - id: false-alarm
    title: Who guards the guard?
    show: { run: falseAlarm, cycle: hit - 1, tabs: { time: output } }
    text: The shadow is made of flip-flops too. This time the bit flips there, and the real LFSR is untouched.
    ask: What does the core do?
    choices:
      - text: It carries on, since the keystream is right
        when: not(faultDetected(falseAlarm)) and wrong(falseAlarm) == 0
      - text: It stops, although the keystream would have been right
        when: faultDetected(falseAlarm) and wrong(falseAlarm) == 0
      - text: It delivers wrong words
        when: wrong(falseAlarm) > 0
    hints:
      - All that the core sees is that two copies differ.
    test: Press **Step** once.
    reveal: { run: falseAlarm, cycle: hit, tabs: { time: output } }
    explain: |
      Both copies turn red because they disagree, though only the shadow is wrong.

      A guard adds bits that can be hit, so a guarded core fails more often than a plain one. What it buys is that fewer
      of its failures are **silent**.

  - id: coverage
    title: Flip them all
    show: { run: guarded, cycle: hit }
    text: |
      A few flips prove little. A **fault campaign** runs the job once for every bit, with that bit flipped, and sorts
      the outcomes.

      Take the LFSR's sixteen cells. Each has 32 flip-flops, for SNOW 3G's sake. ZUC's words have 31 bits, and the spare
      flip-flop holds a copy of bit 15.
    ask: What percentage of those flips does the shadow detect?
    answer: percent(detected / (detected + silent + harmless))
    within: 3
    hints:
      - You have seen one cell whose flips are caught, and one whose flips are not. How many of the sixteen are of the first kind?
    test: The campaign runs one simulation for each mark. Count the rows that are detected.
    testOn: { run: guarded, cycle: hit, campaign: lfsr_q, tabs: { main: campaign } }
    explain: |
      {detected} flips are detected, and {silent} give wrong output in silence. The FSM has no guard at all.

      These five cells add {percent(area(guardedOurs) / area(plainOurs) - 1)} to the logic, and the paper's add
      {percent(area(guardedPaper) / area(plainPaper) - 1)}. That buys a defence against one attack. To catch any
      single flip in the LFSR, it would do to store each cell's **parity**, the XOR of its bits, though two flips in one
      cell would pass that.
    claims:
      - detected == 5 * 32
      - campaign(guarded, 'u_fsm.*', hit, 'detected') == 0

summary: |
  - A flip that reaches the feedback spoils all that follows, and nothing in the output shows it.
  - A shadow detects flips between the fork and the comparison, and no others.
  - "Fault detection" is a claim about coverage. A campaign measures it.

# What release 1 had, so that its submissions keep their marks.
earlier:
  - steps: [unguarded, shadow, upstream, false-alarm, coverage]
    runs: [plain, guarded, struck, caught, missed, falseAlarm]
    points: [plainOurs, guardedOurs, plainPaper, guardedPaper]
    values: [word, hit, detected, silent, harmless]
