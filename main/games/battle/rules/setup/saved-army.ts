import messages from '#assets/locales/en/battle.json' with { type: 'json' };
import type { ListKit } from '#main/engine/game.ts';
import { distinct, must } from '#main/engine/list.ts';
import type { FaultData } from '#shared/fault.ts';
import { musterActions, musterFaults, type SavedArmy, savedArmySchema } from '#shared/games/battle/army.ts';
import { GRAVEYARD } from '#shared/games/battle/constants.ts';
import type { BattleContent, Faction } from '#shared/games/battle/content.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { DONE } from '../play.ts';
import type { State } from '../state.ts';
import { swappable } from './muster.ts';

/** B5: names a deck that the faction lacks, and gives the index of each swap that cannot be made. */
function loreFaults(faction: Faction, { deck, swaps }: SavedArmy): FaultData[] {
  const known = faction.decks.some(({ id }) => id === deck);
  const faults: FaultData[] = known ? [] : [{ code: 'loreDeck', values: { deck } }];
  const cards = faction.lore.map(({ id }) => id);
  const made: SavedArmy['swaps'] = [];
  for (const [index, swap] of swaps.entries()) {
    const { outs, ins } = known ? swappable(faction, deck, made) : { outs: cards, ins: cards };
    if (swap.out !== swap.in && outs.includes(swap.out) && ins.includes(swap.in)) made.push(swap);
    else faults.push({ code: 'loreDeck', values: { swap: index } });
  }
  return faults;
}

/** Each part that the game lacks has a fault of its own, so that the player can take it out. */
function savedArmyFaults({ factions }: BattleContent, saved: SavedArmy): FaultData[] {
  const faction = factions.find(({ id }) => id === saved.faction);
  if (!faction) return [{ code: 'unknownFaction', values: { faction: saved.faction } }];
  const missing = distinct(saved.army).filter((unit) => unit !== GRAVEYARD && !faction.units.some(({ id }) => id === unit));
  return [
    ...musterFaults(faction, saved.army).flatMap((fault) =>
      fault.code === 'unknownUnit' ? missing.map((unit) => ({ ...fault, values: { unit } })) : fault,
    ),
    ...loreFaults(faction, saved),
  ];
}

export const savedArmies: ListKit<State, Battle, SavedArmy> = {
  schema: savedArmySchema,
  faults: savedArmyFaults,
  faultMessages: messages.saved.fault,
  seat: ({ factions: [south, north], ...options }, seat, { faction }) => ({
    ...options,
    factions: seat === 0 ? [faction, north] : [south, faction],
  }),
  build: ({ sides }, { seat, prompt }, saved) =>
    prompt.ask === 'muster' ? [...musterActions(must(sides[seat]?.plan, 'plan'), saved), DONE] : undefined,
};
