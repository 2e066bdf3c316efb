import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { listingState } from './rtl-editor';

/** RTL to read and copy, but not to change. */
export function RtlListing({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({ parent: host.current ?? undefined, state: listingState(label, text) });
    return () => view.destroy();
  }, [label, text]);
  return <div className="rtl-editor" ref={host} />;
}
