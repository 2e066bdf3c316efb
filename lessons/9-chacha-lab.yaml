format: cipherscope-lesson
version: 1
id: chacha-lab
title: "Lab: ChaCha's rounds on CoARX"
question: Four adders, four rotators and four XORs. How few cycles do you need for a round of ChaCha?
minutes: 60
assignment: true

runs:
  chacha: { design: coarx-pe2, algorithm: chacha, rounds: 20, length: 64 }
  shorter: { like: chacha, rounds: 8 }
  own: { design: coarx-pe2, algorithm: custom, options: { results: "c0[0..3], c1[0..3], c2[0..3], c3[0..3]" } }

values:
  moment: vary(30, 24, 90)

steps:
  - id: register
    title: Meet the array
    show: { run: chacha, tabs: { time: chart-0 } }
    text: |
      CoARX has four clusters, c0 to c3. Each has an adder, a rotator, an XOR, registers r0 to r3, and a RAM that it
      reaches through m0 and m1. One line of a program is one cycle of all four.

      The bench runs the built-in ChaCha program with your own key.
    ask: What are the low 32 bits of r0 in cluster 2 in running cycle {moment}?
    answer: signal(chacha, 'gen_c[2].u_cluster.r_q[0][31:0]', moment)
    test: Press **Step** until the running cycle at the top right is that one. The **Cycle** field counts the host's clocks too.

  - id: pace
    title: The pace to match
    show: { run: chacha, cycle: 12, tabs: { storage: program } }
    text: |
      ChaCha's state is 4 × 4 words, and each cluster holds one column. A **double round** applies a quarter round to
      each column, and then to each diagonal.

      You will write both halves next. In a program, point at a word to see what it does.
    ask: How many cycles does the built-in program take per double round?
    answer: (cycles(chacha) - cycles(shorter)) / 6
    test: Press **Step** until the program comes back to the same line.

  - id: columns
    title: A column round
    text: |
      Each cluster has words a, b, c and d in `ram[0]` to `ram[3]`. Replace them with their quarter round: `a += b`,
      `d = (d ^ a) <<< 16`, `c += d`, `b = (b ^ c) <<< 12`, and the same again with rotations of 8 and 7.

      Right answers earn 4 marks. There are 2 more for at most 20 running cycles, and 2 more for at most 13. Each unit
      works once per line, and the XOR may take the sum: `r0 = r0 + r1, r3 = (r0 + r1) ^ r3`.
    task:
      run: own
      starter: |
        .width 32
        # a, b, c and d go to r0 to r3.
        m0 = ram[0]
        r0 = m0, m0 = ram[1]
        r1 = m0, m0 = ram[2]
        r2 = m0, m0 = ram[3]
        r3 = m0

        r0 = r0 + r1
        r3 = r3 ^ r0
        r3 = r3 <<< 16
        # Your turn: the other nine operations.

        # Only m0 and m1 reach the RAM.
        m0 = r0
        ram[0] = m0, m0 = r1
        ram[1] = m0, m0 = r2
        ram[2] = m0, m0 = r3
        ram[3] = m0, stop
      samples:
        - name: Single bits
          memory:
            - { ram: c0, words: 00000001 00000000 00000000 00000000 }
            - { ram: c1, words: 00000000 00000001 00000000 00000000 }
            - { ram: c2, words: 00000000 00000000 00000001 00000000 }
            - { ram: c3, words: 00000000 00000000 00000000 00000001 }
          expect:
            ram:
              - { ram: c0, words: 10000001 80808808 01010110 01000110 }
              - { ram: c1, words: 10001001 88888808 01110110 01100110 }
              - { ram: c2, words: 00001000 08080080 00100001 00100000 }
              - { ram: c3, words: 10000000 80800808 01010010 01000010 }
        - name: Within 20 cycles
          budget: 20
          memory:
            - { ram: c0, words: 00000000 00000004 00000008 0000000c }
            - { ram: c1, words: 00000001 00000005 00000009 0000000d }
            - { ram: c2, words: 00000002 00000006 0000000a 0000000e }
            - { ram: c3, words: 00000003 00000007 0000000b 0000000f }
          expect:
            ram:
              - { ram: c0, words: 8000c004 64624444 08c80488 08c00480 }
              - { ram: c1, words: b000c006 e5e35cdd 0bcb06b9 0bc006b0 }
              - { ram: c2, words: 6000c008 63643533 06c6086a 06c00860 }
              - { ram: c3, words: 5000c00a e2e52daa 05c50a5b 05c00a50 }
        - name: Within 13 cycles
          budget: 13
          memory:
            - { ram: c0, words: 7687a66e 9cfbac6e 5f915ef0 4462ebfc }
            - { ram: c1, words: 237751aa 2fa73207 ddd6ff55 ad38835e }
            - { ram: c2, words: 01a5ba50 569c8036 80b65386 76b67451 }
            - { ram: c3, words: e5f6db1d 9acd8acd 14b044d7 558298e2 }
          expect:
            ram:
              - { ram: c0, words: b52f4b20 32c7ccc3 27ce77dd 0f1cc10c }
              - { ram: c1, words: 701652c7 4208fee2 d873deeb f9ace170 }
              - { ram: c2, words: 68670417 ce5618b7 7fb865a0 b02ae326 }
              - { ram: c3, words: c9d16ea1 3c04f351 eb750151 d9bbe734 }

  - id: diagonals
    title: A diagonal round
    text: |
      The RAMs hold columns as before, but cluster k now works on a diagonal: its own a, the b of cluster k + 1, the c
      of k + 2 and the d of k + 3, modulo 4. Each result must end up where its operand came from.

      The mesh lets a cluster read `n1`, which is r1 of cluster k + 1, and likewise `n2` and `n3`. Right answers earn
      4 marks, and at most 19 running cycles earn 2 more.
    task:
      run: own
      starter: |
        .width 32
        # a, b, c and d go to r0 to r3.
        m0 = ram[0]
        r0 = m0, m0 = ram[1]
        r1 = m0, m0 = ram[2]
        r2 = m0, m0 = ram[3]
        r3 = m0

        # Fetch the diagonal.
        r1 = n1
        # Your turn: c and d, the quarter round,
        # and the way home. Which link leads back?

        # Only m0 and m1 reach the RAM.
        m0 = r0
        ram[0] = m0, m0 = r1
        ram[1] = m0, m0 = r2
        ram[2] = m0, m0 = r3
        ram[3] = m0, stop
      samples:
        - name: Single bits
          memory:
            - { ram: c0, words: 00000001 00000000 00000000 00000000 }
            - { ram: c1, words: 00000000 00000001 00000000 00000000 }
            - { ram: c2, words: 00000000 00000000 00000001 00000000 }
            - { ram: c3, words: 00000000 00000000 00000000 00000001 }
          expect:
            ram:
              - { ram: c0, words: 30000002 00000000 00000000 00000000 }
              - { ram: c1, words: 00000000 81811899 00000000 00000000 }
              - { ram: c2, words: 00000000 00000000 03030231 00000000 }
              - { ram: c3, words: 00000000 00000000 00000000 03000230 }
        - name: Within 19 cycles
          budget: 19
          memory:
            - { ram: c0, words: 00000000 00000004 00000008 0000000c }
            - { ram: c1, words: 00000001 00000005 00000009 0000000d }
            - { ram: c2, words: 00000002 00000006 0000000a 0000000e }
            - { ram: c3, words: 00000003 00000007 0000000b 0000000f }
          expect:
            ram:
              - { ram: c0, words: a000f005 ecebcccc 04f40948 0bd007b0 }
              - { ram: c1, words: b000d007 7d7ad555 09d90799 04f00940 }
              - { ram: c2, words: 4000f009 edebdddd 0afa05aa 09d00790 }
              - { ram: c3, words: 9000d007 7a7ca422 0bdb07bb 0af005a0 }
