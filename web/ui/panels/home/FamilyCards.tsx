import type { MouseEvent, ReactNode } from 'react';
import { exampleJob } from '../../../jobs/examples';
import { requireSubject } from '../../../model/catalogue';
import type { FrontDoor } from '../../../model/front-door';
import { benchAddress } from '../../state/common/router';
import { Thumbnail } from '../../views/thumbnail/Thumbnail';
import { useLoaded } from '../../widgets/use-loaded';
import { useShell } from '../shell-hooks';

function Card({ card }: { readonly card: FrontDoor['cards'][number] }): ReactNode {
  const { loadWorkspace, router } = useShell();
  const { design } = card;
  const shown = useLoaded(card.loadThumbnail).value?.algorithm ?? card.algorithm;

  /** As a visit, at the very cycle that the card shows. The bench itself reports a failed download. */
  async function open(event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const route = router.getState();
    const [workspace, thumbnail] = await Promise.all([
      loadWorkspace().catch(() => undefined),
      card.loadThumbnail().catch(() => undefined),
    ]);
    if (router.getState() !== route) return;
    const algorithm = thumbnail?.algorithm ?? card.algorithm;
    if (workspace) {
      const subject = requireSubject(workspace.catalogue, { design, algorithm });
      const job = exampleJob(subject.point, subject.algorithm);
      void workspace.bench.visitJob({ kind: 'example' }, { job, cycle: thumbnail?.cycle });
    }
    router.navigate(benchAddress(design, algorithm));
  }

  return (
    <a className="home-card family-card" href={benchAddress(design, shown)} onClick={open}>
      <Thumbnail design={card} />
      <strong className="family-name">{card.name}</strong> <span className="muted">{card.contents}</span>{' '}
      <span className="topic">{card.topic}</span>
    </a>
  );
}

export function FamilyCards(): ReactNode {
  return (
    <nav className="family-cards" aria-label="Families">
      {useShell().frontDoor.cards.map((card) => (
        <Card key={card.design} card={card} />
      ))}
    </nav>
  );
}
