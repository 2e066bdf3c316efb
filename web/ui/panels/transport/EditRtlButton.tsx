import type { ReactNode } from 'react';
import { isEmbedded, workshopAddress } from '../../state/common/router';
import { Button } from '../../widgets/controls';
import { useBenchDocument, useWorkspace } from '../hooks';
import { useRoute } from '../shell-hooks';

export function EditRtlButton(): ReactNode {
  const { router } = useWorkspace();
  const address = useBenchDocument(({ job }) => workshopAddress(job.design, job.algorithm));
  // An embed has no masthead, and so no way back.
  if (useRoute(isEmbedded)) return null;
  return (
    <Button
      className="small edit-rtl"
      title="Change a copy of this design in the Workshop"
      onClick={() => router.navigate(address)}
    >
      Edit this RTL
    </Button>
  );
}
