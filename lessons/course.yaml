# The shipped lessons in teaching order. Each lesson is named by its id, and each need by an earlier unit's id.
format: cipherscope-course
version: 1

units:
  - id: way-in
    title: A way in
    aims:
      - Say what a clock, a register and a critical path are, and what area counts.
      - Tell a block cipher from a stream cipher, and say what a mode is for.
    needs: []
    lessons: [adder, ciphers]

  - id: first-cipher
    title: A first cipher in hardware
    aims:
      - Follow a stream cipher through its registers, one clock at a time.
      - Explain why its first output comes late, and how one bit of the key spreads.
    needs: [way-in]
    lessons: [stream-cipher]

  - id: architectures
    title: Pipelining, unrolling and folding
    aims:
      - Tell latency from throughput, and work out both from cycles and a clock.
      - Predict what pipelining, unrolling and folding do to speed and area.
      - Say which modes can keep a pipeline full.
    needs: [first-cipher]
    lessons: [pipelining, unrolling, architectures, folding, modes]

  - id: registers
    title: Where the registers go
    aims:
      - Cut logic into balanced stages, and say why more stages stop paying.
      - Find the loops and the memory hazards that limit a pipeline.
      - Pipeline a round of AES within an area.
    needs: [architectures]
    lessons: [placing-registers, feedback, zuc-stages, hazards, aes-lab]

  - id: own-design
    title: A design of your own
    aims:
      - Change a cipher's RTL, check it against known answers, and read its clock and area.
      - Unroll Trivium to meet a target.
    needs: [architectures]
    lessons: [first-design, trivium-lab]

  - id: flexibility
    title: One core, many ciphers
    aims:
      - Weigh the area that a shared core saves against its cost in clock and cycles.
      - Program a processor for ciphers within a budget of cycles.
    needs: [first-cipher, architectures]
    lessons: [sharing, chacha-lab]

  - id: choices
    title: Energy, faults and choices
    aims:
      - Say where a core's energy goes, and what glitches add.
      - Judge which faults a core detects, and at what cost.
      - Choose a design for a length of message and a budget.
    needs: [architectures, registers]
    lessons: [energy, faults, choosing]
