import type { BenchView, Scene } from '../../model/bench-view';
import type { Built } from './circuit';

/** The view of a design made from the user's RTL. Its schematic is laid out apart, when it is shown. */
export interface OwnView extends BenchView {
  readonly build: Built;
  /** Only for an edited copy of a built-in design: the signals that its family's views ask for, and that are gone. */
  readonly missingIn?: (scene: Scene) => readonly string[];
}

export const isOwnView = (view: BenchView): view is OwnView => 'build' in view;
