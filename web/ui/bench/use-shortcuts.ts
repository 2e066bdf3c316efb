import { useEffect } from 'react';
import { SPEEDS, select, useBench } from './state/store';
import { nextOutput, pause, play, reset, stepBy } from './state/transport';

const changeSpeed = (by: number): void =>
  useBench.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed }));

const SHORTCUTS: Readonly<Record<string, (event: KeyboardEvent) => unknown>> = {
  ArrowRight: ({ shiftKey }) => stepBy(shiftKey ? 10 : 1),
  ArrowLeft: ({ shiftKey }) => stepBy(shiftKey ? -10 : -1),
  ' ': () => (useBench.getState().activity === 'paused' ? play() : pause()),
  n: nextOutput,
  N: nextOutput,
  Home: reset,
  '+': () => changeSpeed(1),
  '=': () => changeSpeed(1),
  '-': () => changeSpeed(-1),
  Escape: () => select(undefined),
};

const TAKES_TYPING = 'input:not([type="checkbox"]), textarea, select, [contenteditable="true"], [role="dialog"]';
const TAKES_SPACE = 'button, a, input, summary';

/** The bench's keys work wherever the focus is, unless the focused control has its own use for them. */
export function useShortcuts(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = SHORTCUTS[event.key];
      if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const isTaken = (selector: string): boolean =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      if (isTaken(TAKES_TYPING) || (event.key === ' ' && isTaken(TAKES_SPACE))) return;
      event.preventDefault();
      action(event);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
