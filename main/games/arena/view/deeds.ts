import type { DeedEvents, DeedKit } from '#main/engine/deeds/kit.ts';
import { at } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import { allCards } from '#shared/games/arena/content.ts';
import type { ArenaEvent, Gait, Harm } from '#shared/games/arena/events.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  seat?: Seat;
  /** What a scored objective pays. */
  n?: number;
  /** These tell how a fighter fell: the last harm done to it, who attacked, and how it came into a lethal hex. */
  harm?: Harm;
  by?: FighterId;
  gait?: Gait;
  /** It left its warband with nobody on the field. */
  last?: boolean;
}

const gait = ['move', 'charge', 'push', 'drive'] as const;

const events = {
  moved: { gait },
  guarded: {},
  attacked: { result: ['critical', 'hit', 'tie', 'miss'], chance: 'number' },
  cast: { worked: 'boolean' },
  played: {},
  upgraded: { fighter: 'number' },
  fell: { harm: ['attack', 'spell', 'card', 'lethal', 'backlash'], by: 'number', gait, last: 'boolean' },
  scored: { n: 'number' },
  glory: { n: 'number' },
} satisfies DeedEvents<ArenaEvent, Notes>;

export const deeds: DeedKit<State, Arena> = {
  events,
  notes(content, log, { fighters }) {
    const worth = new Map(allCards(content).map((card) => [card.id, card.type === 'objective' ? card.glory : 0]));
    const onField = new Set<FighterId>();
    const latest: Pick<Notes, 'harm' | 'gait'> & { attack?: { fighter: FighterId; target: FighterId } } = {};
    return log.map((event): Notes | undefined => {
      if (event.type === 'scored') return { n: worth.get(event.card) };
      if (event.type === 'activation') latest.attack = undefined;
      if (!('fighter' in event)) return undefined;
      const { seat } = at(fighters, event.fighter);
      if (event.type === 'placed' || event.type === 'recalled') onField.add(event.fighter);
      if (event.type === 'attacked') latest.attack = event;
      if (event.type === 'moved') latest.gait = event.gait;
      if (event.type === 'hurt') latest.harm = event.harm;
      if (event.type !== 'fell') return { seat };
      onField.delete(event.fighter);
      const { harm, attack } = latest;
      return {
        seat,
        harm,
        by: attack?.target === event.fighter && (harm === 'attack' || harm === 'spell') ? attack.fighter : undefined,
        gait: harm === 'lethal' ? latest.gait : undefined,
        last: [...onField].every((other) => at(fighters, other).seat !== seat),
      };
    });
  },
};
