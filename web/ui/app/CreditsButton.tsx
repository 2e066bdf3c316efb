import type { ReactNode } from 'react';
import citation from '../../../CITATION.cff?url&no-inline';
import { version } from '../../../package.json';
import { PopoverButton } from '../widgets/PopoverButton';

const NAME = 'Credits and licences';

export function CreditsButton(): ReactNode {
  return (
    <PopoverButton aria-label={NAME} title={NAME} label="©" panel={{ 'aria-label': NAME, align: 'end' }}>
      {() => (
        <>
          <strong>Cipherscope {version}</strong>
          <p>Most cores are reconstructed from published papers. Please cite those when you use a figure.</p>
          <a href={citation} download="CITATION.cff">
            How to cite Cipherscope and the papers
          </a>
          <a href="NOTICES.txt" target="_blank" rel="noreferrer">
            Licences of the libraries and fonts
          </a>
        </>
      )}
    </PopoverButton>
  );
}
