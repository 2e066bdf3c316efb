import type { Bench } from '../../state/bench/bench';
import type { Shortcuts } from '../../widgets/use-shortcuts';

export const benchShortcuts = (bench: Bench): Shortcuts => ({
  ArrowRight: ({ shiftKey }) => bench.stepBy(shiftKey ? 10 : 1),
  ArrowLeft: ({ shiftKey }) => bench.stepBy(shiftKey ? -10 : -1),
  ' ': () => (bench.getState().activity === 'paused' ? bench.play() : bench.pause()),
  n: bench.nextOutput,
  N: bench.nextOutput,
  f: () => bench.view({ type: 'follow', isOn: !bench.getState().document.follows }),
  Home: bench.reset,
  '+': () => bench.view({ type: 'changeSpeed', by: 1 }),
  '=': () => bench.view({ type: 'changeSpeed', by: 1 }),
  '-': () => bench.view({ type: 'changeSpeed', by: -1 }),
  'Ctrl+z': ({ shiftKey }) => bench.dispatch({ type: shiftKey ? 'redo' : 'undo' }),
  'Ctrl+y': () => bench.dispatch({ type: 'redo' }),
  Escape: () => bench.select(undefined),
});
