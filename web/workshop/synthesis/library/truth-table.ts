/** Libraries write one function in many ways. Bit i of the result is its value when the pins spell the number i. */
export function truthTable(formula: string, pins: readonly string[]): number {
  const rows = Array.from({ length: 2 ** pins.length }, (_, row) => row);
  const all = 2 ** rows.length - 1;
  const tokens = formula.match(/[\w[\]]+|\S/g) ?? [];
  let at = 0;
  const take = (symbols: string): boolean => at < tokens.length && symbols.includes(tokens[at]) && ++at > 0;

  function operand(): number {
    if (take('!')) return all ^ operand();
    let value: number;
    if (take('(')) {
      value = or();
      take(')');
    } else {
      const name = tokens[at++];
      const isHigh = (row: number): boolean =>
        pins.includes(name) ? ((row >> pins.indexOf(name)) & 1) === 1 : name === '1';
      value = rows.reduce((bits, row) => bits | (Number(isHigh(row)) << row), 0);
    }
    while (take("'")) value ^= all;
    return value;
  }
  function xor(): number {
    let value = operand();
    while (take('^')) value ^= operand();
    return value;
  }
  // A space between two operands is an AND too.
  function and(): number {
    let value = xor();
    while (take('&*') || (at < tokens.length && !'+|)'.includes(tokens[at]))) value &= xor();
    return value;
  }
  function or(): number {
    let value = and();
    while (take('+|')) value |= and();
    return value;
  }
  return or();
}
