import { type ReactNode, use, useEffect, useMemo, useRef, useState } from 'react';
import { formatCount, quote } from '../../../base/wording';
import { glossaryAddress, introductionAddress } from '../../../lessons/glossary/address';
import { spellingsOf } from '../../../lessons/glossary/find-terms';
import { GLOSSARY } from '../../../lessons/glossary/glossary';
import { type Searchable, search } from '../../../lessons/glossary/search';
import type { Introduction } from '../../../model/introduction';
import { useWorkspace } from '../../panels/hooks';
import { useRoute } from '../../panels/shell-hooks';
import { IntroductionView } from '../../views/text/IntroductionView';
import { Button, Problem } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import './glossary.css';

interface Item extends Searchable {
  readonly address: string;
  readonly topic: string;
  readonly body: ReactNode;
}

const TERMS: readonly Item[] = GLOSSARY.map((term) => ({
  address: glossaryAddress(term.id),
  topic: term.topic,
  names: spellingsOf(term),
  text: term.meaning,
  body: (
    <Glossed atOnce except={term.id}>
      {term.meaning}
    </Glossed>
  ),
}));

function itemOf(introduction: Introduction): Item {
  const { algorithm, story, details } = introduction;
  return {
    address: introductionAddress(algorithm.id),
    topic: 'Algorithms',
    names: [algorithm.name, ...(algorithm.otherNames ?? [])],
    text: [story, ...(details ? [...details.steps, details.security] : [])].join(' '),
    body: <IntroductionView introduction={introduction} />,
  };
}

function Items({ items, sought }: { readonly items: readonly Item[]; readonly sought?: Item }): ReactNode {
  return (
    <dl>
      {items.map((item) => (
        <div key={item.address}>
          <dt>
            <a href={item.address} aria-current={item === sought ? 'location' : undefined}>
              {item.names[0]}
            </a>
          </dt>
          <dd>{item.body}</dd>
        </div>
      ))}
    </dl>
  );
}

const byName = (a: Item, b: Item): number => a.names[0].localeCompare(b.names[0], 'en');

export default function GlossaryScreen(): ReactNode {
  const introductions = use(useWorkspace().loadIntroductions());
  const items = useMemo(() => [...TERMS, ...introductions.map(itemOf)], [introductions]);
  const path = useRoute((route) => route.path);
  const sought = items.find(({ address }) => address === glossaryAddress(...path).toLowerCase());
  // What was typed belongs to one address: a link to an entry must show that entry.
  const [filter, setFilter] = useState({ text: '', path });
  const typed = filter.path === path ? filter.text : '';
  const found = typed.trim() ? search(items, typed) : undefined;
  const topics = [...new Set(items.map(({ topic }) => topic))];

  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const link = sought && page.current?.querySelector<HTMLElement>('[aria-current]');
    link?.focus({ preventScroll: true });
    link?.closest('div')?.scrollIntoView({ block: 'center' });
  }, [sought]);

  return (
    <div className="glossary" ref={page}>
      <header>
        <h2>Glossary</h2>
        <input
          type="search"
          aria-label="Find a term or an algorithm"
          placeholder="Find a term or an algorithm"
          value={typed}
          onChange={({ target }) => setFilter({ text: target.value, path })}
        />
        <p className="muted" role="status">
          {found && `${formatCount(found.length)} found`}
        </p>
        {!found &&
          topics.map((topic) => (
            <Button
              key={topic}
              className="small"
              onClick={() => page.current?.querySelector(`[aria-label="${topic}"]`)?.scrollIntoView()}
            >
              {topic}
            </Button>
          ))}
      </header>
      <Problem>{path.length > 0 && !sought && `The glossary has no entry for ${quote(path.join('/'))}.`}</Problem>
      <p className="muted">
        On every screen, a word with a dashed line under it explains itself: point at it, touch it, or reach it with Tab
        and the arrow keys. Each name here is a link that a lesson can use.
      </p>
      {found
        ? found.length > 0 && <Items items={found} sought={sought} />
        : topics.map((topic) => (
            <section key={topic} aria-label={topic}>
              <h3>{topic}</h3>
              <Items items={items.filter((item) => item.topic === topic).sort(byName)} sought={sought} />
            </section>
          ))}
    </div>
  );
}
