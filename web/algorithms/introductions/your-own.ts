import type { Introduction } from '../../model/introduction';
import { anyFunction } from '../any-function';
import { custom } from '../custom';

export const YOUR_OWN: readonly Introduction[] = [
  {
    algorithm: custom,
    story:
      'Whatever your program computes, from the data that you put in the core’s RAM. There is no reference model, so nothing judges its output.',
  },
  {
    algorithm: anyFunction,
    story:
      'For RTL that is no whole cipher, such as an adder or one round. Its ports set the sizes, and there are no known answers to judge its output.',
  },
];
