import type { ReactNode } from 'react';
import { COURSE_START } from '../../state/common/router';

/** Each icon is a path in a square of 24. */
const WAYS = [
  {
    address: COURSE_START,
    title: 'Learn',
    text: 'Start the course, from clocks and registers upwards',
    icon: 'M12 6C9 4 5 4 2 4v15c3 0 7 0 10 2 3-2 7-2 10-2V4c-3 0-7 0-10 2v15',
  },
  {
    address: '#/bench',
    title: 'Step a cipher',
    text: 'Watch every register and wire, one clock forward or back',
    icon: 'M1 18h5V6h6v12h6V6h5',
  },
  {
    address: '#/compare',
    title: 'Compare designs',
    text: 'Race them side by side on the same key and see what differs',
    icon: 'M2 4h12v6H2zM2 14h20v6H2z',
  },
  {
    address: '#/explore',
    title: 'Explore trade-offs',
    text: 'Plot speed against area, and see what each step bought',
    icon: 'M3 3v18h19M7 15h2v2H7zM12 9h2v2h-2zM18 5h2v2h-2z',
  },
  {
    address: '#/workshop',
    title: 'Design your own',
    text: 'Write a cipher in Verilog, and see its clock and area',
    icon: 'M8 7l-6 5 6 5M16 7l6 5-6 5M14 4l-4 16',
  },
];

export function WaysIn(): ReactNode {
  return (
    <nav className="ways-in" aria-label="Ways in">
      {WAYS.map(({ address, title, text, icon }) => (
        <a key={address} className="home-card way-in" href={address}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
          <strong className="way-title">{title}</strong> <span className="way-text">{text}</span>
        </a>
      ))}
    </nav>
  );
}
