import { type Design, rtlOf } from '../../model/design';
import { mentions, outlineOf } from '../source/outline';
import type { DesignSource } from '../source/source';
import { RAM_MODULE, type Subject } from './script';

/** A module of that name without all of these is the user's own, and is synthesised like any other. */
const RAM_NAMES = ['Width', 'Depth', 'Ports', 'en_i', 'we_i', 'addr_i', 'wdata_i', 'rdata_o', 'mem_q', 'rdata_q'];

export const keyRegistersOf = ({ family, point }: Pick<Design, 'family' | 'point'>): readonly string[] =>
  family.rtl.keyRegisters?.(point) ?? [];

export function subjectOf(source: DesignSource, design: Pick<Design, 'family' | 'point'>): Subject {
  const ram = outlineOf(source).find(({ name }) => name === RAM_MODULE);
  return {
    top: rtlOf(design).top,
    parameters: source.parameters,
    keyRegisters: keyRegistersOf(design),
    hasRams: ram !== undefined && RAM_NAMES.every((name) => mentions(ram, name)),
  };
}
