import { use } from 'react';
import type { ClassMarking } from '../../state/marking/class-marking';
import { useWorkspace } from '../hooks';

export const useMarking = (): ClassMarking => use(useWorkspace().loadMarking());
