import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import './file-drop.css';

const carriesFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

interface Props {
  /** What it holds can be read only until this returns. */
  readonly onDrop: (dropped: DataTransfer) => unknown;
  readonly children: ReactNode;
}

/** Takes files that are dropped anywhere on the page, and shows its children while any are dragged over it. */
export function FileDrop({ onDrop, children }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    // Entering an element comes before leaving the last, so the count is zero only outside the window.
    let depth = 0;
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!carriesFiles(event)) return;
        // Otherwise the browser would leave the page for the file, or the editor would paste it.
        event.preventDefault();
        event.stopPropagation();
        act(event);
        setOver(depth > 0);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    };
    on('dragenter', () => depth++);
    on('dragover', () => undefined);
    on('dragleave', () => {
      depth = Math.max(0, depth - 1);
    });
    on('drop', ({ dataTransfer }) => {
      depth = 0;
      if (dataTransfer) drop(dataTransfer);
    });
    return () => listening.abort();
  }, []);
  return (
    isOver && (
      <div className="drop-target">
        <p>{children}</p>
      </div>
    )
  );
}
