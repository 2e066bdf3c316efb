import { axe } from './axe';
import { expect } from './bench-page';

export async function expectNoSeriousViolation(page, where, within = 'html') {
  const { violations } = await axe(page).include(within).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`)),
      where,
    )
    .toEqual([]);
}

/** Controls that lie off the page's width, or are cut by a box that does not scroll. */
export const clippedControls = (page) =>
  page.evaluate(() => {
    const isClipped = (control) => {
      const box = control.getBoundingClientRect();
      if (box.width <= 1 || control.closest('svg, .visually-hidden')) return false;
      for (
        let parent = control.parentElement;
        parent.tagName !== 'MAIN' && parent !== document.body;
        parent = parent.parentElement
      ) {
        const { overflowX } = getComputedStyle(parent);
        const frame = parent.getBoundingClientRect();
        if (overflowX === 'auto' || overflowX === 'scroll') return false;
        if (overflowX === 'hidden' && (box.right > frame.right + 1 || box.bottom > frame.bottom + 1)) return true;
      }
      return box.right > innerWidth + 1 || box.left < -1;
    };
    return [...document.querySelectorAll('button, a, input, select, textarea')]
      .filter(isClipped)
      .map(({ outerHTML }) => outerHTML.slice(0, 120));
  });
