import { useEffect } from 'react';
import { messageOf } from '../../engine/input-error';
import { notify } from '../app/notices';
import { benchAddress, navigate, useRoute } from '../app/route';
import { chooseDesign, loadJob } from './state/job-actions';
import { useBench } from './state/store';
import { pause } from './state/transport';

function showAddress(): void {
  const { design, algorithm } = useBench.getState().input;
  if (useRoute.getState().screen === 'bench') navigate(benchAddress(design, algorithm), { replace: true });
}

function followAddress(): void {
  const { screen, path } = useRoute.getState();
  if (screen !== 'bench') return;
  const { input, run } = useBench.getState();
  const [design = input.design, algorithm] = path;
  const isElsewhere = design !== input.design || (algorithm ?? input.algorithm) !== input.algorithm;
  try {
    if (isElsewhere) void chooseDesign(design, algorithm);
  } catch (error) {
    notify(`That address is not on the bench. ${messageOf(error)}`);
  }
  if (!run && useBench.getState().input === input) void loadJob(input);
  showAddress();
}

/** Keeps `#/bench/DESIGN/ALGORITHM` and the job on the bench in step, both ways. */
export function useBenchAddress(): void {
  useEffect(() => {
    followAddress();
    addEventListener('hashchange', followAddress);
    const unsubscribe = useBench.subscribe(({ input }, earlier) => {
      if (input.design !== earlier.input.design || input.algorithm !== earlier.input.algorithm) showAddress();
    });
    return () => {
      removeEventListener('hashchange', followAddress);
      unsubscribe();
      pause();
    };
  }, []);
}
