// What the party owns between adventures, and the story's effects on it.
import type { Party } from '#main/engine/campaign/kit.ts';
import { at, best } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Random } from '#main/engine/random.ts';
import {
  type Carried,
  type DungeonCampaign,
  dearestFirst,
  goldOf,
  hasRoom,
  itemsIn,
  itemsOf,
  priceOf,
  stashOf,
} from '#shared/games/dungeon/campaign.ts';
import { type CardId, MOST_SURGES } from '#shared/games/dungeon/constants.ts';
import type { Member } from '#shared/games/dungeon/content.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { idsOf } from '#shared/id.ts';

export type DungeonParty = Party<Dungeon, DungeonCampaign>;
type Verb = DungeonCampaign['verb'];

const purseOf = ({ options }: Carried) => (options.purse ??= { gold: 0, shop: false });

/** A party that owes more than it has pays what it has. */
export function addGold(carried: Carried, n: number): void {
  purseOf(carried).gold = Math.max(0, goldOf(carried) + n);
}

export function addSurges({ options }: Carried, n: number): void {
  options.surges = clamp(options.surges + n, 0, MOST_SURGES);
}

export function takeItem(carried: Carried, card: CardId): void {
  for (const member of carried.options.party) member.items &&= member.items.filter((each) => each !== card);
  purseOf(carried).stash &&= stashOf(carried).filter((each) => each !== card);
}

export function stashItem(carried: Carried, card: CardId): void {
  takeItem(carried, card);
  purseOf(carried).stash = [...stashOf(carried), card];
}

/** D44. What a hero has no room for goes to the stash. */
export function giveItem({ content, carried }: DungeonParty, member: Member, card: CardId): void {
  takeItem(carried, card);
  if (hasRoom(content, member)) member.items = [...(member.items ?? []), card];
  else stashItem(carried, card);
}

export const unownedItems = ({ content, carried }: DungeonParty): CardId[] =>
  idsOf(itemsIn(content)).filter((card) => !itemsOf(carried).includes(card));

export function buy(party: DungeonParty, { card, seat }: { card: CardId; seat: number }): void {
  addGold(party.carried, -priceOf(party.content, card));
  giveItem(party, at(party.carried.options.party, seat), card);
}

export function definiteEffect(party: DungeonParty, effect: Verb, random: Random): Verb | undefined {
  if (effect.do !== 'item' && effect.do !== 'loseItem') return effect;
  const among = effect.do === 'item' ? unownedItems(party) : dearestFirst(party.content, itemsOf(party.carried));
  if (effect.card && among.includes(effect.card)) return effect;
  if (among.length === 0 || (effect.card && effect.do === 'loseItem')) return undefined;
  return { ...effect, card: effect.do === 'item' ? random.pick(among) : at(among, 0) };
}

/** An item goes to the hero who has fewest. */
export function applyEffect(party: DungeonParty, effect: Verb): void {
  const { carried } = party;
  const members = carried.options.party;
  const addRenown = (n: number) => {
    carried.renown = Math.max(0, carried.renown + n);
  };
  if (effect.do === 'gold') addGold(carried, effect.n * (effect.each ? members.length : 1));
  else if (effect.do === 'renown') addRenown(effect.n);
  else if (effect.do === 'surges') addSurges(carried, effect.n);
  else if (effect.do === 'reward') {
    addGold(carried, effect.gold);
    addRenown(effect.renown);
  } else if (!effect.card) return;
  else if (effect.do === 'loseItem') takeItem(carried, effect.card);
  else if (effect.do === 'stash') stashItem(carried, effect.card);
  else
    giveItem(
      party,
      best(members, ({ items = [] }) => -items.length),
      effect.card,
    );
}
