import type { ReactNode } from 'react';

interface Props {
  readonly accept?: string;
  /** Also called when the same file is picked again. */
  readonly onFile: (file: File) => unknown;
  readonly children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props): ReactNode {
  return (
    <label className="file-button">
      {children}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = '';
        }}
      />
    </label>
  );
}
