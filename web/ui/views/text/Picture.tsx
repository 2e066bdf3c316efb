import { type ReactNode, useId, useState } from 'react';

interface Props {
  readonly alt: string;
  /** Absent if the lesson has no such picture. */
  readonly uri?: string;
}

/** An <img> runs no script and fetches nothing, whatever an SVG holds. */
export function Picture({ alt, uri }: Props): ReactNode {
  const id = useId();
  const [broken, setBroken] = useState<string>();
  if (uri === undefined || uri === broken)
    return <span className="problem">This picture could not be shown: {alt}</span>;
  const image = <img src={uri} alt={alt} onError={() => setBroken(uri)} />;
  return (
    <>
      <button type="button" className="prose-picture" title="Enlarge" popoverTarget={id}>
        {image}
      </button>
      <span id={id} className="prose-picture" popover="auto">
        {image}
        <button type="button" popoverTarget={id} popoverTargetAction="hide">
          Close the picture
        </button>
      </span>
    </>
  );
}
