# Anyone who has Cipherscope's source can read this file. For marks that count, copy it and change the tests.
format: cipherscope-marking
version: 1
lesson: chacha-lab

questions:
  register: 1
  pace: 1

tasks:
  columns:
    - name: Random words
      marks: 2
      memory:
        - { ram: c0, words: 8de4ab47 efb6fbfe 9ddcc6f8 b339a476 }
        - { ram: c1, words: 0a78250f ba6ace6c 61076dc3 2b5ebaa0 }
        - { ram: c2, words: b4174a67 f23b2cc4 73b7a490 f3868254 }
        - { ram: c3, words: b99de255 6c2ea417 283b73a6 2b1e1885 }
      expect:
        ram:
          - { ram: c0, words: e481ec2f eab3b59a 53332381 b2228de7 }
          - { ram: c1, words: 5e142483 cfd6cf71 7aae9c96 cfcb3f17 }
          - { ram: c2, words: 83bc80db 33003578 2d0c09da c3d50f76 }
          - { ram: c3, words: c833811c e9553f01 a1b450ce da8fce56 }
    - name: Carries
      marks: 2
      memory:
        - { ram: c0, words: ffffffff ffffffff ffffffff ffffffff }
        - { ram: c1, words: ffffffff 00000001 ffffffff 00000001 }
        - { ram: c2, words: 80000000 80000000 80000000 80000000 }
        - { ram: c3, words: 00000000 ffffffff 00000000 ffffffff }
      expect:
        ram:
          - { ram: c0, words: f0000ffd 88790878 0110fdef 010ffdf0 }
          - { ram: c1, words: 0fffe000 8f700778 fee1000e fee0000f }
          - { ram: c2, words: 08000000 40400444 80808008 00800008 }
          - { ram: c3, words: fffffffe 00008000 fffffeff fffffeff }
    - name: Within 20 cycles
      marks: 2
      budget: 20
      memory:
        - { ram: c0, words: 3cee5e2c 0d243a16 1c670ea9 21e6a46f }
        - { ram: c1, words: 819ad93b df2965b3 ec801bdf fdb119a9 }
        - { ram: c2, words: 972651da 10363c5f c632976a b03da701 }
        - { ram: c3, words: 6237dbe6 ca22e4c7 bf00188d e323bb2a }
      expect:
        ram:
          - { ram: c0, words: 4e1b4d9d 5928aa45 8ebae40f 36266972 }
          - { ram: c1, words: 4e92bbbc 907f3982 e8ee82bd d526c969 }
          - { ram: c2, words: 7085de2e 0d58e8b2 ad33fe24 bdc94f59 }
          - { ram: c3, words: 7d26dfb7 aa548345 db98b60c a110ce06 }
    - name: Within 13 cycles
      marks: 2
      budget: 13
      memory:
        - { ram: c0, words: 1a070205 eb40a9b8 4a8aa593 3478442b }
        - { ram: c1, words: ac9abb0c 396bcb8f b9c7e435 cb01c357 }
        - { ram: c2, words: 6bf82959 e3bb41b3 1674518d c5c7d186 }
        - { ram: c3, words: 4448a6a1 e9502700 35bb5c11 6583d614 }
      expect:
        ram:
          - { ram: c0, words: 0d3e58d3 be375172 e28ac3b4 a869ece2 }
          - { ram: c1, words: e3b1c30a 149146c0 7d821ee2 7dee0da6 }
          - { ram: c2, words: a98e8e40 6c199046 d5031014 04043413 }
          - { ram: c3, words: 35cb9923 398bec6c d041dc5a 7ed1382e }

  diagonals:
    - name: Random words
      marks: 2
      memory:
        - { ram: c0, words: 47fbb3b4 5777039e cf3c17e5 0b0ecf26 }
        - { ram: c1, words: 33115519 b573f6c5 e2eb17c8 01597ac1 }
        - { ram: c2, words: e11e99fb 694398c5 0e06acd4 e553fb51 }
        - { ram: c3, words: 60fa1c95 d886c5d0 7de0d208 239edd3a }
      expect:
        ram:
          - { ram: c0, words: 953fad7c fb0bfef7 e7113c80 97fd2d69 }
          - { ram: c1, words: 4b6f6a77 370d524b 4881596e f2ca6b9f }
          - { ram: c2, words: baf87297 e675294b 01be19a7 8a33e484 }
          - { ram: c3, words: 5fe86ec6 21172673 38d696cb 7c738de2 }
    - name: Carries
      marks: 2
      memory:
        - { ram: c0, words: ffffffff ffffffff ffffffff ffffffff }
        - { ram: c1, words: ffffffff 00000001 ffffffff 00000001 }
        - { ram: c2, words: 80000000 80000000 80000000 80000000 }
        - { ram: c3, words: 00000000 ffffffff 00000000 ffffffff }
      expect:
        ram:
          - { ram: c0, words: ffffe7ff b7c87afb fe6e8065 0087ff88 }
          - { ram: c1, words: 880007ff f40c003f ff6f80f5 fe700067 }
          - { ram: c2, words: 98000fff 443bc404 8017ffff ff7000f7 }
          - { ram: c3, words: 08000fff 374832f3 00887f88 00180000 }
    - name: Within 19 cycles
      marks: 2
      budget: 19
      memory:
        - { ram: c0, words: 0602fe0c 3c9a8df5 6cbaccf1 bc79ce03 }
        - { ram: c1, words: e80a86cf d9c98c23 1caf107a f6c986f2 }
        - { ram: c2, words: 98cae043 00fded65 1f0916cb c3ad4d99 }
        - { ram: c3, words: 9425b3e2 329a8613 e5329b4e da298ade }
      expect:
        ram:
          - { ram: c0, words: 18d5c692 465ab431 d7d30961 d14b5c90 }
          - { ram: c1, words: 2ae61e2d da57d5be 186d942e 8a73fec4 }
          - { ram: c2, words: 242e4e52 b4725b18 44bd93c8 ef707047 }
          - { ram: c3, words: 4ba1631d 8df74ec7 70b54d4f 24c37718 }
