import { builtinFrontDoor } from '../../builtin/front-door';
import { PROJECT_FILES } from '../platform/project-files';
import { startApp } from './start';

void startApp(
  {
    frontDoor: builtinFrontDoor(PROJECT_FILES),
    async loadContent() {
      const { builtinCatalogue, OPENINGS } = await import('../../builtin/catalogue');
      return {
        catalogue: builtinCatalogue(PROJECT_FILES),
        openings: OPENINGS,
        loadFurtherAlgorithms: async () => (await import('../../builtin/algorithms')).FURTHER_ALGORITHMS,
        loadIntroductions: async () => (await import('../../builtin/introductions')).INTRODUCTIONS,
        loadLessons: async () => (await import('../../builtin/lessons')).SHIPPED_LESSONS,
      };
    },
  },
  {
    startSessions: () => new Worker(new URL('./session.worker.ts', import.meta.url), { type: 'module' }),
    startTasks: () => new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' }),
    startCompiler: async () => (await import('./start-compiler')).startCompiler(),
  },
);
