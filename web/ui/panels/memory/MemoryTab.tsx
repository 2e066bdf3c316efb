import { type ReactNode, useEffect, useMemo } from 'react';
import { MemoryBar } from '../../views/memory/MemoryBar';
import { arraysOf, listMemories, marksOf } from '../../views/memory/marks';
import { WordGrid } from '../../views/memory/WordGrid';
import { Checkbox } from '../../widgets/choices';
import { Select } from '../../widgets/controls';
import { PaneTools } from '../../widgets/TabbedPane';
import { type RunProps, useBench, useBenchDocument } from '../hooks';

export function MemoryTab({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const memories = useMemo(() => [...listMemories(run.view.memories, run.table), ...arraysOf(run)], [run]);
  const signal = useBenchDocument((document) => document.memory);
  const follows = useBenchDocument((document) => document.followsAccesses);
  const selection = useBenchDocument((document) => document.selection);

  // A word that is selected in any view brings its RAM to the front.
  useEffect(() => {
    if (memories.some((memory) => memory.signal === selection?.signal))
      bench.view({ type: 'set', changes: { memory: selection?.signal } });
  }, [bench, selection, memories]);

  const memory = memories.find((each) => each.signal === signal) ?? memories.at(0);
  if (!memory) return <p className="placeholder">This design has no RAM: all its state is in registers.</p>;

  const contents = run.table.get(memory.signal);
  const marks = marksOf(memory, frame);
  const selected = selection?.signal === memory.signal ? selection : undefined;
  const goTo = (address: number): void => {
    bench.view({ type: 'set', changes: { followsAccesses: false } });
    bench.select({ signal: memory.signal, index: address });
  };

  return (
    <>
      <PaneTools>
        <Select
          className="quiet memory-choice"
          aria-label="RAM"
          title={`${memory.signal}: ${contents.depth} words of ${contents.width} bits, most significant digit first`}
          choices={memories.map(({ signal, label }) => [signal, label])}
          value={memory.signal}
          onChange={(chosen) => bench.view({ type: 'set', changes: { memory: chosen } })}
        />
        <Checkbox
          label="Follow"
          name="Follow accesses"
          help="Scroll to the word that each cycle writes, or else reads"
          checked={follows}
          onChange={(followsAccesses) => bench.view({ type: 'set', changes: { followsAccesses } })}
        />
      </PaneTools>
      <WordGrid
        key={`words ${memory.signal}`}
        label={memory.label}
        {...{ contents, frame, marks, selected, follows }}
        onSelect={bench.select}
      />
      <MemoryBar key={memory.signal} depth={contents.depth} cursor={selected?.index} {...{ marks, goTo }} />
    </>
  );
}
