// D43, D44. What an adventure brings the party.
import { sum } from '#main/engine/list.ts';
import { dearestFirst, goldOf, packOf } from '#shared/games/dungeon/campaign.ts';
import type { Earning } from '#shared/games/dungeon/graph.ts';
import type { Reward } from '#shared/games/dungeon/growth.ts';
import type { DungeonParty } from './belongings.ts';
import type { State } from './state.ts';

/** With fewer, or by conceding, a party could earn without fighting. */
const KILLS_FOR_CONSOLATION = 2;

/** The purse is as it was when the adventure began. */
export function rewardsOf({ content: { growth }, carried }: DungeonParty, state: State, ending: string): Earning[] {
  const reward = (reason: Reward, card?: string): Earning[] => {
    if (!growth) return [];
    const { renown, gold } = growth.rewards[reason];
    return [{ do: 'reward', for: reason, renown, gold: gold * state.heroes.length, ...(card && { card }) }];
  };
  const spoils = (gold: number): Earning[] => (gold === 0 ? [] : [{ do: 'reward', for: 'spoils', renown: 0, gold }]);
  const found = state.gold - goldOf(carried);
  if (ending === 'won')
    return [
      ...reward('win'),
      ...(state.vanquished ?? []).flatMap((card) => reward('villain', card)),
      ...(state.sideGoal ? reward('sideGoal') : []),
      ...spoils(found),
    ];
  const fought = ending !== 'conceded' && sum(state.heroes, ({ tally }) => tally.kills) >= KILLS_FOR_CONSOLATION;
  return growth && fought ? [...reward('loss'), ...spoils(Math.max(0, Math.floor(found / 2)))] : [];
}

/** A hero who comes back with too many items keeps the dearest. */
export const overflowOf = ({ content, carried }: DungeonParty): Earning[] =>
  carried.options.party.flatMap(({ items = [] }) =>
    dearestFirst(content, items)
      .slice(packOf(content))
      .map((card) => ({ do: 'stash', card }) as const),
  );
