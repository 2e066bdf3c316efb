import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { RTL_LIMITS } from '../../../base/limits';
import { quote } from '../../../base/wording';
import type { DesignSource } from '../../../model/design-source';
import { PLOTS } from '../../../workshop/files/plots';
import { MAX_NAME_LENGTH, type Project, projectSchema, type SweepPlan } from '../../../workshop/files/project';
import { checkFileName, isVerilog } from '../../../workshop/source/source';
import { benchSchema } from '../bench/document';
import { paneSizesSchema } from '../common/view-fields';

/** What the Workshop keeps of its bench's document. The job follows from the build. */
export const runViewSchema = v.pick(benchSchema, [
  ...(['cycle', 'selection', 'selectedLine', 'focus', 'speed'] as const),
  ...(['showsValues', 'showsCriticalPath', 'showsSchematic', 'showsEnergy'] as const),
]);
export type RunView = v.InferOutput<typeof runViewSchema>;

/** What each plots against area, among the built-in points. */
export const SPACE_PLOTS = { space: 'throughput', energySpace: 'energy' } as const;

/** All that the user has chosen in the Workshop. A link holds all of it but `record`. */
export const workshopSchema = v.object({
  project: projectSchema,
  /** Where the project is stored. An example that has not been changed is stored nowhere. */
  record: v.optional(v.string()),
  /** The one in the editor. */
  file: v.optional(v.string()),
  run: v.optional(runViewSchema, { showsCriticalPath: true }),
  /** Whether the project's sweep is on show. Its results follow from the source. */
  isSwept: v.optional(v.boolean(), false),
  plot: v.optional(v.picklist(PLOTS), 'space'),
  resultsTab: v.optional(v.string()),
  paneSizes: paneSizesSchema,
});

export type WorkshopDocument = v.InferOutput<typeof workshopSchema>;

export const documentOf = (project: Project, fields: Partial<WorkshopDocument> = {}): WorkshopDocument => ({
  ...v.parse(workshopSchema, { project }),
  ...fields,
});

/** The file named, or else the one that is most likely to hold the top module. */
export function openFileOf({ file, project: { source } }: WorkshopDocument): string {
  const names = Object.keys(source.files);
  if (file !== undefined && names.includes(file)) return file;
  const isTop = (name: string): boolean => name.replace(/.*\/|\.\w+$/g, '') === source.top;
  return names.find(isTop) ?? names.find((name) => /\bout_data_o\b/.test(source.files[name])) ?? names[0] ?? '';
}

export type WorkshopAction =
  | { readonly type: 'view'; readonly changes: Partial<Omit<WorkshopDocument, 'project' | 'record'>> }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'editFile'; readonly name: string; readonly text: string }
  /** One of the same name is refused, so that nothing typed is lost. */
  | { readonly type: 'addFiles'; readonly files: Readonly<Record<string, string>> }
  | { readonly type: 'renameFile'; readonly from: string; readonly to: string }
  | { readonly type: 'removeFile'; readonly name: string }
  /** Without a value, the parameter takes the one in the source. */
  | { readonly type: 'setParameter'; readonly name: string; readonly value?: number }
  | { readonly type: 'setSource'; readonly changes: Partial<DesignSource> }
  /** As another tab has typed it, so it is not built. */
  | { readonly type: 'replaceSource'; readonly source: DesignSource }
  | { readonly type: 'setTop'; readonly top?: string }
  | { readonly type: 'sweep'; readonly sweep: SweepPlan };

const without = <T>(record: Readonly<Record<string, T>>, name: string): Record<string, T> =>
  Object.fromEntries(Object.entries(record).filter(([other]) => other !== name));

function checkNewName(name: string, files: DesignSource['files']): void {
  if (!/[^/]\.\w+$/.test(name))
    throw new InputError('name', `${quote(name)} needs an ending: .sv, .v, .svh, or another for data`);
  checkFileName(name, 'name');
  // Two such files could not be unpacked side by side on every system.
  const twin = Object.keys(files).find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin) throw new InputError('name', `there is already a file called ${quote(twin)}; rename or remove it first`);
}

/** Throws InputError. */
export function reduceWorkshop(document: WorkshopDocument, action: WorkshopAction): WorkshopDocument {
  const { project } = document;
  const { files, parameters } = project.source;
  const withSource = (changes: Partial<DesignSource>, file = document.file): WorkshopDocument => ({
    ...document,
    file,
    project: { ...project, source: { ...project.source, ...changes } },
  });
  switch (action.type) {
    case 'view':
      return { ...document, ...action.changes };
    case 'rename':
      return { ...document, project: { ...project, name: action.name.slice(0, MAX_NAME_LENGTH) } };
    case 'editFile':
      return withSource({ files: { ...files, [action.name]: action.text } }, action.name);
    case 'addFiles': {
      const all = { ...files };
      for (const [name, text] of Object.entries(action.files)) {
        checkNewName(name, all);
        all[name] = text;
      }
      if (Object.keys(all).length > RTL_LIMITS.files)
        throw new InputError('name', `a design has room for ${RTL_LIMITS.files} files`);
      return withSource({ files: all }, Object.keys(action.files)[0]);
    }
    case 'renameFile': {
      const { from, to } = action;
      checkNewName(to, without(files, from));
      const renamed = Object.entries(files).map(([name, text]) => [name === from ? to : name, text]);
      return withSource({ files: Object.fromEntries(renamed) }, to);
    }
    case 'removeFile': {
      const others = without(files, action.name);
      if (!Object.keys(others).some(isVerilog)) throw new InputError('name', 'a design needs one .sv or .v file');
      return withSource({ files: others });
    }
    case 'setParameter': {
      const { name, value } = action;
      return withSource({
        parameters: value === undefined ? without(parameters, name) : { ...parameters, [name]: value },
      });
    }
    case 'setSource':
      return withSource(action.changes);
    case 'replaceSource':
      return { ...document, project: { ...project, source: action.source } };
    case 'setTop': {
      // An undefined field would not come back from storage, and so would read as an edit.
      const { top: _, ...source } = project.source;
      return { ...document, project: { ...project, source: action.top ? { ...source, top: action.top } : source } };
    }
    case 'sweep':
      return { ...document, isSwept: true, resultsTab: 'sweep', project: { ...project, sweep: action.sweep } };
  }
}
