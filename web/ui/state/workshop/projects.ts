import * as v from 'valibot';
import { MAX_NAME_LENGTH, type Project, projectSchema } from '../../../workshop/files/project';
import type { Collection, Records } from '../storage/records';

const LAST_OPENED = 'workshop';

/** The user's stored designs, one record each. */
export class Projects {
  readonly stored: Collection<Project>;
  private readonly settings: Collection<string>;

  constructor(records: Records) {
    this.stored = records.collection('design', projectSchema);
    this.settings = records.collection('setting', v.string());
  }

  /** What a new tab opens. */
  get last(): { readonly record: string; readonly project: Project } | undefined {
    const all = this.stored.list();
    const record = [this.settings.get(LAST_OPENED), ...all.keys()].find((id) => id !== undefined && all.has(id));
    const project = record === undefined ? undefined : all.get(record);
    return record !== undefined && project ? { record, project } : undefined;
  }

  noteOpened(record: string): void {
    if (this.settings.get(LAST_OPENED) !== record) this.settings.put(LAST_OPENED, record);
  }

  /** `before` is what the user saw, and so means to replace. Without a record it makes one, and returns that. */
  save(project: Project, record = Math.random().toString(36).slice(2), before?: Project): string {
    this.stored.put(record, project, before);
    this.noteOpened(record);
    return record;
  }

  /** With a number after its name, if a stored design has that name. */
  named(project: Project): Project {
    const taken = new Set([...this.stored.list().values()].map(({ name }) => name));
    let { name } = project;
    for (let copy = 2; taken.has(name); copy++) name = `${project.name.slice(0, MAX_NAME_LENGTH - 5)}-${copy}`;
    return { ...project, name };
  }
}
