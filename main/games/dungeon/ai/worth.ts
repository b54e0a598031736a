// Everything here is measured in HP of the party's.
import { cardWorths } from '#main/engine/cards/worth.ts';
import { sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { isPassive, type Passive } from '#shared/cards/effects.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { countersIn } from '#shared/cards/validate.ts';
import type { Card } from '#shared/games/dungeon/cards.ts';
import type { CardId, Condition, Stat } from '#shared/games/dungeon/constants.ts';
import type { Ability, Blow, Effect } from '#shared/games/dungeon/language.ts';
import { inReach } from '../rules/attacks.ts';
import { attacksLeft } from '../rules/hero-phase.ts';
import { actorIn, heroScope, isHero, type Piece } from '../rules/pieces.ts';
import { activeHero, adventureOf, chanceOf, type DungeonCards, type Position } from '../rules/play.ts';
import type { Present } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { armourClass, attackDamage, foeCard, foeHp, tacticsOf, woundsOf } from '../rules/stats.ts';
import { cards } from '../rules/vocabulary.ts';
import { shore, tilesAround } from '../rules/water.ts';
import { markWorth, pullWorth, pushWorth, stunWorth } from './control.ts';
import { itemWorth } from './items.ts';
import { leaning } from './leaning.ts';
import { isQuarry, isSideQuarry, isWanted } from './quarry.ts';
import { damageTo, isPrize, isTakenOn, isToBeSpared, isWarded, SIDE_GOAL_WORTH, shieldedBy } from './villains.ts';
import { waterWorth } from './water.ts';

const CONDITION_COST: Record<Condition, number> = { slowed: 0.4, immobilized: 0.7, dazed: 0.6, poisoned: 1.5 };
/** Of one point, for a hero, for good. */
const STAT_WORTH: Record<Stat, number> = {
  attack: 1,
  defence: 1,
  speed: 0.5,
  damage: 3,
  ranged: 0.6,
  finesse: 0.1,
  healing: 0.5,
  surge: 0.5,
};
const SURGE_WORTH = 4;
const MENDING_COST = 0.2;
const TOLL_COST = 2;
/** Of each HP of what the party means to slay or break, and of any other villain or fixture. */
const QUARRY_HP = 2.6;
const OTHER_HP = 0.7;

/** What damage costs: more when it fells the hero, and most when no surge is left. */
function damageCost({ state }: Position, hero: Hero, damage: number): number {
  if (hero.hp === 0) return 0;
  return damage < hero.hp ? damage * (hero.hp <= 3 ? 1.3 : 1) : hero.hp + (state.surges > 0 ? 1.5 : 10);
}

/** Of healing that lifts a hero who is down, or out of reach of the next blow. */
function rescueWorth({ state }: Position, { hp }: Hero, healed: number): number {
  if (hp === 0) return state.surges === 0 ? 20 : 0.5 * Math.min(healed, 3);
  return hp <= 2 && hp + healed > 2 && state.foes.length > 0 ? (state.surges === 0 ? 4 : 1.5) : 0;
}

export const woundCost = (position: Position, hero: Hero, { damage, condition }: Blow): number =>
  damageCost(position, hero, damage) + (condition && !hero.conditions.includes(condition) ? CONDITION_COST[condition] : 0);

/** Of each of a fixture's HP. One that would end the adventure waits until the villain that is worth slaying is dead. */
function fixtureWorth(position: Position, fixture: Foe): number {
  const villain = shieldedBy(position, fixture);
  if (villain && isWarded(position, villain)) return 1.2 * QUARRY_HP;
  if (isQuarry(position, fixture)) return position.state.foes.some((foe) => isPrize(position, foe)) ? OTHER_HP : QUARRY_HP;
  // The longer the fight has yet to go, and the sooner the fixture breaks, the more it saves.
  const saving = villain ? (QUARRY_HP * 0.4 * villain.hp) / fixture.hp : 0;
  const side =
    (SIDE_GOAL_WORTH * (Number(isSideQuarry(position, fixture)) - 2 * Number(isToBeSpared(position, fixture)))) / fixture.hp;
  return Math.min(1.2 * QUARRY_HP, OTHER_HP + saving + side);
}

/** What it is worth to be rid of a foe. */
function menace(position: Position, foe: Foe): number {
  const card = foeCard(position, foe);
  if (card.type === 'fixture') return card.hp * fixtureWorth(position, foe);
  if (card.type === 'villain') return foeHp(position, card.id) * (isTakenOn(position, foe) ? QUARRY_HP : OTHER_HP);
  const first = tacticsOf(position, foe)[0];
  const bite = first && 'blow' in first ? first.blow.damage + (first.blow.condition ? 0.4 : 0) : 1;
  let twins = 0;
  for (const other of position.state.foes) if (other.card === foe.card) twins++;
  return 1.2 + 0.3 * card.experience + 0.6 * bite * twins + (isWanted(position, foe) || isSideQuarry(position, foe) ? 0.5 : 0);
}

/** A kill is worth more than its share of the HP, which is what focuses the party's attacks. */
export function damageWorth(position: Position, foe: Foe, dealt: number): number {
  // A ward may wear out, so a hit on it is still better than none.
  const damage = Math.max(0.1 * dealt, damageTo(position, foe, dealt));
  const whole = menace(position, foe);
  const hp = foeHp(position, foe.card);
  return damage >= foe.hp ? whole * (0.25 + (0.75 * foe.hp) / hp) : (whole * 0.85 * damage) / hp;
}

const harmWorth = (position: Position, piece: Piece, n: number): number =>
  isHero(piece) ? -damageCost(position, piece, n) : damageWorth(position, piece, n);

/** Of more damage for a hero's hits in this turn: what its next attack would gain, against the best foe in reach. */
function sharpenedWorth(position: Position, hero: Hero, n: number): number {
  const { world, state } = position;
  if (hero.square === null || state.turn.seat !== hero.seat || attacksLeft(position, hero) === 0) return 0;
  let most = 0;
  for (const { card, attack } of world.kit(hero).deeds) {
    if (!attack || hero.spent.includes(card)) continue;
    const damage = attackDamage(position, hero, attack);
    for (const foe of state.foes)
      if (inReach(position, attack, hero.square, foe))
        most = Math.max(most, damageWorth(position, foe, damage + n) - damageWorth(position, foe, damage));
  }
  return 0.7 * most;
}

/** For a verb whose target can only be a hero. */
const ofHero =
  <Verb>(worth: (position: Position, hero: Hero, verb: Verb) => number) =>
  (position: Position, piece: Piece, verb: Verb): number =>
    worth(position, piece as Hero, verb);

export const cardWorth = cardWorths<DungeonCards, Position>(cards, {
  verbs: {
    damage: (position, piece, { n }) => harmWorth(position, piece, n),
    heal(position, piece, { n }) {
      const healed = Math.min(n, woundsOf(position, piece));
      if (!isHero(piece)) return -MENDING_COST * healed;
      return healed * (piece.hp <= 3 ? 1.3 : 0.8) + rescueWorth(position, piece, healed);
    },
    strike: ofHero((position, hero, { blow }) => {
      const chance = chanceOf(blow.bonus, armourClass(position, hero));
      return -chance * woundCost(position, hero, blow) - (1 - chance) * (blow.miss ?? 0);
    }),
    afflict: (_, __, { condition }) => -CONDITION_COST[condition],
    cure: ofHero((_, { conditions }) => sum(conditions, (condition) => CONDITION_COST[condition])),
    recharge: ofHero((_, { spent }) => (spent.length > 0 ? 2 : 0)),
    aim: (_, __, { n }) => 0.05 * n,
    // `phaseScorer` adds what the move, or the attack, would gain.
    shift: (_, __, { n }) => 0.05 * n,
    again: () => 0,
    flood: (position, piece, { near }) => waterWorth(position, true, tilesAround(position, piece, near)),
    drain: (position, piece, { near }) => waterWorth(position, false, tilesAround(position, piece, near)),
    flung: () => -0.5,
    tire: () => -1,
    loseItem: () => -1.5,
    treasure: () => 1.5,
    encounter: () => -1,
    ambush: () => -1.2,
    rouse: () => -0.4,
    push: (position, piece, _, scope) => pushWorth(position, piece as Foe, actorIn(position, scope)),
    pull: (position, piece, _, scope) => pullWorth(position, piece as Foe, actorIn(position, scope)),
    stun: (position, piece) => stunWorth(position, piece as Foe),
    mark: (position, _, __, scope) => markWorth(position, actorIn(position, scope)),
    snare: (position, piece) =>
      isHero(piece) ? (position.state.foes.length > 0 ? 0.7 : 0.3) : 0.85 * damageWorth(position, piece, 1),
    act: () => -0.4,
    banish: (position, piece) => (isHero(piece) ? 0 : 0.8 * damageWorth(position, piece, piece.hp)),
  },
  seatVerbs: {
    surge: () => SURGE_WORTH,
    experience: () => 0.6,
    loseExperience: () => -0.3,
    monster: () => -1.2,
    scout: () => 0,
    rise: (position) => waterWorth(position, true, shore(position)),
    ebb: (position) => waterWorth(position, false),
    place(position, { card }) {
      const { type } = position.world.traits(card);
      return type === 'furnishing' || type === 'burden' ? 1 : -0.7 * foeHp(position, card);
    },
    tell: () => 0,
  },
  costs: {
    hp: (position, n, scope) => damageCost(position, actorIn(position, scope), n),
    surge: (_, n) => SURGE_WORTH * n,
    experience: (_, n) => 0.45 * n,
    power: (_, n) => 1.8 * n,
    item: (_, n) => 2 * n,
  },
  modifier(position, piece, { stat, n }, until) {
    if (until === 'turnEnd' && stat === 'damage' && isHero(piece)) return sharpenedWorth(position, piece, n);
    // A foe with few HP will not have it for long.
    if (until === 'adventure' && !isHero(piece)) return -n * STAT_WORTH[stat] * Math.min(0.6, 0.07 * piece.hp);
    // `phaseScorer` adds what armour gains against the monsters that are about.
    const share = until === undefined || until === 'adventure' ? 1 : stat === 'defence' ? 0.05 : 0.3;
    return share * n * STAT_WORTH[stat] * (isHero(piece) ? 1 : -1);
  },
  // biome-ignore format: a table reads best filled
  times: {
    turn: 3, phaseEnd: 3, turnEnd: 3, explored: 2, found: 0.5, pickedUp: 0.2, hit: 2, slew: 1.5, struck: 2, down: 0.4, operated: 1, acts: 3, slain: 1.5,
    opened: 1, missed: 1.2, dodged: 2, snared: 2, damage: 2.5, afflict: 0.8,
  },
  prevented: {
    damage: { usual: 2, each: (position, piece) => -harmWorth(position, piece, 1) },
    afflict: { usual: 1, each: () => 0.8 },
  },
  chance: (_, { modifier = 0 }, need) => chanceOf(modifier, need),
  counter(position, counter, change) {
    const { win, lose = [], sideGoal } = adventureOf(position);
    const safety = sum(lose, (loss) => leaning(position, loss.if, counter, change, false));
    return (
      2 * Math.abs(change) * (leaning(position, win, counter, change) + safety + leaning(position, sideGoal, counter, change))
    );
  },
});

/** The monsters' wounds come and go within a turn, so healing them all counts the same whoever is wounded now. */
const mendsAll = (effect: Effect): boolean =>
  effect.do === 'each' && effect.of === 'monsters' && effect.effects.every((each) => each.do === 'heal');

/** Of a card's effects on a hero. `foe` is the one that it has hit. */
export function effectsWorth(position: Position, hero: Hero, card: CardId, effects: readonly Effect[] = [], foe?: Foe): number {
  if (effects.length === 0) return 0;
  const scope = heroScope(hero.seat, card, foe);
  return sum(effects, (effect) => (mendsAll(effect) ? -MENDING_COST : cardWorth.effects(position, [effect], scope)));
}

/** It lasts while the pieces come and go, so it is weighed by whom it could reach: an aura for some heroes counts for half. */
function passiveWorth(position: Position, hero: Hero, { who, stat, n, while: condition }: Passive, beaten = 0): number {
  const { who: group, ...limits } = filterOf(who ?? 'heroes');
  const reach = (group === 'heroes' ? 1 : -1) * (Object.keys(limits).length > 0 || condition ? 0.5 : 1);
  const change = typeof n === 'number' ? n : cards.amount(position, n, heroScope(hero.seat, hero.id)) || (n.times ?? 1);
  return reach * (beaten > 0 ? Math.max(0, change - beaten) : change) * STAT_WORTH[stat as Stat];
}

const answerWorth = (position: Position, { seat }: Hero, card: CardId, ability: Ability): number =>
  cardWorth.ability(position, ability, scopeOf(seat, card, seat, seat));

/** What an encounter would cost if it were not cancelled. */
export function encounterCost(position: Position, hero: Present, card: Card): number {
  if ('effects' in card)
    return -effectsWorth(position, hero, card.id, card.effects) * ('within' in card ? (card.moves || card.within ? 4 : 2) : 1);
  const abilities = ('abilities' in card && card.abilities) || [];
  const lasting = sum(abilities, (ability) => (isPassive(ability) ? passiveWorth(position, hero, ability) : 0));
  const tolls = sum(abilities, (ability) => (isPassive(ability) ? 0 : -Math.sign(answerWorth(position, hero, card.id, ability))));
  return card.type === 'environment' ? -1.2 * lasting + TOLL_COST * tolls : -0.4 * lasting + tolls;
}

/** What it is worth to hold a card: to a hero, or to anyone in the party. */
export function heldWorth(position: Position, card: CardId, hero?: Hero): number {
  const { world } = position;
  const held = world.the(card, 'power', 'item');
  if (held.type === 'item') return itemWorth(position, held, hero);
  const { use, abilities = [] } = held;
  const holder = hero ?? activeHero(position);
  // D18.
  const beaten = ({ stat, who }: Passive) =>
    !who && (stat === 'attack' || stat === 'defence')
      ? Math.max(0, ...(hero?.cards ?? []).map((each) => (each === card ? 0 : world.traits(each).gives[stat])))
      : 0;
  const lasting = sum(abilities, (ability) =>
    isPassive(ability)
      ? 2 * passiveWorth(position, holder, ability, beaten(ability))
      : answerWorth(position, holder, card, ability),
  );
  return lasting + (!use ? 0 : use.as === 'attack' ? use.damage + (use.area ? 0.5 : 0) : 1.6);
}

/** D41. */
export const furnishingWorth = (position: Position, hero: Hero, card: CardId): number =>
  effectsWorth(position, hero, card, position.world.the(card, 'furnishing').effects);

const counters = new WeakMap<Card, { id: string }[]>();

/** Whether using it changes a counter for which the goal still waits. */
export function servesGoal(position: Position, id: CardId): boolean {
  const card = position.world.card(id);
  const { win } = adventureOf(position);
  return (counters.get(card) ?? remember(counters, card, countersIn(card))).some(
    (counter) => leaning(position, win, counter.id, 1) > 0 || leaning(position, win, counter.id, -1) > 0,
  );
}
