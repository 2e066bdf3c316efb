import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { anyText } from '../../../tests/support/any-text';
import { LIBRARY } from '../../../tests/support/own-rtl';
import { commandFor, readProject, writeProject } from './archive';
import { mapLines } from './line-map';
import { parseParameter, parseSweepValues } from './project';

const entry = (path, contents) => {
  const bytes = typeof contents === 'string' ? strToU8(contents) : contents;
  return { path, size: bytes.length, read: () => bytes };
};
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const read = (...entries) => readProject(entries, LIBRARY.algorithms);
const MODULE = 'module top; endmodule\n';

describe('a design as files', () => {
  const text = fc.string({ unit: 'grapheme' }).map((body) => `// ${body.replace(/[\r\0]/g, '')}\n`);
  const projects = fc.record(
    {
      name: anyText.map((name) => name.toWellFormed()),
      source: fc.record(
        {
          files: fc
            .dictionary(fc.stringMatching(/^(rtl\/)?[a-z_é][a-z_é ]{0,5}\.(sv|v|svh|hex|dat)$/), text, { maxKeys: 4 })
            .map((files) => ({ ...files, 'rtl/Top.sv': MODULE })),
          parameters: fc.dictionary(fc.stringMatching(/^[A-Z]\w{0,5}$/), fc.integer()),
          top: fc.constant('top'),
          algorithm: fc.constantFrom('trivium', 'zuc'),
        },
        { requiredKeys: ['files', 'parameters'] },
      ),
      sweep: fc.record({ parameter: fc.constant('Unroll'), values: fc.array(fc.integer(), { maxLength: 5 }) }),
    },
    { requiredKeys: ['name', 'source'] },
  );

  test('comes back whole from its zip', () =>
    fc.assert(
      fc.property(projects, (project) => {
        expect(read(entry('a.zip', writeProject(project)))).toEqual(project);
      }),
    ));

  test('version 1 of the settings opens', () => {
    const settings =
      '{"format":"cipherscope-design","version":1,"name":"mine","sweep":{"parameter":"N","values":[1,2]},"top":"top","parameters":{"N":2},"algorithm":"zuc"}';
    expect(read(entry('top.sv', MODULE), entry('cipherscope.json', settings))).toEqual({
      name: 'mine',
      sweep: { parameter: 'N', values: [1, 2] },
      source: { files: { 'top.sv': MODULE }, top: 'top', parameters: { N: 2 }, algorithm: 'zuc' },
    });
  });

  test('a zip loses its outer folders and its clutter, and keeps the data that the source names', () => {
    const top = 'module top; // SNOW 3G\n initial $readmemh("s.hex", s); endmodule';
    const zip = zipOf({
      'lab\\rtl\\TOP.SV': top.replaceAll('\n', '\r\n'),
      'lab\\rtl\\s.hex': '00',
      'lab\\rtl\\report.pdf': '%PDF\0',
      '__MACOSX/lab/._TOP.SV': '\0\0',
      'lab/.DS_Store': '\0',
    });
    expect(read(entry('Lab 2.ZIP', zip))).toEqual({
      name: 'Lab 2',
      source: { files: { 'TOP.SV': top, 's.hex': '00' }, parameters: {}, algorithm: 'snow3g' },
    });
  });

  test.each([
    ['speck.sv', '', 'speck128'],
    ['top.sv', '// A custom core: see the spec. Key schedule of Threefish, not ChaCha', 'threefish512'],
    ['top.sv', '// Threefish-512 80', 'threefish512-80'],
    ['my_salsa.v', '// as ChaCha', 'salsa20'],
  ])('%s with "%s" is taken for %s', (name, text, algorithm) =>
    expect(read(entry(name, `${text}\n${MODULE}`)).source.algorithm).toBe(algorithm),
  );

  test('UTF-16 is read, and an algorithm that nothing names is left open', () => {
    const { source } = read(entry('top.v', Buffer.from(`\ufeff${MODULE}`, 'utf16le')));
    expect(source).toEqual({ files: { 'top.v': MODULE }, parameters: {} });
  });

  test.each([
    ['a zip with no Verilog', entry('a.zip', zipOf({ 'a.vhd': 'entity' })), 'no .sv or .v file'],
    ['a cut zip', entry('a.zip', zipOf({ 'a.sv': MODULE }).slice(0, 30)), 'damaged'],
    ['a zip that unpacks to too much', entry('a.zip', zipOf({ 'a.sv': ' '.repeat(3e6) })), 'over the limit'],
    ['a path out of the zip', entry('a.zip', zipOf({ 'a.sv': MODULE, 'b/../../c.sv': MODULE })), 'cannot be called'],
  ])('%s is refused with its cause', (_, given, cause) => expect(() => read(given)).toThrow(cause));

  test('names from a link stay inside the folder, and out of the command', () => {
    const project = { name: '../$(x)', source: { files: { '../../a.sv': '' }, top: 'a; rm', parameters: { N: -1 } } };
    expect(Object.keys(unzipSync(writeProject(project)))).toEqual(['x/a.sv', 'x/cipherscope.json']);
    expect(commandFor(project)).toBe('cipherscope measure ./x --param N=-1');
  });
});

describe('values', () => {
  test.each([
    '1, 2, 3, 8',
    '8 3 2 1',
    '1;2;3;8;',
    '[1, 2, 3, 8]',
    '1..3, 8',
    '1-3 8',
    '1 to 3\n8\n',
    '1\t2\t3\t0x8\t8',
  ])('a sweep reads %j', (text) => expect(parseSweepValues(text)).toEqual([1, 2, 3, 8]));

  test.each([
    ['', 'two or more'],
    ['1, two', '"two"'],
    ['1.5, 2', '"1.5"'],
    ['1..288', 'room for 24'],
  ])('a sweep refuses %j', (text, cause) => expect(() => parseSweepValues(text)).toThrow(cause));

  test('any whole number is read back as written', () =>
    fc.assert(fc.property(fc.maxSafeInteger(), (value) => parseParameter(` ${value} `, 'N') === value)));
});

describe('lines after an edit', () => {
  test('a rewritten line keeps its place, and a removed one has none', () => {
    expect(Object.fromEntries(mapLines('a\nb\nc\nd\ne', 'new\na\nB\nc\ne'))).toEqual({ 1: 2, 2: 3, 3: 4, 5: 5 });
  });

  test('lines keep their order and stay within the text', () => {
    const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { minLength: 1 });
    fc.assert(
      fc.property(lines, lines, (before, after) => {
        const places = [0, ...mapLines(before.join('\n'), after.join('\n')).values(), after.length + 1];
        expect(places.slice(1).every((line, at) => line > places[at])).toBe(true);
      }),
    );
  });
});
