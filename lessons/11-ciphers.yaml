format: cipherscope-lesson
version: 2
id: ciphers
title: Stream ciphers, block ciphers and modes
question: A cipher hides a message from anyone who lacks the key. What can still show through, and how is that prevented?
minutes: 20
notes: |
  Students need hex and nothing about hardware: the cores serve here as calculators. Do the first XOR on the board, one
  digit at a time, since later lessons ask for several more.

  Secrecy is the only aim here. Say that none of these modes detects a changed message, and that real protocols add an
  authentication tag.

runs:
  pay: { design: hipacc-snow3g-plain, algorithm: snow3g, text: Pay Ann 100 now. }
  firstLetter: { like: pay, text: P }
  payMore: { like: pay, text: Pay Ann 900 now. }
  freshIv: { like: payMore, iv: 00000000 00000000 00000000 00000001 }
  # "Pay Ann 100 now.", "Pay Ann 900 now." and the first again, in hex so that no padding follows.
  ecb:
    design: aes-h1-u1
    algorithm: aes128
    input: 50617920416e6e20313030206e6f772e 50617920416e6e20393030206e6f772e 50617920416e6e20313030206e6f772e
  nudged:
    like: ecb
    flips: [{ signal: "gen_whole.u_data.gen_round[0].gen_bank.state_q", bit: 120, cycle: 2 }]
  ctr: { like: ecb, options: { mode: ctr } }
  cbc: { like: ecb, options: { mode: cbc } }
  # The first block three times.
  cbcAlike:
    like: cbc
    input: 50617920416e6e20313030206e6f772e 50617920416e6e20313030206e6f772e 50617920416e6e20313030206e6f772e

values:
  first: outputCycle(pay, 1)
  keyByte: signal(pay, 'z[31:24]', first)
  letter: signal(ecb, 'plaintext[127:120]', 1)
  apart: ones(xor(output(ecb, 1), output(ecb, 2)))
  afterOne: >
    ones(xor(signal(ecb, 'gen_whole.u_data.gen_round[0].result', 2), signal(nudged, 'gen_whole.u_data.gen_round[0].result', 2)))
  afterTwo: >
    ones(xor(signal(ecb, 'gen_whole.u_data.gen_round[0].result', 3), signal(nudged, 'gen_whole.u_data.gen_round[0].result', 3)))
  counterByte: signal(ctr, 'ciphertext[127:120]', outputCycle(ctr, 3))
  changesFirst: output(cbc, 1) != output(cbcAlike, 1)
  changesSecond: output(cbc, 2) != output(cbcAlike, 2)
  changesThird: output(cbc, 3) != output(cbcAlike, 3)

steps:
  - id: xor
    title: Hiding a byte
    show: { run: pay, cycle: first - 1, tabs: { time: output } }
    text: |
      A **stream cipher** stretches a secret **key** into a **keystream** of bytes that look random. The message, or
      **plaintext**, is XORed with it to give the **ciphertext**.

      XOR, written ⊕, gives 1 where two bits differ: 0101 ⊕ 0011 = 0110, or in hex 5 ⊕ 3 = 6.

      The message is `Pay Ann 100 now.` Its P is `50` in hex, and the keystream will start with {keyByte}. The drawing
      can wait: for now you need only the **Output** tab below it.
    ask: What is the first byte of the ciphertext?
    answer: output(firstLetter)
    cover: true
    hints:
      - Take one hex digit at a time, as four bits. The digits a to f are 1010 to 1111.
      - XOR with 0 changes nothing, so only the first digit needs work.
    test: Press **Next output**, and read the line that starts *Ciphertext* in the **Output** tab.
    reveal: { run: pay, cycle: first, tabs: { time: output } }
    explain: |
      The receiver makes the same keystream $z$ from the same key, and XORs it in again. That gives the plaintext $p$
      back, since $z \oplus z = 0$:

      $$(p \oplus z) \oplus z = p$$
    claims:
      - letter == 0x50
      - output(firstLetter) == xor(letter, keyByte)

  - id: reuse
    title: The same keystream twice
    show: { run: payMore, cycle: first - 1, tabs: { time: output } }
    text: |
      Besides the key, the cipher takes an **IV**, a public number that should be new for each message. The first
      message as a whole became {output(pay)}.

      A careless sender keeps both key and IV, and sends `Pay Ann 900 now.` In hex, the 1 was `31` and the 9 is `39`.
    ask: In how many of their 128 bits do the two ciphertexts differ?
    answer: ones(xor(output(pay), output(payMore)))
    cover: true
    hints:
      - The same key and IV make the same keystream. In which bits do the plaintexts differ?
    test: Press **Next output** four times, and compare the *Ciphertext* line with the first message's, in the text above.
    reveal: { run: payMore, cycle: "outputCycle(payMore, 4)", tabs: { time: output } }
    explain: |
      The keystream cancels, so the ciphertexts differ exactly where the plaintexts do:

      $$c_1 \oplus c_2 = p_1 \oplus p_2$$

      Whoever knows one message can read the other, without the key. With a new IV,
      {ones(xor(output(pay), output(freshIv)))} bits differ. **Never use a key and an IV together twice.**
    notes: Expect 64, from those who think that any cipher scrambles. A stream cipher scrambles the key and the IV, and never the message.

  - id: block
    title: A block at a time
    show: { run: ecb, cycle: "outputCycle(ecb, 1)", tabs: { time: output } }
    text: |
      A **block cipher** takes a fixed number of bytes at once, and scrambles them under the key in a way that the key
      can undo. This is AES, whose **block** has 16 bytes.

      Our two messages are one block each, and differ in one bit. The first has just come out, as #1 in the **Output** tab.
    ask: How many of the 128 bits of block 2 will differ from it?
    choices:
      - text: One, or a handful
        when: apart < 16
      - text: About half
        when: apart > 40 and apart < 88
      - text: Nearly all
        when: apart > 112
    cover: true
    hints:
      - How often do two tossed coins differ?
    test: Press **Next output**, and compare the two blocks in the **Output** tab.
    reveal: { run: ecb, cycle: "outputCycle(ecb, 2)", tabs: { time: output } }
    explain: |
      {apart} bits differ, as they might between two random blocks. This is the **avalanche**: the ciphertexts no longer
      show that the plaintexts were alike.

      A hex digit stands for four bits, so nearly every digit changes when half the bits do.

  - id: rounds
    title: Where the avalanche comes from
    show: { run: nudged, cycle: 1 }
    text: |
      AES lays the block out as a square of bytes, and applies a **round** to it ten times. A round:

      1. replaces each byte from a table, the **S-box**;
      2. shifts the rows, so that a column's four bytes go to four different columns;
      3. mixes each column, so that each of its bytes affects all four;
      4. XORs in a **round key**, made from the key.

      We will invert one bit as the next round starts.
    ask: How many rounds does it take for all 16 bytes to be affected?
    choices:
      - text: One
        when: afterOne > 32
      - text: Two
        when: afterOne <= 32 and afterTwo > 32
      - text: Three or more
        when: afterTwo <= 32
    hints:
      - One byte is affected at first. How many are after the columns have been mixed once, and where do those go next?
    test: Each press of **Step** shows one round, in the row of squares. Affected bytes are red and underlined. Count those in **Next round's start**.
    reveal: { run: nudged, cycle: 3 }
    explain: |
      One byte becomes a column, which the next round spreads over all four columns. {afterOne} bits differ after one
      round, and {afterTwo} after two.

      The remaining rounds make that change hard to trace. Nearly every block cipher repeats a round like this, and much
      of this course is about how to build the repetition.

  - id: ecb
    title: A longer message
    show: { run: ecb, cycle: "outputCycle(ecb, 2)", tabs: { time: output } }
    text: |
      A **mode** says how a block cipher treats many blocks. The simplest, **ECB**, enciphers each by itself. In the
      picture, E is the cipher with its key.

      ![Three plaintext blocks each pass through the cipher alone](ecb)

      Two blocks are out. The third is `Pay Ann 100 now.` again.
    ask: What is the first byte of the third ciphertext block?
    answer: signal(ecb, 'ciphertext[127:120]', outputCycle(ecb, 3))
    cover: true
    hints:
      - The cipher remembers nothing between blocks, and its key has not changed.
    test: Press **Next output**, and read block 3 in the **Output** tab.
    reveal: { run: ecb, cycle: "outputCycle(ecb, 3)", tabs: { time: output } }
    explain: |
      The whole block repeats. An eavesdropper cannot read it, but sees that the same order was given twice. In a picture
      or a database, such repeats show most of the structure.

      So ECB serves to test and measure a cipher, and not to protect messages.
    claims:
      - output(ecb, 3) == output(ecb, 1)

  - id: ctr
    title: Counting instead
    show: { run: ctr, cycle: "outputCycle(ctr, 2)", tabs: { time: output } }
    text: |
      **CTR** mode enciphers a counter, and XORs the result with the plaintext.

      ![Three counter values pass through the cipher, and each result is XORed with a plaintext block](ctr)

      The message is the same, so its third block starts with P, or `50`. The third counter will encipher to a block
      that starts with {counterByte}.
    ask: What is the first byte of the third ciphertext block now?
    answer: xor(counterByte, letter)
    cover: true
    hints:
      - Follow the third column of the picture. You have done this sum before.
    test: Press **Next output**. In the **Output** tab, the third block starts at the ninth group of digits after *Ciphertext*.
    reveal: { run: ctr, cycle: "outputCycle(ctr, 3)", tabs: { time: output } }
    explain: |
      CTR makes a stream cipher out of a block cipher. No counter repeats, so equal plaintext blocks no longer show.

      It inherits the stream cipher's rule too: a counter must never be used twice with one key, in this message or
      any other.
    claims:
      - output(ctr, 3) != output(ctr, 1)
    notes: The numbered blocks in the Output tab are the enciphered counters. They are easy to take for the ciphertext, which stands below them.

  - id: cbc
    title: Chaining
    show: { run: cbc, tabs: { time: output } }
    text: |
      **CBC** mode XORs each block with the ciphertext before it, or the first with an IV, and then enciphers it.

      ![Each plaintext block is XORed with the ciphertext before it, and then passes through the cipher](cbc)

      `Pay Ann 100 now.` three times gives blocks that start with
      {signal(cbcAlike, 'ciphertext[127:96]', outputCycle(cbcAlike, 1))},
      {signal(cbcAlike, 'ciphertext[127:96]', outputCycle(cbcAlike, 2))} and
      {signal(cbcAlike, 'ciphertext[127:96]', outputCycle(cbcAlike, 3))}. Now the second says 900.
    ask: Which ciphertext blocks change?
    choices:
      - text: Only the second
        when: not(changesFirst) and changesSecond and not(changesThird)
      - text: The second and the third
        when: not(changesFirst) and changesSecond and changesThird
      - text: All three
        when: changesFirst and changesSecond and changesThird
    hints:
      - Start at the second plaintext block, and follow every arrow.
    test: Press **Next output** three times, and compare the starts of the blocks in the **Output** tab with the three in the text.
    reveal: { run: cbc, cycle: "outputCycle(cbc, 3)", tabs: { time: output } }
    explain: |
      Each ciphertext depends on all the plaintext so far, so repeats do not show. The IV must be unpredictable; it is
      zero here only to let us compare.

      The price is that a block cannot start until the one before has finished. In ECB and CTR all could be worked on at
      once, which will matter a great deal in hardware.

summary: |
  - A stream cipher XORs the message with a keystream, which must never be used twice.
  - A block cipher repeats a round until every bit of the block depends on every other.

  | Mode | Hides repeats | Blocks can be enciphered at once |
  | --- | --- | --- |
  | ECB | No | Yes |
  | CTR | Yes | Yes |
  | CBC | Yes | No |

pictures:
  ecb: |
    <svg xmlns="http://www.w3.org/2000/svg" width="260" height="94" viewBox="0 0 260 94" font-family="sans-serif" font-size="13" text-anchor="middle">
      <marker id="tip" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L6 3L0 6z" fill="#334155"/></marker>
      <g fill="none" stroke="#334155" marker-end="url(#tip)">
        <path d="M50 18V34"/><path d="M50 58V76"/>
        <path d="M130 18V34"/><path d="M130 58V76"/>
        <path d="M210 18V34"/><path d="M210 58V76"/>
      </g>
      <path fill="#dbeafe" stroke="#334155" d="M32 34h36v24h-36z M112 34h36v24h-36z M192 34h36v24h-36z"/>
      <text x="50" y="51">E</text><text x="50" y="12">p₁</text><text x="50" y="89">c₁</text>
      <text x="130" y="51">E</text><text x="130" y="12">p₂</text><text x="130" y="89">c₂</text>
      <text x="210" y="51">E</text><text x="210" y="12">p₃</text><text x="210" y="89">c₃</text>
    </svg>
  ctr: |
    <svg xmlns="http://www.w3.org/2000/svg" width="260" height="122" viewBox="0 0 260 122" font-family="sans-serif" font-size="13" text-anchor="middle">
      <marker id="tip" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L6 3L0 6z" fill="#334155"/></marker>
      <g fill="none" stroke="#334155" marker-end="url(#tip)">
        <path d="M60 18V32"/><path d="M60 56V72"/><path d="M60 86V104"/><path d="M34 79h19"/>
        <path d="M140 18V32"/><path d="M140 56V72"/><path d="M140 86V104"/><path d="M114 79h19"/>
        <path d="M220 18V32"/><path d="M220 56V72"/><path d="M220 86V104"/><path d="M194 79h19"/>
      </g>
      <path fill="#dbeafe" stroke="#334155" d="M42 32h36v24h-36z M122 32h36v24h-36z M202 32h36v24h-36z"/>
      <path fill="none" stroke="#334155" d="M53 79a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14 M133 79a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14 M213 79a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14"/>
      <text x="60" y="49">E</text><text x="60" y="12">0</text><text x="25" y="83">p₁</text><text x="60" y="117">c₁</text>
      <text x="140" y="49">E</text><text x="140" y="12">1</text><text x="105" y="83">p₂</text><text x="140" y="117">c₂</text>
      <text x="220" y="49">E</text><text x="220" y="12">2</text><text x="185" y="83">p₃</text><text x="220" y="117">c₃</text>
    </svg>
  cbc: |
    <svg xmlns="http://www.w3.org/2000/svg" width="260" height="128" viewBox="0 0 260 128" font-family="sans-serif" font-size="13" text-anchor="middle">
      <marker id="tip" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L6 3L0 6z" fill="#334155"/></marker>
      <g fill="none" stroke="#334155" marker-end="url(#tip)">
        <path d="M60 18V32"/><path d="M60 46V60"/><path d="M60 84V110"/>
        <path d="M140 18V32"/><path d="M140 46V60"/><path d="M140 84V110"/>
        <path d="M220 18V32"/><path d="M220 46V60"/><path d="M220 84V110"/>
        <path d="M32 39h21"/><path d="M60 94h40V39h33"/><path d="M140 94h40V39h33"/>
      </g>
      <path fill="#dbeafe" stroke="#334155" d="M42 60h36v24h-36z M122 60h36v24h-36z M202 60h36v24h-36z"/>
      <path fill="none" stroke="#334155" d="M53 39a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14 M133 39a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14 M213 39a7 7 0 0 0 14 0a7 7 0 0 0-14 0h14m-7-7v14"/>
      <text x="60" y="77">E</text><text x="60" y="12">p₁</text><text x="22" y="44">IV</text><text x="60" y="123">c₁</text>
      <text x="140" y="77">E</text><text x="140" y="12">p₂</text><text x="140" y="123">c₂</text>
      <text x="220" y="77">E</text><text x="220" y="12">p₃</text><text x="220" y="123">c₃</text>
    </svg>
