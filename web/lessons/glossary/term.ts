/** An entry as it is written. */
export interface Entry {
  /** As it stands in the middle of a sentence. */
  readonly name: string;
  /** Its other spellings. A capital first letter and a plural in -s need no listing. */
  readonly also?: readonly string[];
  /** Phrases in which one of its spellings means something else. */
  readonly notIn?: readonly string[];
  /** One to three sentences for a newcomer. */
  readonly meaning: string;
}

export interface Term extends Entry {
  /** Ends its address, which lessons link to. */
  readonly id: string;
  readonly topic: string;
}
