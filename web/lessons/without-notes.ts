import { isPair, isScalar, parseDocument, visit } from 'yaml';
import { plainYaml } from './yaml-file';

/** Whether the keys of the map at the end of `path` are the fields of the lesson, or of one of its steps. */
function holdsNotes(path: readonly unknown[]): boolean {
  const keys = path.filter(isPair).map(({ key }) => String(key));
  return keys.length === 0 || (keys.length === 1 && keys[0] === 'steps');
}

/** A lesson file less its lecturer's notes. Other comments stay, and a file without notes is not touched. */
export function withoutNotes(source: string): string {
  // With no types, hex such as 0010 is written back as it was.
  const document = parseDocument(plainYaml(source), { schema: 'failsafe', logLevel: 'error' });
  if (document.errors.length > 0) return source;
  const notes = new Set<unknown>();
  visit(document, {
    Pair(_, { key, value }, path) {
      if (isScalar(key) && key.value === 'notes' && holdsNotes(path)) notes.add(value);
    },
  });
  if (notes.size === 0) return source;
  visit(document, {
    // Text that students are meant to read may be an alias of a note.
    Alias(_, alias) {
      const meant = alias.resolve(document);
      return !notes.has(alias) && isScalar(meant) && notes.has(meant) ? document.createNode(meant.value) : undefined;
    },
  });
  visit(document, { Pair: (_, { value }) => (notes.has(value) ? visit.REMOVE : undefined) });
  return document.toString({ lineWidth: 120 });
}
