import { sum } from '#main/engine/list.ts';
import { logistic } from '#main/engine/numbers.ts';
import { remember } from '#main/engine/remember.ts';
import { type FightAbility, isForFights } from '#shared/games/realm/abilities.ts';
import { rankIn } from '#shared/games/realm/callings.ts';
import type { Enemy, Villain } from '#shared/games/realm/cards.ts';
import {
  COMBAT_VERBS,
  type CombatEffect,
  possibleVerbs,
  type ResolvedVerb,
  usualAmount,
} from '#shared/games/realm/combat-effects.ts';
import type { Worth } from '#shared/games/realm/combat-primitives.ts';
import type { TokenSymbol } from '#shared/games/realm/constants.ts';
import type { PerkName } from '#shared/games/realm/language.ts';
import { type Face, facesOf } from '#shared/games/realm/token.ts';
import { enemyTokens } from '../rules/combat/fight.ts';
import { abilitiesOf, stat, tokensOf } from '../rules/hero.ts';
import type { Printed, Traits } from '../rules/loadout.ts';
import { actOf, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { testSize } from '../rules/tests.ts';
import { villainCard, villainHealth } from '../rules/villain.ts';
import { likelyVerbs, shownBy, usualPerk } from './usual.ts';

/** The damage that a side deals and stops in an average combat round. */
export type Strength = Worth;

/** How many times a verb counts: for its `n`, for the successes that its test may be expected to bring, or once. */
function pointsOf(position: Position, hero: Hero | undefined, verb: ResolvedVerb): number {
  if (hero && verb.do === 'empower') return shownBy(position, hero, verb.symbol) / COMBAT_VERBS.empower.worth.deals;
  if (!COMBAT_VERBS[verb.do].worth.perPoint) return 1;
  if ('attribute' in verb) return hero ? testSize(position, hero, verb) * position.world.successRate : 0;
  return 'n' in verb ? verb.n : 1;
}

/** Adds up a weight of each verb over an average use of some effects. */
type Weigh = (effects: CombatEffect[], weight: (verb: ResolvedVerb['do']) => number) => number;
export const weighFor =
  (position: Position, hero?: Hero): Weigh =>
  (effects, weight) =>
    sum(
      hero ? likelyVerbs(position, hero, effects) : possibleVerbs(effects),
      ({ verb, share }) => weight(verb.do) * share * pointsOf(position, hero, verb),
    );

/** The chance that a cast shows any of a symbol, from how much it shows on average. */
export const sometimes = (average: number): number => 1 - Math.exp(-1.2 * average);

/** The share of a fight's rounds in which an ability that takes no surge is used. Gold and flasks are saved up for it. */
function shareOfRounds(does: FightAbility): number {
  if (does.when !== 'combat') return does.when === 'firstRound' || 'from' in does ? 0.3 : 0.95;
  if (does.once === 'fight') return 0.3;
  return !does.cost ? 0.7 : does.cost.pay === 'gold' || does.cost.pay === 'flasks' ? 0.5 : 0.3;
}

function strength(tokens: string[], abilities: Printed[], perkOf: (name: PerkName) => number, weigh: Weigh): Strength {
  const faces: Face[] = [];
  for (const token of tokens) faces.push(...facesOf(token));
  const mean = (symbol: TokenSymbol) => sum(faces, (face) => (face.symbol === symbol ? face.value : 0)) / 2;
  const physical = mean('axe') + mean('skull');
  const magic = mean('magic');
  let deals = (physical + magic) * (1 + 0.42 * mean('double')) + 0.55 * mean('agility');
  deals += sometimes(physical) * (perkOf('might:physical') + 0.3 * perkOf('pierce:physical'));
  deals += sometimes(magic) * (perkOf('might:magic') + 0.3 * perkOf('pierce:magic'));
  let stops = 0.9 * mean('shield') + 0.15 * mean('agility') + perkOf('armour:physical') + 0.1 * perkOf('armour:magic');
  deals += 0.12 * (perkOf('initiative') + faces.filter(({ gold }) => gold).length / 2);

  const uses: (Strength & { surges: number; often: number })[] = [];
  for (const { does } of abilities) {
    if (!isForFights(does)) continue;
    uses.push({
      surges: does.when === 'surge' ? does.surges : 0,
      often: shareOfRounds(does),
      deals: weigh(does.effects, (verb) => COMBAT_VERBS[verb].worth.deals),
      stops: weigh(does.effects, (verb) => COMBAT_VERBS[verb].worth.stops),
    });
  }
  // The best abilities take the surges first.
  let surges = mean('surge') * (1 + 0.2 * mean('agility'));
  const perSurge = (use: (typeof uses)[number]) => (use.deals + use.stops) / Math.max(1, use.surges);
  for (const use of uses.sort((a, b) => perSurge(b) - perSurge(a))) {
    const often = use.surges === 0 ? use.often : 0.75 * sometimes(surges / use.surges) ** Math.sqrt(use.surges);
    surges = Math.max(0, surges - often * use.surges);
    deals += often * use.deals;
    stops += often * use.stops;
  }
  return { deals, stops };
}

/** Strengths by the loadout, or the enemy's traits and then the act. */
const known = new WeakMap<Traits, Strength[]>();

function remembered(traits: Traits, variant: number, work: () => Strength): Strength {
  const strengths = known.get(traits) ?? remember(known, traits, []);
  strengths[variant] ??= work();
  return strengths[variant];
}

/** A number for each shape and pack that gives a hero other tokens. */
function variantOf({ world }: Position, { id, changed, followers }: Hero): number {
  const { pack } = world.the('hero', id);
  const ranks = pack ? followers.reduce((all, card) => 4 * all + 1 + rankIn(pack, world.the('enemy', card).health), 0) : 0;
  return 2 * ranks + Number(changed);
}

function presentStrength(position: Position, hero: Hero): Strength {
  const work = () =>
    strength(
      tokensOf(position, hero),
      abilitiesOf(position, hero),
      (name) => usualPerk(position, hero, name),
      weighFor(position, hero),
    );
  return hero.stowed.length > 0 ? work() : remembered(position.world.loadout(hero), variantOf(position, hero), work);
}

/** The hero in the shape in which it fights best, unless it is in a fight already. */
export function readyToFight(position: Position, hero: Hero): Hero {
  if (position.state.fight || !position.world.the('hero', hero.id).shape) return hero;
  const other = { ...hero, changed: !hero.changed };
  const [now, then] = [presentStrength(position, hero), presentStrength(position, other)];
  return then.deals + then.stops > now.deals + now.stops ? other : hero;
}

export const heroStrength = (position: Position, hero: Hero): Strength => presentStrength(position, readyToFight(position, hero));

export function enemyStrength(position: Position, enemy: Enemy | Villain, against: Hero): Strength {
  const traits = position.world.twistsOn(against.seat).foe(enemy, actOf(position));
  const varying = (name: PerkName) =>
    sum(traits.varying, ({ variables }) =>
      sum(variables, (each) => (each.stat === name ? usualAmount(each.n) / (each.while ? 2 : 1) : 0)),
    );
  const perkOf = (name: PerkName) => (traits.perks.get(name) ?? 0) + varying(name);
  return remembered(traits, actOf(position), () =>
    strength(enemyTokens(position, enemy), traits.abilities, perkOf, weighFor(position)),
  );
}

/** The logarithm of how many times over a side could defeat its foe before it fell: 0 is an even fight. */
export function edge(own: Strength, health: number, foe: Strength, foeHealth: number): number {
  const dealt = Math.max(0.3, own.deals - foe.stops);
  const taken = Math.max(0.3, foe.deals - own.stops);
  return Math.log((health / taken) * (dealt / foeHealth));
}

export const winChance = (advantage: number): number => logistic(3.5 * advantage);

/** The hero's edge over the villain at full health, which is the measure of all that it gathers. */
export function villainEdge(position: Position, hero: Hero): number {
  const villain = enemyStrength(position, villainCard(position), hero);
  return edge(heroStrength(position, hero), stat(position, hero, 'health'), villain, villainHealth(position, hero));
}
