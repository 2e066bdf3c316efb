import { type ReactNode, useState } from 'react';

interface Props {
  readonly alt: string;
  /** Absent if the lesson has no such picture. */
  readonly uri?: string;
}

/** An <img> runs no script and fetches nothing, whatever an SVG holds. */
export function Picture({ alt, uri }: Props): ReactNode {
  const [broken, setBroken] = useState<string>();
  if (uri === undefined || uri === broken)
    return <span className="problem">This picture could not be shown: {alt}</span>;
  return <img className="prose-picture" src={uri} alt={alt} onError={() => setBroken(uri)} />;
}
