import { type Carried, carriedSchema } from '../../../shared/games/dungeon/campaign';
import type { DungeonContent, Member } from '../../../shared/games/dungeon/content';
import type { Dungeon } from '../../../shared/games/dungeon/terms';
import type { CampaignKit } from '../../engine/campaign';
import type { Hero, State } from './state';

function member({ powers, treasure }: DungeonContent, { id, level, cards }: Hero): Member {
  const among = (all: { id: string }[]) => cards.slice(1).filter((card) => all.some((each) => each.id === card));
  return { hero: id, level, powers: among(powers), items: among(treasure) };
}

export const campaigns: CampaignKit<State, Dungeon, Carried> = {
  schema: carriedSchema,
  chapters: (content, id) => content.campaigns.find((campaign) => campaign.id === id)?.adventures,
  begin: (_, options) => ({ options: { ...options, purse: { gold: 0, shop: false } }, losses: 0 }),
  options: (_, { options }, adventure) => ({ ...options, adventure }),

  fold(content, { options, losses }, { heroes, gold }, { ending }) {
    if (ending === 'won') {
      const party = heroes.map((hero) => member(content, hero));
      return { carried: { options: { ...options, party, purse: { gold, shop: true } }, losses }, verdict: 'onward' };
    }
    // D35. The same heroes try again, also where chance chose them.
    const party = options.party.map((each, seat) => ({ ...each, hero: heroes[seat]?.id }));
    const surges = options.harsh && losses === 0 ? Math.max(0, options.surges - 1) : options.surges;
    return {
      carried: { options: { ...options, party, surges }, losses: losses + 1 },
      verdict: options.harsh && losses > 0 ? 'lost' : 'again',
    };
  },
};
