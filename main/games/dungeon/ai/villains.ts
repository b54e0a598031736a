// Which villains are worth a fight, and what shields them.
import { must, sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { HOUSE } from '#shared/game.ts';
import type { Effect } from '#shared/games/dungeon/language.ts';
import { meetsSideGoal } from '../rules/goal.ts';
import { isAwaited } from '../rules/in-play.ts';
import { adventureOf, chanceOf, foePiece, type Position, questOf } from '../rules/play.ts';
import { isPresent } from '../rules/space.ts';
import type { Foe } from '../rules/state.ts';
import { foeArmour, statOf } from '../rules/stats.ts';
import { ANSWERS, type FoeForm } from '../rules/traits.ts';
import { spoilsOf } from './gist.ts';
import { mentions } from './mentions.ts';
import { hasTask, isPursuer, isQuarry, isSideQuarry, tilesToCome } from './quarry.ts';

/** In HP: a campaign's reward for a slain villain, and any party's for a side goal. */
const CAMPAIGN_REWARD = 4;
export const SIDE_GOAL_WORTH = 3;
/** In HP: what a turn of fighting costs, and what a villain that is left alive costs in each later one. */
const TURN_COST = 2;
const HOUNDING = 0.6;
/** The share of the HP that it can spare which a party will stake on a fight. */
const DARING = 0.6;
const USUAL_BONUS = 7;
/** The turns that it takes to walk out, or to hold a place. */
const LAST_STRETCH = 5;

export const isVillain = ({ world }: Position, foe: Foe): boolean => world.traits(foe.card).type === 'villain';

/** How much of a hit gets past what prevents damage to a foe. */
export const damageTo = (position: Position, foe: Foe, damage: number): number =>
  isAwaited(position, ANSWERS.instead)
    ? position.world.abilities.left(position, 'damage', { seat: HOUSE, target: foePiece(foe.id) }, damage)
    : damage;

const spoils = new WeakMap<FoeForm, number>();

/** What its own `slain` abilities give, in the phase in which it will die. A form belongs to one game, and so to one size of party. */
function spoilsFrom(position: Position, foe: Foe): number {
  const form = must(position.world.traits(foe.card).forms.at(-1), 'form');
  const worth = ({ ability }: FoeForm['abilities']['answers'][number]) =>
    ability.when === 'slain' && !ability.who ? spoilsOf(ability.effects as Effect[], position.state.heroes.length) : 0;
  return spoils.get(form) ?? remember(spoils, form, sum(form.abilities.answers, worth));
}

/** All that the party gains by a villain's end. */
export const rewardFor = (position: Position, foe: Foe): number =>
  spoilsFrom(position, foe) +
  (position.world.options.purse ? CAMPAIGN_REWARD : 0) +
  (isSideQuarry(position, foe) ? SIDE_GOAL_WORTH : 0);

function turnsToSlay(position: Position, foe: Foe): number {
  const heroes = position.state.heroes.filter(isPresent);
  const armour = foeArmour(position, foe);
  let [pace, burst] = [0, 0];
  for (const hero of heroes) {
    const chance = chanceOf(USUAL_BONUS + statOf(position, hero, 'attack'), armour);
    pace += (Math.max(0.3, chance) * Math.max(1, 1 + statOf(position, hero, 'damage'))) / heroes.length;
    for (const { card, attack } of position.world.kit(hero).deeds)
      if (attack && !hero.spent.includes(card))
        burst += chance * Math.max(0, attack.damage - 1) + (1 - chance) * (attack.miss ?? 0);
  }
  return Math.max(foe.hp - burst, foe.hp / 3) / pace;
}

/** Whether a villain that the goal does not name is worth slaying: for its reward and for peace, by a party that can afford it. */
export function isPrize(position: Position, foe: Foe): boolean {
  if (!isVillain(position, foe) || isQuarry(position, foe)) return false;
  const { state } = position;
  const rest = tilesToCome(position) + (adventureOf(position).exit !== undefined || hasTask(position, 'hold') ? LAST_STRETCH : 0);
  const turns = turnsToSlay(position, foe);
  if (state.turns + turns + rest > (questOf(position).clock ?? Infinity)) return false;
  const reward = rewardFor(position, foe);
  const spare = sum(state.heroes, (hero) => (isPresent(hero) ? hero.hp - 2 : 0)) + 4 * state.surges - rest;
  const stake = reward > 0 && !isPursuer(position, foe.card) ? DARING * Math.max(0, spare) : 0;
  return TURN_COST * turns < reward + HOUNDING * rest + stake;
}

/** Whether the party means to slay this villain. */
export const isTakenOn = (position: Position, foe: Foe): boolean =>
  isVillain(position, foe) && (isQuarry(position, foe) || isPrize(position, foe));

/** Whether an ordinary attack on it is as good as wasted. */
export const isWarded = (position: Position, foe: Foe): boolean =>
  damageTo(position, foe, 1) === 0 || chanceOf(USUAL_BONUS, foeArmour(position, foe)) < 0.45;

/** The villain that the party means to slay and that this fixture helps, by the card of either. */
export function shieldedBy(position: Position, fixture: Foe): Foe | undefined {
  const { world, state } = position;
  const card = world.card(fixture.card);
  if (card.type !== 'fixture') return undefined;
  return state.foes.find(
    (foe) =>
      isVillain(position, foe) &&
      (mentions(card, 'villains', 'monsters', foe.card) || mentions(world.card(foe.card), 'fixtures', card.id)) &&
      isTakenOn(position, foe),
  );
}

/** D42. Whether the side goal holds, and would not without this foe. It is taken off the board for a moment, since cards read the position. */
export function isToBeSpared(position: Position, foe: Foe): boolean {
  if (!meetsSideGoal(position)) return false;
  const { state } = position;
  const { foes } = state;
  state.foes = foes.filter((each) => each !== foe);
  const met = meetsSideGoal(position);
  state.foes = foes;
  return !met;
}
