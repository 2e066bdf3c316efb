import type { Frame } from '../../../jobs/session/frame';
import type { LineSignal } from '../../../workshop/schematic/source-links';
import type { Margin } from '../../views/editor/rtl-marks';
import { differs, valueTextOf } from '../source/short-value';

const MAX_CHARACTERS = 8;

/** This cycle's value of each line's signal. */
export const marginOf =
  (signals: ReadonlyMap<number | undefined, LineSignal>, frame: Frame | undefined): Margin =>
  (line) => {
    const signal = signals.get(line);
    if (!signal || !frame?.now.table.find(signal.slice.signal)) return undefined;
    const { full } = valueTextOf(frame.now, signal.slice, 'hex');
    const cut = full.startsWith('{') ? `${full.slice(0, MAX_CHARACTERS - 1)}…` : `…${full.slice(1 - MAX_CHARACTERS)}`;
    const short = full.length > MAX_CHARACTERS ? cut : full;
    return { name: signal.name, full, short, hasChanged: differs(frame.now, frame.before, signal.slice) };
  };
