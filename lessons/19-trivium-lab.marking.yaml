# The marks for the Trivium lab. Keep this file from students.
format: cipherscope-marking
version: 2
lesson: trivium-lab

questions:
  wait: 1
  estimate: 1

designs:
  unroll:
    # The starter is right already, so being right earns nothing by itself.
    marks: 0
    tests:
      - { name: An extreme key, key: ffffffffffffffffffff }
      - { name: An extreme IV, iv: 00000000000000000000 }
      - { name: A long run with pauses, length: 8192, stalls: true }
    goals:
      - { figure: throughput, atLeast: wanted, marks: 3, near: { within: 10%, marks: 2 } }
      - { figure: area, atMost: room, marks: 5, near: { within: 3%, marks: 2 }, needs: throughput }
      - { figure: energy, atMost: thrift, marks: 1, needs: throughput }
