import type { ReactNode } from 'react';
import { FileButton } from '../../widgets/FileButton';
import { useMarking } from './hooks';

export function AddFiles(): ReactNode {
  const marking = useMarking();
  const add = (...files: File[]): unknown =>
    marking.add(Promise.resolve(files.map((file) => [file.webkitRelativePath || file.name, file] as const)));
  return (
    <>
      <FileButton multiple onFile={add}>
        Add files
      </FileButton>
      <FileButton webkitdirectory="" onFile={add}>
        Add a folder
      </FileButton>
    </>
  );
}
