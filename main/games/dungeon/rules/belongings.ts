// What the party owns between adventures, and the story's effects on it.
import type { Party } from '#main/engine/campaign/kit.ts';
import { at, best } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Random } from '#main/engine/random.ts';
import { type Carried, type DungeonCampaign, goldOf, itemsIn, itemsOf, priceOf } from '#shared/games/dungeon/campaign.ts';
import { type CardId, MOST_SURGES } from '#shared/games/dungeon/constants.ts';
import type { Member } from '#shared/games/dungeon/content.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { idsOf } from '#shared/id.ts';

export type DungeonParty = Party<Dungeon, DungeonCampaign>;

/** A party that owes more than it has pays what it has. */
export function addGold(carried: Carried, n: number): void {
  carried.options.purse = { shop: false, ...carried.options.purse, gold: Math.max(0, goldOf(carried) + n) };
}

export function addSurges({ options }: Carried, n: number): void {
  options.surges = clamp(options.surges + n, 0, MOST_SURGES);
}

function giveItem(member: Member, card: CardId): void {
  member.items = [...(member.items ?? []), card];
}

export function takeItem({ options }: Carried, card: CardId): void {
  for (const member of options.party) member.items &&= member.items.filter((each) => each !== card);
}

export const unownedItems = ({ content, carried }: DungeonParty): CardId[] =>
  idsOf(itemsIn(content)).filter((card) => !itemsOf(carried).includes(card));

export function buy({ content, carried }: DungeonParty, { card, seat }: { card: CardId; seat: number }): void {
  addGold(carried, -priceOf(content, card));
  giveItem(at(carried.options.party, seat), card);
}

/** It goes to the hero who has fewest. */
function findItem(party: DungeonParty, wanted: CardId | undefined, random: Random): void {
  const left = unownedItems(party);
  if (left.length === 0) return;
  const finder = best(party.carried.options.party, ({ items = [] }) => -items.length);
  giveItem(finder, wanted && left.includes(wanted) ? wanted : random.pick(left));
}

export function applyEffect(party: DungeonParty, effect: DungeonCampaign['verb'], random: Random): void {
  const { content, carried } = party;
  if (effect.do === 'gold') addGold(carried, effect.n * (effect.each ? carried.options.party.length : 1));
  else if (effect.do === 'renown') carried.renown = Math.max(0, carried.renown + effect.n);
  else if (effect.do === 'surges') addSurges(carried, effect.n);
  else if (effect.do === 'item') findItem(party, effect.card, random);
  else if (itemsOf(carried).length > 0)
    takeItem(
      carried,
      best(itemsOf(carried), (card) => priceOf(content, card)),
    );
}
