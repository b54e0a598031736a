// R62, R63
import { must, remove } from '#main/engine/list.ts';
import type { Stake } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { boonOf } from '#shared/games/realm/scenario.ts';
import { distance } from '#shared/hex.ts';
import { gainPrize } from './assets.ts';
import { cellOf, gain } from './hero.ts';
import { actOf, type Offering, type Play, type Position, tell } from './play.ts';
import type { Hero } from './state.ts';

export const rivalryOf = ({ world }: Position) => must(world.content.rivalry, 'rivalry');

export const holderOf = ({ state }: Position, quest: CardId): Hero | undefined =>
  state.heroes.find(({ quests }) => quests.includes(quest));

const CONTESTED = 'contested';
export const justContested = (hero: Hero, quest: CardId): boolean => hero.contests === quest && hero.used.includes(CONTESTED);

/** The quest goes to the hero with its purse, and nobody contests it any more. */
export function takeQuest(position: Position, hero: Hero, quest: CardId): void {
  const holder = holderOf(position, quest);
  for (const each of position.state.heroes) if (each.contests === quest) each.contests = null;
  if (!holder || holder === hero) return;
  const purse = holder.purses[quest];
  remove(holder.quests, quest);
  delete holder.purses[quest];
  hero.quests.push(quest);
  if (purse) hero.purses[quest] = purse;
}

/** What the hero may challenge the rival for, once they are near enough. */
export function stakesBetween(position: Position, hero: Hero, rival: Hero): Stake[] {
  const { world } = position;
  const act = actOf(position);
  if (rival.defeated || hero.duels.some(([seat, when]) => seat === rival.seat && when === act)) return [];
  const boon = boonOf(world.scenario);
  const cards = [
    ...rival.quests.filter((quest) => quest === hero.contests && !justContested(hero, quest)),
    ...hero.quests.filter((quest) => quest === rival.contests),
    ...rival.assets.filter((card) => world.the('asset', card).kind === 'title'),
  ];
  return [...cards.map((card) => ({ card })), ...(rival[boon] > hero[boon] ? [{ boon }] : [])];
}

/** The heroes on the map whose quests the hero may contest, and whom it may challenge. */
export const rivalsOf = ({ world, state }: Position, hero: Hero): Hero[] =>
  world.content.rivalry && !world.options.together
    ? state.heroes.filter(({ seat, hex }) => seat !== hero.seat && hex !== null)
    : [];

export function offerRivalry(position: Position, hero: Hero, offer: Offering): void {
  for (const rival of rivalsOf(position, hero)) {
    const { price, reach } = rivalryOf(position);
    const refusal = hero.used.includes(CONTESTED) ? 'alreadyContesting' : hero.gold < price ? 'gold' : undefined;
    for (const card of rival.quests) if (card !== hero.contests) offer({ type: 'contest', card }, refusal);
    if (distance(cellOf(position, hero).at, cellOf(position, rival).at) > reach) continue;
    for (const stake of stakesBetween(position, hero, rival)) offer({ type: 'challenge', rival: rival.seat, stake });
  }
}

const hand = (play: Play, from: Hero, to: Hero, what: Parameters<typeof gain>[2], n: number) =>
  gain(play, to, what, -gain(play, from, what, -n));

export function contest(play: Play, hero: Hero, card: CardId): void {
  const holder = must(holderOf(play, card), 'holder');
  hero.contests = card;
  hero.used.push(CONTESTED);
  tell(play, hero, { type: 'contested', card, rival: holder.seat });
  hand(play, hero, holder, 'gold', rivalryOf(play).price);
}

/** A challenge for a stake has ended. */
export function settleStake(play: Play, stake: Stake, challenger: Hero, rival: Hero, won: boolean): void {
  const [winner, loser] = won ? [challenger, rival] : [rival, challenger];
  if (!won) hand(play, loser, winner, 'gold', rivalryOf(play).forfeit);
  if ('boon' in stake) {
    if (won) hand(play, loser, winner, stake.boon, 1);
  } else if (holderOf(play, stake.card)) {
    takeQuest(play, winner, stake.card);
    tell(play, winner, { type: 'tookQuest', card: stake.card, rival: loser.seat });
  } else if (won) gainPrize(play, winner, stake.card);
}
