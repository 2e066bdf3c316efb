import type { ComponentType } from 'react';
import { type Loader, once } from '../../base/tasks';

export interface ScreenEntry {
  /** The first part of its route. */
  readonly id: string;
  readonly label: string;
  readonly load: Loader<{ readonly default: ComponentType }>;
  /** The screen that it is reached from, and that stands for it in the masthead. */
  readonly partOf?: string;
  /** Whether it shows datapaths and pipeline charts, which the masthead's Export saves. */
  readonly hasDatapaths?: boolean;
}

/** The screens behind the front door. Each loads on demand. */
export const SCREENS: readonly ScreenEntry[] = [
  { id: 'bench', label: 'Bench', load: once(() => import('../screens/bench/BenchScreen')), hasDatapaths: true },
  {
    id: 'compare',
    label: 'Compare',
    load: once(() => import('../screens/compare/CompareScreen')),
    hasDatapaths: true,
  },
  { id: 'explore', label: 'Explore', load: once(() => import('../screens/explore/ExploreScreen')) },
  {
    id: 'workshop',
    label: 'Workshop',
    load: once(() => import('../screens/workshop/WorkshopScreen')),
    hasDatapaths: true,
  },
  {
    id: 'cuts',
    label: 'Place the registers',
    partOf: 'workshop',
    load: once(() => import('../screens/cuts/CutsScreen')),
  },
  { id: 'lessons', label: 'Lessons', load: once(() => import('../screens/lessons/LessonsScreen')) },
  {
    id: 'marking',
    label: 'Mark submissions',
    partOf: 'lessons',
    load: once(() => import('../screens/marking/MarkingScreen')),
  },
  {
    id: 'glossary',
    label: 'Glossary',
    partOf: 'lessons',
    load: once(() => import('../screens/glossary/GlossaryScreen')),
  },
];

export const findScreen = (id: string): ScreenEntry | undefined => SCREENS.find((screen) => screen.id === id);
