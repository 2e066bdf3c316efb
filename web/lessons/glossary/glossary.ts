import { ARCHITECTURE_TERMS } from './architectures';
import { CIPHER_TERMS } from './ciphers';
import { CIRCUIT_TERMS } from './circuits';
import { MEASURE_TERMS } from './measures';
import type { Term } from './term';

const TOPICS = {
  Circuits: CIRCUIT_TERMS,
  Architectures: ARCHITECTURE_TERMS,
  Ciphers: CIPHER_TERMS,
  Measurement: MEASURE_TERMS,
};

const idOf = (name: string): string => name.toLowerCase().replaceAll('’', '').replaceAll(' ', '-');

/** Every term that the screens and lessons explain, topic by topic. */
export const GLOSSARY: readonly Term[] = Object.entries(TOPICS).flatMap(([topic, entries]) =>
  entries.map((entry) => ({ ...entry, id: idOf(entry.name), topic })),
);
