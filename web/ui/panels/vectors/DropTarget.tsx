import type { ReactNode } from 'react';
import { checkVectorFile } from '../../state/bench/vector-check';
import { FileDrop } from '../../widgets/FileDrop';
import { useBench, useSubject, useWorkspace } from '../hooks';

export function DropTarget(): ReactNode {
  const bench = useBench();
  const { notices } = useWorkspace();
  const { point, algorithm } = useSubject();
  function check({ files: [file, ...others] }: DataTransfer): void {
    if (others.length > 0) notices.notify('Drop one vector file at a time.');
    else if (file) void checkVectorFile(bench, notices, file);
  }
  return (
    <FileDrop onDrop={check}>
      Drop a vector file to check {algorithm.name} on {point.id}
    </FileDrop>
  );
}
