// A second shape, a pack and flasks.
import { distinct, must } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { type Follower, rankIn } from '#shared/games/realm/callings.ts';
import type { Enemy } from '#shared/games/realm/cards.ts';
import type { CardId, Hex, Terrain } from '#shared/games/realm/constants.ts';
import { cellOf, followerToken } from './hero.ts';
import { type Play, type Position, tell, triggered } from './play.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';

export function changeShape(play: Play, hero: Hero): void {
  if (!play.world.the('hero', hero.id).shape) return;
  hero.changed = !hero.changed;
  tell(play, hero, { type: 'changedShape', changed: hero.changed });
}

/** Whether the hero's present shape forbids an action in its hex. */
export function shapeForbids(position: Position, hero: Hero, { type }: RealmAction): boolean {
  if (!hero.changed) return false;
  const deed = type === 'adventure' ? cellOf(position, hero).gem : type;
  return position.world.the('hero', hero.id).shape?.cannot.some((each) => each === deed) === true;
}

/** The pack as it would be with the enemy just beaten, or undefined if that would be no better. */
export function packWithBeaten({ world }: Position, { id, followers, beaten }: Hero): CardId[] | undefined {
  const { pack } = world.the('hero', id);
  if (!pack || !beaten) return undefined;
  const rankOf = (card: CardId) => rankIn(pack, world.the('enemy', card).health);
  const place = followers.findLastIndex((card) => rankOf(card) >= rankOf(beaten)) + 1;
  return rankOf(beaten) < 0 || place === pack.most ? undefined : followers.toSpliced(place, 0, beaten).slice(0, pack.most);
}

/** The steps of the abilities that wait for the hero to beat an enemy that would make its pack stronger. */
export function tameable(play: Play, hero: Hero, { id }: Enemy): Step[] {
  if (!play.world.the('hero', hero.id).pack) return [];
  hero.beaten = id;
  return packWithBeaten(play, hero) ? triggered(play, hero, 'tameable') : [];
}

/** What taming the enemy just beaten would bring, and whom it would cost. */
export function taming(position: Position, hero: Hero): (Follower & { leaves?: Follower }) | undefined {
  const { pack } = position.world.the('hero', hero.id);
  if (!pack || !hero.beaten || !packWithBeaten(position, hero)) return undefined;
  const follower = (card: CardId) => ({ card, token: followerToken(position.world, pack, card) });
  const weakest = hero.followers[pack.most - 1];
  return { ...follower(hero.beaten), ...(weakest && { leaves: follower(weakest) }) };
}

/** The weakest leaves. */
export function loseFollower(play: Play, hero: Hero): void {
  const card = hero.followers.pop();
  if (card) tell(play, hero, { type: 'lostFollower', card });
}

export function tame(play: Play, hero: Hero): void {
  const [pack, card] = [packWithBeaten(play, hero), hero.beaten];
  if (!pack) return;
  if (pack.length === hero.followers.length) loseFollower(play, hero);
  hero.followers = pack;
  hero.beaten = null;
  tell(play, hero, { type: 'tamed', card: must(card, 'beaten enemy') });
}

export const roomForFlasks = ({ world }: Position, { id, flasks }: Hero): number => (world.the('hero', id).flasks ?? 0) - flasks;

export function gainFlasks(play: Play, hero: Hero, wanted: number): void {
  const change = Math.min(wanted, roomForFlasks(play, hero));
  if (change === 0) return;
  hero.flasks += change;
  tell(play, hero, { type: 'flasks', change });
}

/** How many of the hero's skills and assets belong to a build. */
export function cardsOfBuild({ world }: Position, { skills, assets }: Hero, build: string): number {
  let count = 0;
  for (const id of skills) if (world.the('skill', id).build === build) count++;
  for (const id of assets) if (world.the('asset', id).build === build) count++;
  return count;
}

export const terrainsOn = ({ world }: Position, hexes: Hex[]): Terrain[] =>
  distinct(hexes.map((hex) => world.board.cell(hex).terrain));
