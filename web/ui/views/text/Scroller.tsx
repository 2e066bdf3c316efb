import { type ReactNode, useEffect, useState } from 'react';

interface Props {
  readonly as?: 'div' | 'span';
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Scrolls sideways what is too wide for its place, and only then is a stop for the keyboard. */
export function Scroller({ as: Tag = 'div', label, className = '', children }: Props): ReactNode {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [isTooWide, setIsTooWide] = useState(false);
  useEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setIsTooWide(element.scrollWidth > element.clientWidth + 2));
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  }, [element]);
  return (
    <Tag
      ref={setElement}
      className={`prose-scroller ${className}`}
      {...(isTooWide && { role: 'group', 'aria-label': label, tabIndex: 0 })}
    >
      {children}
    </Tag>
  );
}
