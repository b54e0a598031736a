import type { Seat } from '#shared/game.ts';
import { MUSTER_POINTS, OPENING, SCENARIOS_DRAWN } from './constants.ts';
import type { BattleOptions } from './content.ts';
import { setupChange, type Twisted } from './twists.ts';

/** B41: the loser of the last battle has the choice of ground. A single battle, a war's first and one after a draw are `even`. */
const DRAWN = { even: SCENARIOS_DRAWN, won: SCENARIOS_DRAWN - 1, lost: SCENARIOS_DRAWN + 1 };

/** What a seat sets up with: its muster points, the scenario cards that it draws, and the command cards that it keeps. */
export function footingOf(match: Twisted & { options: Pick<BattleOptions, 'fought' | 'levy'> }, seat: Seat) {
  const { fought = [], levy = 0 } = match.options;
  const winner = fought.at(-1)?.winner ?? null;
  const last = winner === null ? 'even' : winner === seat ? 'won' : 'lost';
  return {
    last,
    points: MUSTER_POINTS + (last === 'won' ? levy : 0) + setupChange(match, seat, 'muster'),
    drawn: Math.max(1, DRAWN[last] + setupChange(match, seat, 'scenarios')),
    commands: Math.max(1, Math.min(OPENING.command.drawn, OPENING.command.kept + setupChange(match, seat, 'commands'))),
    used: fought.flatMap(({ scenarios }) => scenarios[seat] ?? []),
    mustered: fought.at(-1)?.armies?.[seat],
  };
}
export type Footing = ReturnType<typeof footingOf>;
