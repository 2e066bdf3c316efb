import type { ReactNode } from 'react';
import { once } from '../../base/tasks';
import { useLoaded } from './use-loaded';

/** Lets a screen's core have the network to itself first. */
const HEAD_START_MS = 1500;

const loadMarks = once(() => import('./mark-terms'), { retry: true });
const loadMarksLater = once(() => new Promise((resolve) => setTimeout(resolve, HEAD_START_MS)).then(loadMarks), {
  retry: true,
});

interface Props {
  /** For text that is there to be read, and does not wait behind a core. */
  readonly atOnce?: boolean;
  /** The id of a term that the passage itself explains. */
  readonly except?: string;
  /** Text, and plain elements that hold text. What another component renders is left alone. */
  readonly children: ReactNode;
}

/**
 * A passage in which the first use of each of the glossary's terms explains itself. It adds no element of its own, and
 * is plain text until the glossary arrives, or if it never does. A mark is inline: its text must not lie directly in
 * a flex or grid box.
 */
export function Glossed({ atOnce, except, children }: Props): ReactNode {
  const marks = loadMarks.loaded;
  useLoaded(marks ? undefined : atOnce ? loadMarks : loadMarksLater);
  return marks ? marks.markTerms(children, new Set(except ? [except] : [])) : children;
}
