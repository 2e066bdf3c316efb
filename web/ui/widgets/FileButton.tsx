import type { ReactNode } from 'react';

interface Props {
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Picks a folder, and gives all the files below it. */
  readonly webkitdirectory?: '';
  /** Also called when the same file is picked again. */
  readonly onFile: (file: File, ...others: File[]) => unknown;
  readonly children: ReactNode;
}

export function FileButton({ onFile, children, ...input }: Props): ReactNode {
  return (
    <label className="file-button">
      {children}
      <input
        type="file"
        className="visually-hidden"
        {...input}
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onFile(file, ...others);
          target.value = '';
        }}
      />
    </label>
  );
}
