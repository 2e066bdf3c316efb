# The marks for the AES lab. Keep this file from students.
format: cipherscope-marking
version: 2
lesson: aes-lab

questions:
  price: 1
  gain: 1

designs:
  pipeline:
    # The uncut round is right already, so being right earns nothing by itself.
    marks: 0
    tests:
      - { name: A new key with every block, length: 4096 }
      - { name: Blocks with gaps between them, length: 4096, stalls: true }
    goals:
      - { figure: clock, atLeast: wanted, marks: 3, near: { within: 5%, marks: 1 } }
      - { figure: area, atMost: room, marks: 4, near: { within: 2%, marks: 2 }, needs: clock }
  core:
    goals:
      - { figure: throughput, atLeast: link, marks: 0.5 }
      - { figure: area, atMost: budget, marks: 0.5, needs: throughput }
      - { figure: energy, best: true, marks: 2, near: { within: 10%, marks: 1 } }
