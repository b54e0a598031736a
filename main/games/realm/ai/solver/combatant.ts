import { sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { isForFights, opens } from '#shared/games/realm/abilities.ts';
import type { AbilityRef } from '#shared/games/realm/actions.ts';
import { isConstant, uses } from '#shared/games/realm/combat-effects.ts';
import type { Modelled, Primitive } from '#shared/games/realm/combat-primitives.ts';
import { DAMAGE_SYMBOLS, DIE_FACES } from '#shared/games/realm/constants.ts';
import { attackModifiers } from '../../rules/combat/damage.ts';
import { canHappen } from '../../rules/combat/effects.ts';
import type { TokenSet } from '../../rules/combat/pool.ts';
import { fighterOn, fightOf, healthOn, heroOf, heroOn, sideAbilities, sidePerk } from '../../rules/combat/sides.ts';
import { poolOn } from '../../rules/combat/tokens.ts';
import { shows } from '../../rules/dice.ts';
import { cellOf } from '../../rules/hero.ts';
import type { Printed } from '../../rules/loadout.ts';
import type { Position } from '../../rules/play.ts';
import { exploreDice } from '../../rules/quests.ts';
import type { Hero, Side } from '../../rules/state.ts';
import { testSize } from '../../rules/tests.ts';
import { abilityPrimitives } from '../primitives.ts';

/** A primitive, once all that lies outside the fight is known. A roll is `tries` independent chances, with no exertion. */
export type Operation =
  | Exclude<Modelled, { op: 'damage' | 'rollDamage' }>
  | { op: 'damage'; n: number; pierce: boolean; attack?: boolean }
  | { op: 'rollDamage'; tries: number; chance: number };

/** An ability that is a combat action. */
export interface ActionAbility {
  printed: Printed;
  surges: number;
  onceAFight: boolean;
  operations: Operation[];
  /** What using it costs beyond this fight, less what it gains there. Winning is worth 1 and losing -1. */
  price: number;
}

/** What a side brings to a fight. All of it is public. */
export interface Combatant {
  side: Side;
  health: number;
  tokens: TokenSet;
  abilities: ActionAbility[];
  /** What happens as each combat round begins. */
  openings: Operation[];
  /** For each damage symbol. */
  attacks: ReturnType<typeof attackModifiers>[];
  /** Added to its gold faces. */
  initiative: number;
  isHero: boolean;
  /** The worth of a point of health once the fight is won. */
  healthWorth: number;
}

/** The worth of a gold or a skill card beyond the fight, of an asset that is discarded, and of a point of health. */
const GOLD = 0.03;
const ASSET = 0.12;
const HEALTH = 0.012;
/** Little matters beyond a fight with the villain. */
const AT_THE_END = 0.25;
/** Each has a bit in a mask. */
const MOST_ABILITIES = 24;

/** The chance that a die shows the terrain under the hero. */
export const terrainChance = (position: Position, hero: Hero): number =>
  DIE_FACES.filter((face) => shows(face, cellOf(position, hero).terrain)).length / DIE_FACES.length;

export function operationsOf(position: Position, side: Side, primitives: Primitive[]): Operation[] {
  return primitives.flatMap((primitive): Operation | Operation[] => {
    if (primitive.op === 'resource' || !canHappen(position, side, primitive)) return [];
    const modelled = primitive.op === 'borrow' ? primitive.searchedAs : primitive;
    if (modelled.op !== 'rollDamage') return modelled;
    const hero = heroOf(position, side);
    return modelled.test
      ? { op: 'rollDamage', tries: testSize(position, hero, modelled.test), chance: position.world.successRate }
      : { op: 'rollDamage', tries: exploreDice(position, hero), chance: terrainChance(position, hero) };
  });
}

export const abilityOperations = (position: Position, side: Side, ability: AbilityRef): Operation[] =>
  operationsOf(position, side, abilityPrimitives(position, side, ability));

const goldGained = (position: Position, side: Side, primitives: Primitive[]) =>
  sum(primitives, (each) => (each.op === 'resource' && canHappen(position, side, each) ? each.searchedAsGold : 0));

function actionAbility(position: Position, side: Side, printed: Printed, stake: number): ActionAbility[] {
  const { does } = printed;
  if (does.when !== 'surge' && does.when !== 'combat') return [];
  const primitives = abilityPrimitives(position, side, printed);
  const operations = operationsOf(position, side, primitives);
  let price = -GOLD * goldGained(position, side, primitives);
  if (does.when === 'surge') return [{ printed, surges: does.surges, onceAFight: false, operations, price: price * stake }];
  if (does.cost?.pay === 'damage') operations.unshift({ op: 'health', of: 'own', n: -does.cost.n });
  else price += GOLD * (does.cost?.n ?? 0);
  if (does.discard) price += ASSET;
  return [{ printed, surges: 0, onceAFight: does.once === 'fight', operations, price: price * stake }];
}

/** The model takes every combat round to come to be like the next. */
const isAhead = (position: Position, { does }: Printed) => does.when === 'eachRound' && opens(does, fightOf(position).round + 1);

export function combatantOf(position: Position, side: Side): Combatant {
  const stake = position.world.card(fighterOn(position, 1).card).type === 'villain' ? AT_THE_END : 1;
  const abilities = sideAbilities(position, side);
  const isHero = heroOn(position, side) !== undefined;
  return {
    side,
    health: healthOn(position, side),
    tokens: poolOn(position, side).set,
    abilities: abilities.flatMap((printed) => actionAbility(position, side, printed, stake)).slice(0, MOST_ABILITIES),
    openings: abilities.flatMap((printed) => (isAhead(position, printed) ? abilityOperations(position, side, printed) : [])),
    attacks: DAMAGE_SYMBOLS.map((symbol) => attackModifiers(position, side, symbol)),
    initiative: sidePerk(position, side, 'initiative'),
    isHero,
    // An enemy's wounds count for little, but enough that a hero who must lose still strikes.
    healthWorth: isHero ? HEALTH * stake : HEALTH / 10,
  };
}

const varying = new WeakMap<Printed, boolean>();

/** Whether an ability's operations can differ from one position to another. */
function varies(printed: Printed): boolean {
  const { does } = printed;
  const work = () =>
    isForFights(does) && (!does.effects.every(isConstant) || uses(does.effects, 'rollDamage') || uses(does.effects, 'borrow'));
  return varying.get(printed) ?? remember(varying, printed, work());
}

/** All that `combatantOf` reads, which is quicker to list than to work out. */
export function combatantKey(position: Position, side: Side): string {
  const { card, tokens } = fighterOn(position, side);
  let key = `${card} ${healthOn(position, side)} ${sidePerk(position, side, 'initiative')}`;
  for (const { token } of tokens) key += ` ${token}`;
  for (const symbol of DAMAGE_SYMBOLS) {
    const { bonus, pierce } = attackModifiers(position, side, symbol);
    key += ` ${bonus}${pierce ? '!' : ''}`;
  }
  for (const printed of sideAbilities(position, side)) {
    key += ` ${printed.key}${isAhead(position, printed) ? '+' : ''}`;
    if (!varies(printed)) continue;
    const primitives = abilityPrimitives(position, side, printed);
    key += JSON.stringify([operationsOf(position, side, primitives), goldGained(position, side, primitives)]);
  }
  return key;
}
