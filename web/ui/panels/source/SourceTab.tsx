import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { Hierarchy, type Instance, lineOf } from '../../../analysis/source/hierarchy';
import { parseVerilog, type SourceFile } from '../../../analysis/source/verilog';
import type { Slice } from '../../../engine/signals';
import { rtlOf } from '../../../model/design';
import { isOwnView } from '../../../workshop/schematic/own-view';
import { focusOnSignal, placesOnPath, type Selected, selectionAt } from '../../../workshop/schematic/source-links';
import { Checkbox } from '../../widgets/choices';
import { IconButton } from '../../widgets/controls';
import { PaneTools } from '../../widgets/TabbedPane';
import { useLoaded } from '../../widgets/use-loaded';
import { useSynthesis } from '../datapath/use-synthesis';
import { TestbenchButton } from '../exports/TestbenchButton';
import { type RunProps, useBench, useBenchDocument } from '../hooks';
import { Listing, type Spot } from './Listing';
import { SignalTree } from './SignalTree';
import './source.css';

type Props = Pick<RunProps, 'run'>;

const fileName = ({ path }: SourceFile): string => path.slice(path.lastIndexOf('/') + 1);

const unusedInstance = (file: SourceFile): Instance => ({ prefix: `${file.path}:${file.firstLine}`, file });

function declarationOf(hierarchy: Hierarchy, selection: Slice | undefined): Spot | undefined {
  const home = selection && hierarchy.homeOf(selection.signal);
  return home && { ...home, line: lineOf(hierarchy.table.get(selection.signal)) };
}

/** A line that was selected in the schematic is read in the instance that the schematic shows. */
function spotOf(hierarchy: Hierarchy, { selection, selectedLine, focus }: Selected): Spot | undefined {
  const declaration = declarationOf(hierarchy, selection);
  if (!selectedLine) return declaration;
  const { file: path, line } = selectedLine;
  const instance = hierarchy.instances.get(`${focus?.split('/')[1]}.`);
  const place = hierarchy.placeOfLine(path, line, declaration ?? (instance && { instance, passes: {} }));
  // A package has no instance.
  const file = hierarchy.files.find((each) => each.path === path);
  return place ? { ...place, line } : file && { instance: unusedInstance(file), passes: {}, line };
}

function InstanceChoice({
  hierarchy,
  instance,
  onChoose,
}: {
  readonly hierarchy: Hierarchy;
  readonly instance: Instance;
  readonly onChoose: (instance: Instance) => void;
}): ReactNode {
  const { live, others } = useMemo(() => {
    const live = [...hierarchy.instances.values()].sort((a, b) =>
      a.prefix.localeCompare(b.prefix, 'en', { numeric: true }),
    );
    const unused = hierarchy.files.filter((file) => live.every((each) => each.file !== file));
    return { live, others: unused.map(unusedInstance) };
  }, [hierarchy]);
  const choose = (prefix: string): void =>
    onChoose([...live, ...others].find((each) => each.prefix === prefix) ?? instance);
  return (
    <select
      className="quiet instance-choice"
      aria-label="Instance"
      value={instance.prefix}
      onChange={({ target }) => choose(target.value)}
    >
      {live.map(({ prefix, file }) => (
        <option key={prefix} value={prefix}>
          {fileName(file)} · {prefix.slice(0, -1) || 'top'}
        </option>
      ))}
      <optgroup label="With no exposed signal in this design point">
        {others.map(({ prefix, file }) => (
          <option key={prefix} value={prefix}>
            {fileName(file)}
            {file.firstLine > 1 && ` · ${file.module}`}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

function Browser({ run, files }: Props & { readonly files: readonly SourceFile[] }): ReactNode {
  const bench = useBench();
  // One design point has one table, however often its job is edited.
  const [hierarchy] = useState(() => new Hierarchy(run.table, files, rtlOf(run.job).top));
  const selection = useBenchDocument((document) => document.selection);
  const isDocked = useBenchDocument((document) => document.isSourceDocked);
  const selectedLine = useBenchDocument((document) => document.selectedLine);
  const showsPath = useBenchDocument((document) => document.showsCriticalPath);
  const [spot, setSpot] = useState<Spot>(() => spotOf(hierarchy, bench.getState().document) ?? hierarchy.top);
  const [followed, setFollowed] = useState<Selected>({ selection, selectedLine });
  if (followed.selection !== selection || followed.selectedLine !== selectedLine) {
    setFollowed({ selection, selectedLine });
    setSpot(spotOf(hierarchy, bench.getState().document) ?? spot);
  }

  // A design of the user's has a schematic, which goes to the module of whatever is selected here.
  const own = isOwnView(run.view) ? run.view : undefined;
  const hasSchematic = useBenchDocument(({ showsSchematic }) => showsSchematic === true || !own?.missingIn);
  const build = hasSchematic ? own?.build : undefined;
  const select = useCallback(
    (slice: Slice) => {
      bench.select(slice);
      if (!build) return;
      bench.view({
        type: 'set',
        changes: { focus: focusOnSignal(build, slice.signal, bench.getState().document.focus) },
      });
    },
    [bench, build],
  );
  // The text stays put under the pointer; a selection made anywhere else goes to its line.
  const selectInPlace = useCallback(
    (slice: Slice) => {
      select(slice);
      setFollowed(bench.getState().document);
    },
    [bench, select],
  );
  const selectLine = useCallback(
    (next: Spot) => {
      const { prefix, file } = next.instance;
      const [shown, wanted] = [bench.getState().document.focus, prefix.slice(0, -1)];
      const focus = (shown?.split('/')[1] ?? '') === wanted ? shown : `/${wanted}`;
      const found = build && selectionAt(build, { file: file.path, line: next.line ?? 1 }, focus);
      if (!found) return;
      bench.view({ type: 'select', ref: found.selection, line: found.selectedLine });
      bench.view({ type: 'set', changes: { focus: found.focus } });
      setFollowed(bench.getState().document);
      setSpot(next);
    },
    [bench, build],
  );

  const path = useSynthesis(own && showsPath ? run.job : undefined).result?.criticalPath;
  const shownFile = spot.instance.file.path;
  const criticalLines = useMemo(
    () =>
      own &&
      path &&
      new Set(placesOnPath(own.build, path).flatMap(({ file, line }) => (file === shownFile ? [line] : []))),
    [own, path, shownFile],
  );

  const { instance } = spot;
  const { parent } = instance;
  return (
    <div className="source-browser">
      <PaneTools>
        <Checkbox
          label="Below the datapath"
          help="Puts the source below the drawing, so that both are in view"
          checked={isDocked}
          onChange={(checked) => bench.view({ type: 'showSource', isDocked: checked })}
        />
        <TestbenchButton run={run} />
      </PaneTools>
      <SignalTree run={run} selection={selection} onSelect={select} />
      <div className="source-text">
        <div className="source-place">
          <IconButton
            label="Up to the parent module"
            disabled={!parent}
            onClick={() => parent && setSpot({ ...parent, line: parent.instantiation.line })}
          >
            ↑
          </IconButton>
          <InstanceChoice
            {...{ hierarchy, instance }}
            onChoose={(next) => setSpot({ instance: next, passes: {}, line: next.file.firstLine })}
          />
        </div>
        <Listing
          {...{ hierarchy, spot, selection, criticalLines }}
          onSelectLine={selectLine}
          onSelect={selectInPlace}
          onGo={setSpot}
        />
      </div>
    </div>
  );
}

export default function SourceTab({ run }: Props): ReactNode {
  const { readSource } = run.job;
  const paths = rtlOf(run.job).files;
  const { value: files, failure } = useLoaded(
    useCallback(
      () =>
        Promise.all(
          paths
            .filter((path) => /\.s?vh?$/i.test(path))
            .map(async (path) => parseVerilog(path, await readSource(path))),
        ),
      [paths, readSource],
    ),
  );
  if (files) return <Browser key={run.stamp} run={run} files={files} />;
  if (!failure) return <p className="placeholder">Loading…</p>;
  return (
    <p className="placeholder" role="alert">
      The source could not be downloaded: {failure}. Reload the page to try again.
    </p>
  );
}
