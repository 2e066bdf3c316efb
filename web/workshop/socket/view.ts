// What can be said of any design: its socket and its registers. The bench adds its schematic.

import type { Signal, Values } from '../../engine/signals';
import { stage } from '../../kit/overview';
import { box, PLAIN } from '../../kit/pen';
import type { Phrase, Scene } from '../../model/bench-view';
import type { Job } from '../../model/design';
import { CANVAS, type Item, OVERVIEW, type Shape } from '../../model/drawing';
import type { Built } from '../schematic/circuit';
import type { OwnView } from '../schematic/own-view';
import { describeWait } from './driver';
import { directionOf, SOCKET_PORTS, type Socket } from './ports';

const TAKES: Item = { label: 'in', hue: 1 };
const GIVES: Item = { label: 'out', hue: 0 };
const MOST_NAMED = 3;
const HANDSHAKES = ['in_valid_i', 'in_ready_o', 'out_valid_o', 'out_ready_i'];

const taken = (now: Values): Item | null => (now.flag('in_valid_i') && now.flag('in_ready_o') ? TAKES : null);
const given = (now: Values): Item | null => (now.flag('out_valid_o') && now.flag('out_ready_i') ? GIVES : null);

function drawPorts(ports: readonly string[], x: number, wireX: number): Shape[] {
  return ports.flatMap((port, row) => [
    PLAIN.readout(port, port, box(x, 20 + 42 * row, 270, 34)),
    PLAIN.arrow([wireX, 37 + 42 * row], `H${wireX + 50}`, port),
  ]);
}

/** The widest few of the registers that the last clock edge changed. */
function describeChanges(registers: readonly Signal[], { now, before }: Scene): Phrase[] {
  const changed = registers.filter(({ offset, stride, depth }) =>
    now.bytes.subarray(offset, offset + stride * depth).some((byte, i) => byte !== before.bytes[offset + i]),
  );
  if (changed.length === 0) return [' No register has changed.'];
  const named = changed
    .slice(0, MOST_NAMED)
    .flatMap(({ name, depth }, i): Phrase[] => [
      i === 0 ? ' Changed: ' : ', ',
      depth > 1 ? name : { text: name, value: name },
    ]);
  return [...named, changed.length > MOST_NAMED ? ` and ${changed.length - MOST_NAMED} more.` : '.'];
}

export function socketView({ widths }: Socket, build: Built, { family, algorithm }: Job): OwnView {
  const registers = build.manifest.signals
    .filter(({ kind }) => kind === 'register')
    .sort((a, b) => b.width * b.depth - a.width * a.depth);
  const ports = Object.keys(SOCKET_PORTS.simple).filter((port) => port !== 'clk_i' && widths[port]);
  const [inputs, outputs] = ['input', 'output'].map((side) => ports.filter((port) => directionOf(port) === side));
  const { top } = family.rtl;
  const itemBytes =
    algorithm.kind === 'block' ? (algorithm.resultBytes ?? algorithm.blockBytes) : (widths.out_data_o ?? 8) / 8;
  const rows = [
    { label: 'Input', cell: taken },
    { label: 'Output', cell: given },
  ];
  const isBlock = algorithm.kind === 'block';
  return {
    build,
    draw: () => ({
      ...CANVAS,
      shapes: [
        PLAIN.block(top, [algorithm.name], box(340, 20, 260, 340), { covers: ['*'] }),
        ...drawPorts(inputs, 20, 290),
        ...drawPorts(outputs, 650, 600),
      ],
    }),
    overview: ({ now }) => ({
      ...OVERVIEW,
      shapes: stage(top, isBlock ? [taken(now), given(now)] : [given(now)], box(60, 35, 240, 80)),
    }),
    narrate(scene) {
      const { now, status } = scene;
      if (!status.running) return [status.finished ? 'The job is over.' : 'The host writes the key.'];
      const changes = describeChanges(registers, scene);
      if (given(now)) return [`${top} gives `, { text: 'out_data_o', value: 'out_data_o' }, '.', ...changes];
      if (taken(now)) return [`${top} takes a block.`, ...changes];
      return [
        now.flag('out_valid_o') ? 'The host is not ready for the output.' : `The host waits for ${describeWait(now)}.`,
        ...changes,
      ];
    },
    charts: [{ title: 'Pipeline chart', signals: HANDSHAKES, rows: isBlock ? rows : rows.slice(1) }],
    phases: { signals: [], name: () => 'running' },
    equations: [],
    // The waveforms open with the first of these.
    registers: registers
      .filter(({ depth }) => depth === 1)
      .slice(0, MOST_NAMED)
      .map(({ name }) => ({ label: name, value: name })),
    memories: [],
    output: { itemBytes, item: (index) => ({ label: `z${index}`, hue: index }) },
  };
}
