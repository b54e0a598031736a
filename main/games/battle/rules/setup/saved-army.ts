import { distinct } from '#main/engine/list.ts';
import type { FaultData } from '#shared/fault.ts';
import { musterFaults, type SavedArmy } from '#shared/games/battle/army.ts';
import { GRAVEYARD } from '#shared/games/battle/constants.ts';
import type { BattleContent, Faction } from '#shared/games/battle/content.ts';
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
export function savedArmyFaults({ factions }: BattleContent, saved: SavedArmy): FaultData[] {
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
