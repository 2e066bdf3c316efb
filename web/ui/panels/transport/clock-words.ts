import { formatCount } from '../../../base/wording';
import { runningCycle, type Status } from '../../../engine/status';

export function describeClock(status: Status): string {
  if (status.faultDetected) return 'fault detected';
  // The cycle in which a job is over is never clocked, even if the core would run on.
  if (status.finished) return `finished after running cycle ${formatCount(status.cycle - status.hostCycles)}`;
  return status.running ? `running cycle ${formatCount(runningCycle(status))}` : 'host at work';
}
