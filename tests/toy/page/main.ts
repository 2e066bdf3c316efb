import { cardOf } from '../../../web/model/front-door';
import { startApp } from '../../../web/ui/app/start';
import { TOY_CATALOGUE } from './catalogue';

const opening = { design: 'toy-x1', algorithm: 'xorshift' };
const [showcase] = TOY_CATALOGUE.designs;

void startApp(
  {
    frontDoor: {
      catalogue: TOY_CATALOGUE,
      opening,
      cards: [{ ...cardOf(showcase), loadThumbnail: showcase.loadThumbnail }],
    },
    loadContent: async () => ({
      catalogue: TOY_CATALOGUE,
      openings: {
        bench: opening,
        lanes: ['toy-x1:xorshift', 'toy-x1:xorshift'],
        explorer: { algorithm: 'xorshift', selected: [] },
      },
      loadLessons: async () => ({ files: new Map() }),
    }),
  },
  {
    startSessions: () => new Worker(new URL('./session.worker.ts', import.meta.url), { type: 'module' }),
    startTasks: () => new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' }),
  },
);
