// The keyboard's way among marked terms. Each region is one stop for Tab, however many it has, and arrows do the rest.

const MARK = '.gloss';
const REGION = '.popover, .pane, aside, main';
const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const regionOf = (mark: Element): Element | null => mark.closest(REGION);
const allMarks = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(MARK)];
/** A screen reader is told nothing of what is inside these, so the focus must stay out of them. */
const UNREAD = '[role="img"], [aria-hidden="true"]';
const shownMarks = (): HTMLElement[] =>
  allMarks().filter((mark) => mark.getClientRects().length > 0 && !mark.closest(UNREAD));

/** Without a tabindex a click leaves the focus alone, and so leaves the arrows to the screen's clock. */
function clearStops(): void {
  for (const mark of allMarks()) if (mark !== document.activeElement) mark.removeAttribute('tabindex');
}

/** Text changes with every step, so the stops are chosen only when Tab is about to need them. */
function chooseStops({ key }: KeyboardEvent): void {
  if (key !== 'Tab') return;
  clearStops();
  const { activeElement } = document;
  const served = new Set(activeElement?.matches(MARK) ? [regionOf(activeElement)] : []);
  for (const mark of shownMarks()) {
    if (!served.has(regionOf(mark))) mark.tabIndex = 0;
    served.add(regionOf(mark));
  }
}

/** The browser ignores a listener that it already has. */
export function listenForTab(): void {
  addEventListener('keydown', chooseStops, true);
  addEventListener('pointerdown', clearStops, true);
}

/** Moves the focus to the neighbouring term of the region, and says whether the key was an arrow. */
export function moveFrom(mark: HTMLElement, key: string): boolean {
  if (!(key in MOVES)) return false;
  const marks = shownMarks().filter((other) => regionOf(other) === regionOf(mark));
  const next = marks.at((marks.indexOf(mark) + MOVES[key]) % marks.length) ?? mark;
  next.tabIndex = 0;
  next.focus();
  clearStops();
  return true;
}
