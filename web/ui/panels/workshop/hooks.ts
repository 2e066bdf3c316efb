import { useStore } from 'zustand';
import type { OwnDesign } from '../../state/own/own-designs';
import type { WorkshopDocument } from '../../state/workshop/document';
import { type RunProps, useWorkshop } from '../hooks';

export const useWorkshopDocument = <T>(select: (document: WorkshopDocument) => T): T =>
  useStore(useWorkshop(), ({ document }) => select(document));

/** The latest design that was built, with whatever figures it has by now. */
export function useBuilt(): OwnDesign | undefined {
  const { builder, own } = useWorkshop();
  const id = useStore(builder.store, (state) => state.id);
  return useStore(own, ({ designs }) => (id === undefined ? undefined : designs.get(id)));
}

export interface SweptDesign {
  readonly value: number;
  readonly own?: OwnDesign;
  readonly refusal?: string;
}

export function useSwept(): SweptDesign[] {
  const { sweep, own } = useWorkshop();
  const [done = [], { designs }] = [useStore(sweep, ({ findings }) => findings?.done), useStore(own)];
  return done.map(({ id = '', ...point }) => ({ ...point, own: designs.get(id) }));
}

/** Undefined until what was built is running. */
export function useRun(): RunProps | undefined {
  const { bench, builder } = useWorkshop();
  const id = useStore(builder.store, (state) => state.id);
  const [run, frame] = [useStore(bench, (state) => state.run), useStore(bench, (state) => state.frame)];
  return run && frame && run.input.design === id ? { run, frame } : undefined;
}
