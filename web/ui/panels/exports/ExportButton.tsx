import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { version } from '../../../../package.json';
import { OWN_RTL } from '../../../analysis/signals/describe-run';
import { PopoverPanel } from '../../widgets/PopoverPanel';
import { useCatalogue } from '../hooks';
import { FormatButtons } from './PictureButtons';
import { PrintStyleChoice } from './PrintStyleChoice';

interface RowProps {
  readonly svg: SVGSVGElement | null;
  readonly title: string;
  /** The run that it shows, as `describeRun` words it. */
  readonly subject: () => string | undefined;
}

/** One picture of a run, and the buttons that save it. */
export function RunPictureRow({ svg, title, subject }: RowProps): ReactNode {
  const opening = subject()?.split(/\.(?: |$)| \(/)[0] ?? '';
  const fileName = `${opening} ${title.split(',')[0]}`.trim().toLowerCase().replace(/\W+/g, '-');
  const { designs } = useCatalogue();
  const isReconstructed = (text = ''): boolean =>
    !text.includes(OWN_RTL) && !designs.some(({ family, point }) => !family.paper && text.includes(point.id));
  const caption = (): string[] => [
    subject()?.replace(/\.?$/, '.') ?? '',
    `Simulated by Cipherscope ${version}${isReconstructed(subject()) ? ', on RTL reconstructed from the paper' : ''}.`,
  ];
  return (
    <p className="export-row">
      <span>{title}</span>
      <FormatButtons {...{ svg, fileName, title, caption }} />
    </p>
  );
}

/** Every datapath and chart on the screen. One inside an element with `data-picture-caption` takes that caption. */
function Pictures(): ReactNode {
  const pictures = [...document.querySelectorAll<SVGSVGElement>('svg.diagram, .chart > svg, svg.period')];
  if (pictures.length === 0) return <p>No datapath or chart is in front. Bring one forward to save it.</p>;
  return [...pictures.entries()].map(([position, svg]) => (
    <RunPictureRow
      key={position}
      svg={svg}
      title={svg.getAttribute('aria-label') ?? 'Picture'}
      subject={() => svg.closest<HTMLElement>('[data-picture-caption]')?.dataset.pictureCaption}
    />
  ));
}

/** `children` are rows for pictures that the screen does not hold as SVG. */
export function ExportButton({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger>Export</Popover.Trigger>
      <PopoverPanel aria-label="Save a picture for slides">
        <Pictures />
        {children}
        <PrintStyleChoice />
      </PopoverPanel>
    </Popover.Root>
  );
}
