import { sum } from '#main/engine/list.ts';
import type { Card } from '#shared/games/dungeon/cards.ts';
import { type CardId, type Condition, PERKS, type Perk } from '#shared/games/dungeon/constants.ts';
import type { Blow, Effect, Perks } from '#shared/games/dungeon/effects.ts';
import { affected, monstersWithin } from '../rules/aims.ts';
import { allFound, isQuarry } from '../rules/goal.ts';
import { chanceOf, type Position } from '../rules/play.ts';
import type { Present } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { armourClass, foeCard, maxHp, tacticsOf } from '../rules/stats.ts';

// Everything here is measured in HP of the party's.

const CONDITION_COST: Record<Condition, number> = { slowed: 0.4, immobilized: 0.7, dazed: 0.6, poisoned: 1.5 };
const PERK_WORTH: Record<Perk, number> = {
  attack: 1,
  defence: 1,
  speed: 0.5,
  damage: 3,
  ranged: 0.6,
  finesse: 0.1,
  healing: 0.5,
  surge: 0.5,
  shelter: 0.5,
  rally: 0.5,
  foeAttack: -1,
  foeDefence: -1,
};
/** The worth of effects that hardly depend on the position. */
const USUAL: Partial<Record<Effect['do'], number>> = {
  surge: 4,
  treasure: 1,
  experience: 0.6,
  push: 0.1,
  stun: 0.3,
  tire: -1,
  loseItem: -1.5,
  loseExperience: -0.3,
  encounter: -1,
  monster: -1.2,
  ambush: -1.2,
  rouse: -0.4,
  mend: -0.2,
  flung: -0.5,
};

const perksWorth = (perks: Perks): number => sum(PERKS, (name) => (perks[name] ?? 0) * PERK_WORTH[name]);

/** What damage costs: more when it fells the hero, and most when no surge is left. */
function damageCost({ state }: Position, hero: Hero, damage: number): number {
  if (hero.hp === 0) return 0;
  return damage < hero.hp ? damage * (hero.hp <= 3 ? 1.3 : 1) : hero.hp + (state.surges > 0 ? 1.5 : 10);
}

export const woundCost = (position: Position, hero: Hero, { damage, condition }: Blow): number =>
  damageCost(position, hero, damage) + (condition && !hero.conditions.includes(condition) ? CONDITION_COST[condition] : 0);

function effectWorth(position: Position, hero: Present, effect: Effect): number {
  switch (effect.do) {
    case 'heal': {
      const healed = Math.min(effect.n, maxHp(position, hero) - hero.hp);
      return healed * (hero.hp <= 3 ? 1.3 : 0.8) + (hero.hp === 0 && position.state.surges === 0 ? 20 : 0);
    }
    case 'hurt':
      return -damageCost(position, hero, effect.n);
    case 'struck': {
      const chance = chanceOf(effect.blow.bonus, armourClass(position, hero));
      return -chance * woundCost(position, hero, effect.blow) - (1 - chance) * (effect.blow.miss ?? 0);
    }
    case 'condition':
      return -CONDITION_COST[effect.condition];
    case 'cure':
      return sum(hero.conditions, (condition) => CONDITION_COST[condition]);
    case 'recharge':
      return hero.spent.length > 0 ? 2 : 0;
    case 'aim':
    case 'guard':
    case 'shift':
      return 0.05 * effect.n;
    case 'blast':
    case 'smite': {
      const worths = monstersWithin(position, hero, effect.do === 'blast' ? 0 : 1).map((foe) =>
        damageWorth(position, foe, effect.n),
      );
      return effect.do === 'blast' ? sum(worths, (worth) => worth) : Math.max(0, ...worths);
    }
    case 'each': {
      const worths = affected(position, hero, effect.who).map((each) => effectsWorth(position, each, effect.effects));
      return effect.who === 'one' ? Math.max(...worths) : sum(worths, (worth) => worth);
    }
    case 'roll': {
      const chance = chanceOf(0, effect.need);
      return chance * effectsWorth(position, hero, effect.pass) + (1 - chance) * effectsWorth(position, hero, effect.fail);
    }
    default:
      return USUAL[effect.do] ?? 0;
  }
}

export const effectsWorth = (position: Position, hero: Present, effects: readonly Effect[] = []): number =>
  sum(effects, (effect) => effectWorth(position, hero, effect));

/** What it costs to use up a card: little once the goal is in sight, or the party is near its end. */
export function reserve(position: Position, card: CardId): number {
  const used = position.world.the(card, 'power', 'item');
  if (used.type === 'power' && used.kind === 'atWill') return 0;
  const finale = allFound(position) && position.state.found > 0;
  return finale ? 0.4 : position.state.surges === 0 ? 0.8 : 1.6;
}

/** What it is worth to be rid of a foe. */
function menace(position: Position, foe: Foe): number {
  const card = foeCard(position, foe);
  const wanted = isQuarry(position, foe);
  if (card.type === 'fixture') return card.hp * 2.2;
  if (card.type === 'villain') return card.hp * (wanted ? 1.7 : 0.7);
  const first = tacticsOf(position, foe)[0];
  const bite = first && 'blow' in first ? first.blow.damage + (first.blow.condition ? 0.4 : 0) : 1;
  let twins = 0;
  for (const other of position.state.foes) if (other.card === foe.card) twins++;
  return 1.2 + 0.3 * card.experience + 0.6 * bite * twins + (wanted ? 0.5 : 0);
}

/** A kill is worth more than its share of the HP, which is what focuses the party's attacks. */
export function damageWorth(position: Position, foe: Foe, damage: number): number {
  const whole = menace(position, foe);
  const { hp } = foeCard(position, foe);
  return damage >= foe.hp ? whole * (0.25 + (0.75 * foe.hp) / hp) : (whole * 0.85 * damage) / hp;
}

/** What an encounter would cost if it were not cancelled. */
export function encounterCost(position: Position, hero: Present, card: Card): number {
  if ('effects' in card)
    return -effectsWorth(position, hero, card.effects) * ('within' in card ? (card.moves || card.within ? 4 : 2) : 1);
  if (card.type === 'environment') return -1.2 * perksWorth(card.perks) + (card.toll ? 2 : 0);
  return card.type === 'curse' ? -0.4 * perksWorth(card.perks) : 0;
}

/** What it is worth to a hero to hold a card. */
export function cardWorth({ world }: Position, card: CardId, hero?: Hero): number {
  const { ability, perks } = world.traits(card);
  if (!perks) return ability?.use === 'attack' ? ability.damage + (ability.area ? 0.5 : 0) : 1.6;
  const held = (name: Perk) =>
    Math.max(0, ...(hero?.cards ?? []).map((each) => (each === card ? 0 : (world.traits(each).perks?.[name] ?? 0))));
  const beyond = (name: Perk) => Math.max(0, (perks[name] ?? 0) - held(name));
  return 2 * perksWorth({ ...perks, attack: beyond('attack'), defence: beyond('defence') });
}
