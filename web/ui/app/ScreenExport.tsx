import type { ReactNode } from 'react';
import { ExportButton } from '../panels/exports/ExportButton';
import { WavesIfInFront } from '../panels/waveforms/WavesIfInFront';

export function ScreenExport({ screen }: { readonly screen: string }): ReactNode {
  return <ExportButton>{screen === 'bench' && <WavesIfInFront />}</ExportButton>;
}
