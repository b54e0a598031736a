import { at, must } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import { counterKey } from '#shared/cards/play.ts';
import type { Ability } from '#shared/games/realm/abilities.ts';
import type { Cell } from '#shared/games/realm/board.ts';
import { type Pack, rankIn } from '#shared/games/realm/callings.ts';
import type { Boon, CardId, Hex, Stat } from '#shared/games/realm/constants.ts';
import { MOST_SPEED } from '#shared/games/realm/constants.ts';
import type { PerkName } from '#shared/games/realm/language.ts';
import type { Printed } from './loadout.ts';
import { type Play, type Position, tell } from './play.ts';
import type { Hero, State } from './state.ts';

export const hexOf = (hero: Hero): Hex => must(hero.hex, 'hex under the hero');
export const cellOf = ({ world }: Position, hero: Hero): Cell => world.board.cell(hexOf(hero));

/** The total that the hero's own card, skills and assets give, with auras and boosts. */
export function perk(position: Position, hero: Hero, name: PerkName): number {
  const { abilities } = position.world;
  const { perks, varying } = position.world.loadout(hero);
  let total = (perks.get(name) ?? 0) + abilities.lent(position, hero, name);
  for (const card of varying) total += abilities.variable(position, card, hero.seat, hero.seat, name);
  return total;
}

/** The part of it that depends on the loadout alone. */
export const constantPerk = ({ world }: Position, hero: Hero, name: PerkName): number => world.loadout(hero).perks.get(name) ?? 0;

export const trophyCount = ({ trophies: { combat, exploration, social } }: Hero): number =>
  combat.length + exploration.length + social.length;

export function stat(position: Position, hero: Hero, name: Stat): number {
  const total = perk(position, hero, name);
  return name === 'speed' ? clamp(total, 1, MOST_SPEED) : Math.max(name === 'health' ? 1 : 0, total);
}

/** The hero as it would be without one of its skills or assets. */
export const without = (hero: Hero, card: CardId): Hero => ({
  ...hero,
  skills: hero.skills.filter((each) => each !== card),
  assets: hero.assets.filter((each) => each !== card),
});

export function abilitiesOf({ world }: Position, hero: Hero): Printed[] {
  let { abilities } = world.loadout(hero);
  for (const card of hero.kept) abilities = abilities.concat(world.traits(card).abilities);
  return abilities;
}

/** An ability that must be of one of these kinds. */
export function abilityAt<When extends Ability['when']>({ world }: Position, card: string, index: number, ...kinds: When[]) {
  const printed = world
    .traits(card)
    .abilities.find(({ ability, does }) => ability === index && kinds.includes(does.when as When));
  return must(printed, 'such ability') as Printed<Ability & { when: When }>;
}

/** A side's pool holds no more. */
const MOST_TOKENS = 12;

/** R29 */
export function tokensOf({ world }: Position, hero: Hero): string[] {
  const { tokens: own, shape, pack } = world.the('hero', hero.id);
  const tokens = (hero.changed && shape ? shape.tokens : own).slice();
  for (const card of hero.assets) {
    const { token } = world.the('asset', card);
    if (token && !hero.stowed.includes(card)) tokens.push(token);
  }
  if (!pack) return tokens;
  for (const card of hero.followers) if (tokens.length < MOST_TOKENS) tokens.push(followerToken(world, pack, card));
  return tokens;
}

/** None of these falls below nothing. Returns the change that was made. */
export function gain(play: Play, hero: Hero, type: 'gold' | Boon, wanted: number): number {
  const change = Math.max(wanted, -hero[type]) || 0;
  if (change === 0) return 0;
  hero[type] += change;
  if (type === 'gold' && change > 0) hero.tally.gold += change;
  tell(play, hero, { type, change });
  return change;
}

/** R39: damage never exceeds health, and defeats the hero when it reaches it. */
export function weighDamage(play: Play, hero: Hero): void {
  const health = stat(play, hero, 'health');
  if (hero.damage < health) return;
  hero.damage = health;
  if (hero.defeated) return;
  hero.defeated = true;
  hero.tally.defeats++;
  tell(play, hero, { type: 'defeated' });
}

/** Damage that is no blow: a card's, or a cost. */
export function hurt(play: Play, hero: Hero, damage: number): void {
  const taken = Math.min(damage, stat(play, hero, 'health') - hero.damage);
  if (taken <= 0) return;
  hero.damage += taken;
  const fighter = play.state.fight?.sides.find(({ seat }) => seat === hero.seat);
  if (fighter) fighter.wounds += taken;
  tell(play, hero, { type: 'health', change: -taken });
  weighDamage(play, hero);
}

export function heal(play: Play, hero: Hero, amount: number): void {
  const change = Math.min(amount, hero.damage);
  if (change === 0) return;
  hero.damage -= change;
  hero.defeated = false;
  tell(play, hero, { type: 'health', change });
}

/** R21 */
export function delay(play: Play, hero: Hero): void {
  if (hero.delayed || perk(play, hero, 'steadfast')) return;
  hero.delayed = true;
  tell(play, hero, { type: 'delayed' });
}

/** The hero's own counter of that name. */
export const ownCount = ({ counters }: State, { seat }: Hero, counter: string): number =>
  counters[counterKey({ counter, own: true }, seat)] ?? 0;

export const followerToken = (world: Position['world'], pack: Pack, card: CardId): string =>
  at(pack.ranks, rankIn(pack, world.the('enemy', card).health)).token;
