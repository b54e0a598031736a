// What an item is worth to hold. A position tells little of a card that serves in all of them, so this goes by its price.
import { highest, sum } from '#main/engine/list.ts';
import { isPassive, type Passive } from '#shared/cards/effects.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { type Attack, type CardOf, isAtWill } from '#shared/games/dungeon/cards.ts';
import type { Ability } from '#shared/games/dungeon/language.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import type { Traits } from '../rules/traits.ts';
import { mentions } from './mentions.ts';

const GOLD_FOR_HP = 400;
/** The shares of its worth that a part of an item keeps in hands that suit it ill, and not quite. */
const ILL = 0.25;
const FAIR = 0.7;

const atWillAttacks = (held: Traits[]): Attack[] =>
  held.flatMap(({ card, use }) => (use?.as === 'attack' && isAtWill(card) ? use : []));

const shoots = (held: Traits[]): boolean => atWillAttacks(held).some(({ reach }) => reach !== 'adjacent');

/** D18. The share of a bonus that the hero's best does not already give. */
function unbeaten({ stat, n, who }: Passive, held: Traits[]): number {
  if (who || (stat !== 'attack' && stat !== 'defence')) return 1;
  const most = typeof n === 'number' ? n : (n.most ?? 3);
  return Math.max(
    0,
    1 -
      Math.max(
        0,
        highest(held, ({ gives }) => gives[stat]),
      ) /
        most,
  );
}

function abilityFit({ state }: Position, ability: Ability, held: Traits[]): number {
  const forOthers = mentions(ability, 'accompanied') || (ability.who && filterOf(ability.who).except === 'self');
  if (forOthers && state.heroes.length === 1) return 0;
  if (isPassive(ability)) return ability.stat === 'ranged' && !shoots(held) ? ILL : unbeaten(ability, held);
  return (ability.when === 'struck' || ability.when === 'dodged') && shoots(held) ? FAIR : 1;
}

/** A hero makes one attack a turn, so a weapon counts for what the others cannot do. */
function weaponFit(weapon: Attack, held: Traits[]): number {
  const range = ({ reach }: Attack) => (reach === 'adjacent' ? -1 : reach);
  const covers = (other: Attack) =>
    range(other) >= range(weapon) && other.damage >= weapon.damage && (other.area || !weapon.area);
  if (!weapon.hit?.length && atWillAttacks(held).some(covers)) return ILL;
  return held.some(({ card }) => card.type === 'item' && isAtWill(card)) ? FAIR : 1;
}

const isPenalty = (ability: Ability): boolean =>
  isPassive(ability) && !ability.who && typeof ability.n === 'number' && ability.n < 0;

/** In HP: to a hero or, with none, to one whom it suits. */
export function itemWorth(position: Position, { id, price, abilities = [], use, atWill }: CardOf<'item'>, hero?: Hero): number {
  if (!hero) return price / GOLD_FOR_HP;
  const held = hero.cards.filter((card) => card !== id).map(position.world.traits);
  const fits = abilities.filter((ability) => !isPenalty(ability)).map((ability) => abilityFit(position, ability, held));
  if (use) fits.push(atWill && use.as === 'attack' ? weaponFit(use, held) : 1);
  return (price * sum(fits, (fit) => fit)) / (GOLD_FOR_HP * Math.max(1, fits.length));
}
