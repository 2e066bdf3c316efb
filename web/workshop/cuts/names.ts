// Names and types for generated Verilog.

/** Those of SystemVerilog that a Verilog file, or a port less its `_o`, may well have as a name. */
const KEYWORDS = new Set(
  `alias always and assert assign assume automatic before begin bind bins bit break buf byte case cell class config
  const context continue cover cross default design dist do edge else end enum event expect export extern final for
  force fork function generate global if import include initial inout input inside instance int integer interface join
  large let library local logic longint matches medium module nand new nor not null or output package packed parameter
  priority program property pure rand real ref reg release repeat restrict return sequence shortint signed small soft
  solve static string strong struct super table tagged task this time tri type union unique unsigned until use var
  virtual void wait weak while wire with within xnor xor`.split(/\s+/),
);

export const isPlainName = (name: string): boolean => /^[a-z_]\w*$/i.test(name) && !KEYWORDS.has(name);

/** `sum` for `sum_o`. */
export const stemOf = (name: string): string => name.replace(/(?<=.)_[io]$/, '');

export const typeOf = (width: number): string => (width === 1 ? 'logic' : `logic [${width - 1}:0]`);

/** Hands out plain names, each once. */
export class Names {
  private readonly taken: Set<string>;

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set(taken);
  }

  /** As close to `wanted` as it can be: `gen_2_x` for `gen[2].x`. */
  take(wanted: string): string {
    const plain = wanted.replace(/\W+$/, '').replace(/\W+/g, '_');
    const base = isPlainName(plain) ? plain : `_${plain}`;
    let name = base;
    for (let copy = 2; this.taken.has(name); copy++) name = `${base}_${copy}`;
    this.taken.add(name);
    return name;
  }
}
