import type { ReactNode } from 'react';
import { FamilyCards } from '../../panels/home/FamilyCards';
import { LivePane } from '../../panels/home/LivePane';
import { WayBack } from '../../panels/home/WayBack';
import { WaysIn } from '../../panels/home/WaysIn';
import { Glossed } from '../../widgets/Glossed';
import './home.css';

export function HomeScreen(): ReactNode {
  return (
    <div className="home">
      <Glossed>
        <h2>
          Cipherscope runs cipher hardware as real RTL, one clock at a time, to show what pipelining and unrolling do.
        </h2>
      </Glossed>
      <LivePane />
      <WaysIn />
      <FamilyCards />
      <WayBack />
    </div>
  );
}
