import type { MouseEvent, ReactNode } from 'react';
import { exampleJob } from '../../../jobs/examples';
import { type Design, type Family, isShowcase } from '../../../model/design';
import { requireAlgorithm } from '../../../model/point';
import { benchAddress } from '../../state/common/router';
import { Thumbnail } from '../../views/thumbnail/Thumbnail';
import { useLoaded } from '../../widgets/use-loaded';
import { useWorkspace } from '../hooks';

function describeAlgorithms({ points }: Family): string {
  const algorithms = new Set(points.flatMap((point) => point.algorithms));
  const names = [...algorithms].filter(({ kind }) => kind !== 'program').map(({ name }) => name);
  if (names.length === 1) return `${points.length} ways to build it`;
  return names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(', ');
}

function Card({ design }: { readonly design: Design }): ReactNode {
  const { bench, router } = useWorkspace();
  const { family, point } = design;
  const shown = useLoaded(design.loadThumbnail).value?.algorithm;

  /** As a visit, at the very cycle that the card shows. */
  async function open(event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const thumbnail = await design.loadThumbnail().catch(() => undefined);
    const job = exampleJob(point, requireAlgorithm(point, thumbnail?.algorithm ?? point.algorithms[0].id));
    void bench.visitJob({ kind: 'example' }, { job, cycle: thumbnail?.cycle });
    router.navigate(benchAddress(job.design, job.algorithm));
  }

  return (
    <a className="home-card family-card" href={benchAddress(point.id, shown ?? point.algorithms[0].id)} onClick={open}>
      <Thumbnail design={design} />
      <strong className="family-name">{family.name}</strong> <span className="muted">{describeAlgorithms(family)}</span>{' '}
      <span className="topic">{family.topic}</span>
    </a>
  );
}

export function FamilyCards(): ReactNode {
  const { catalogue } = useWorkspace();
  return (
    <nav className="family-cards" aria-label="Families">
      {catalogue.shipped.designs.filter(isShowcase).map((design) => (
        <Card key={design.point.id} design={design} />
      ))}
    </nav>
  );
}
