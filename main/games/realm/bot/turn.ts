import { same } from '../../../../shared/game';
import type { RealmAction } from '../../../../shared/games/realm/actions';
import type { CardId } from '../../../../shared/games/realm/words';
import { best, copiesOf, distinct, must, sum } from '../../../engine/list';
import { abilityAt, cellOf, stat, without } from '../hero';
import { heroAt } from '../play';
import type { Hero } from '../state';
import { roundsLeft } from './clock';
import { wantOf } from './goals';
import type { Goal, Mind } from './mind';
import { edge, heroStrength, winChance } from './strength';
import { cardWorth, costWorth, effectsWorth, outfitWorth, zombieWorth } from './worth';

/** What a card in the hand is worth keeping: the skill, less the trophies still to be won for it. */
export function handWorth(mind: Mind, hero: Hero, card: CardId, now: number): number {
  const { orbs } = mind.world.the('skill', card);
  const missing = sum(distinct(orbs), (orb) =>
    orb === 'grey' ? 0 : Math.max(0, copiesOf(orbs, orb) - hero.trophies[orb].length),
  );
  return cardWorth(mind, hero, card, now) - 0.4 * mind.prices.trophy * (orbs.length + missing);
}

/** What an action gains over its price, where it needs no journey. */
export function profit(mind: Mind, hero: Hero, action: RealmAction): number {
  if (action.type === 'learn') {
    const price = mind.judgement.roundsToGrow(mind) < 6 ? 0.05 : mind.prices.learning * mind.prices.trophy;
    const spoiled = sum(action.trophies, (colour) => Math.max(0, wantOf(mind, hero, colour) + 1));
    return cardWorth(mind, hero, action.card) - price * action.trophies.length - spoiled / 100;
  }
  if (action.type === 'use') {
    const { does } = abilityAt(mind, action.card, action.ability, 'action');
    const kept = hero.kept.includes(action.card);
    const lost = does.discard && !kept ? outfitWorth(mind, hero) - outfitWorth(mind, without(hero, action.card)) : 0;
    const gain = effectsWorth(mind, hero, does.effects) + (kept && !does.discard ? mind.prices.trophy : 0);
    return gain - lost - costWorth(mind, hero, does.cost) - mind.prices.action * does.actions;
  }
  if (action.type === 'destroy') return (mind.world.scenario.zombies?.bounty ?? 0) + zombieWorth(mind, hero) - mind.prices.action;
  if (action.type === 'challenge') {
    const rival = heroAt(mind, action.rival);
    const left = (each: Hero) => stat(mind, each, 'health') - each.damage;
    return 5 * winChance(edge(heroStrength(mind, hero), left(hero), heroStrength(mind, rival), left(rival))) - 3;
  }
  return action.type === 'stow' && hero.stowed.includes(action.card) ? 1 : 0;
}

function needsRest(mind: Mind, hero: Hero, goal: Goal | undefined): boolean {
  const { site, hex } = cellOf(mind, hero);
  if (goal?.action.type === 'fightVillain') return hero.damage > (goal.hex === hex ? 1 : site ? 2 : Number.POSITIVE_INFINITY);
  return hero.damage >= stat(mind, hero, 'health') * (site ? 0.3 : 0.6);
}

/** Training pays when trophies lie idle for want of a skill, or the hand is too thin to exert. */
function needsTraining(hero: Hero): boolean {
  const trophies = Object.values(hero.trophies).flat().length;
  return trophies >= 4 || (trophies >= 2 && hero.hand.length <= 1);
}

/** The legal action that is the wanted one. */
export const among = (actions: RealmAction[], wanted: RealmAction | undefined): RealmAction | undefined =>
  wanted && actions.find((action) => action.type === wanted.type && same(action, wanted));

/** What comes before any goal: the last chance at the villain, or an action that gains more than it costs. */
export function pressing(mind: Mind, hero: Hero, actions: RealmAction[]): RealmAction | undefined {
  const isLast = mind.state.turn?.actions === 1 && roundsLeft(mind) === 0 && !mind.world.scenario.marches;
  const lastChance = isLast && among(actions, { type: 'fightVillain' });
  if (lastChance) return lastChance;
  const bargain = best(actions, (action) => profit(mind, hero, action));
  return profit(mind, hero, bargain) > 0.01 ? bargain : undefined;
}

export function chooseTurnAction(mind: Mind, hero: Hero, actions: RealmAction[]): RealmAction {
  const offered = (wanted: RealmAction | undefined) => among(actions, wanted);
  const left = must(mind.state.turn, 'turn').actions;
  const end = actions.at(-1) ?? { type: 'end' };
  const first = pressing(mind, hero, actions);
  if (first) return first;
  if (left === 0) return end;

  const { hex } = cellOf(mind, hero);
  const goal = mind.judgement.plan(mind, hero).goalFrom(hex);
  const rest = hero.damage > 0 ? offered({ type: 'rest' }) : undefined;
  const train = offered({ type: 'train' });
  if (rest && (hero.defeated || needsRest(mind, hero, goal))) return rest;
  if (!goal || goal.hex === hex) return offered(goal?.action) ?? rest ?? train ?? end;
  // Not every turn, since the next cards may be no better.
  if (train && left === 3 && mind.state.round % 2 === 0 && needsTraining(hero)) return train;
  return offered({ type: 'hex', hex: goal.hex }) ?? offered({ type: 'roll' }) ?? end;
}
