import { z } from 'zod';
import { Fault } from '../../../shared/fault';
import type { GameKit } from '../../engine/game';

export const realm: GameKit = {
  contentSchema: z.unknown().refine(() => false),
  optionsSchema: z.unknown(),
  builtIn: null,
  create() {
    throw new Fault('badOptions');
  },
  scenarios: () => [],
  count: () => ({}),
};
