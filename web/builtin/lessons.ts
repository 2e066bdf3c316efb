import course from '../../lessons/course.yaml?raw';
import type { ShippedLessons } from '../lessons/course';

// Marking files stay out: whatever is in the page, a student can read.
const FILES = import.meta.glob<string>(['../../lessons/*.yaml', '!**/course.yaml', '!**/*.marking.yaml'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SHIPPED_LESSONS: ShippedLessons = {
  course,
  files: new Map(Object.entries(FILES).map(([path, source]) => [Number(/(\d+)-[^/]*$/.exec(path)?.[1]), source])),
};
