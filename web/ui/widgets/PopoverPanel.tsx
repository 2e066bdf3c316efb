import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { classes } from './item-style';

/** The panel of a `Popover.Root`, placed and styled like every other. */
export function PopoverPanel({ className, ...content }: Popover.PopoverContentProps): ReactNode {
  return (
    <Popover.Portal>
      <Popover.Content className={classes('popover', className)} sideOffset={4} collisionPadding={8} {...content} />
    </Popover.Portal>
  );
}
