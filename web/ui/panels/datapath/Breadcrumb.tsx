import { memo, type ReactNode } from 'react';
import type { Crumb } from '../../../workshop/schematic/schematic';
import { Button, Select } from '../../widgets/controls';

interface Props {
  readonly crumbs: readonly Crumb[];
  readonly onGo: (focus?: string) => void;
}

/** The way from the top module to what the schematic shows. The last step offers the other passes of its loop. */
export const Breadcrumb = memo(function Breadcrumb({ crumbs, onGo }: Props): ReactNode {
  function drawCrumb({ label, focus, passes }: Crumb, isLast: boolean): ReactNode {
    if (isLast && passes) {
      const choices = passes.map((pass) => [pass.focus, pass.label] as const);
      return <Select className="quiet" aria-label="Copy shown" choices={choices} value={focus} onChange={onGo} />;
    }
    // It stays a button, so that it keeps the keyboard's focus once it has been pressed.
    return (
      <Button className="quiet" aria-current={isLast ? 'location' : undefined} onClick={() => onGo(focus)}>
        {label}
      </Button>
    );
  }
  return (
    <nav className="breadcrumb" aria-label="Place in the design">
      <ol>
        {[...crumbs.entries()].map(([depth, crumb]) => (
          <li key={depth}>{drawCrumb(crumb, depth === crumbs.length - 1)}</li>
        ))}
      </ol>
    </nav>
  );
});
