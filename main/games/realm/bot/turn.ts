import { same } from '../../../../shared/game';
import type { RealmAction } from '../../../../shared/games/realm/actions';
import type { CardId } from '../../../../shared/games/realm/words';
import { best, must, sum } from '../../../engine/list';
import { abilityAt, cellOf, stat } from '../hero';
import { heroAt, type Reading } from '../play';
import type { Hero } from '../state';
import { roundsLeft } from './clock';
import { type Goal, planner, wantOf } from './goals';
import { edge, heroStrength, winChance } from './strength';
import { ACTION, cardWorth, costWorth, effectsWorth, outfitWorth, TROPHY, without, zombieWorth } from './worth';

/** What a card in the hand is worth keeping: the skill, less the trophies still to be won for it. */
export function handWorth(reading: Reading, hero: Hero, card: CardId, now: number): number {
  const { orbs } = reading.world.the('skill', card);
  const missing = sum([...new Set(orbs)], (orb) =>
    orb === 'grey' ? 0 : Math.max(0, orbs.filter((each) => each === orb).length - hero.trophies[orb].length),
  );
  return cardWorth(reading, hero, card, now) - 0.4 * TROPHY * (orbs.length + missing);
}

/** What an action gains over its price, where it needs no journey. */
function profit(reading: Reading, hero: Hero, action: RealmAction): number {
  if (action.type === 'learn') {
    const price = roundsLeft(reading) < 6 ? 0.05 : 0.5 * TROPHY;
    const spoiled = sum(action.trophies, (colour) => Math.max(0, wantOf(reading, hero, colour) + 1));
    return cardWorth(reading, hero, action.card) - price * action.trophies.length - spoiled / 100;
  }
  if (action.type === 'use') {
    const { does } = abilityAt(reading, action.card, action.ability, 'action');
    const kept = hero.kept.includes(action.card);
    const lost = does.discard && !kept ? outfitWorth(reading, hero) - outfitWorth(reading, without(hero, action.card)) : 0;
    const gain = effectsWorth(reading, hero, does.effects) + (kept && !does.discard ? TROPHY : 0);
    return gain - lost - costWorth(reading, hero, does.cost) - ACTION * does.actions;
  }
  if (action.type === 'destroy') return (reading.world.scenario.zombies?.bounty ?? 0) + zombieWorth(reading, hero) - ACTION;
  if (action.type === 'challenge') {
    const rival = heroAt(reading, action.rival);
    const left = (each: Hero) => stat(reading, each, 'health') - each.damage;
    return 5 * winChance(edge(heroStrength(reading, hero), left(hero), heroStrength(reading, rival), left(rival))) - 3;
  }
  return action.type === 'stow' && hero.stowed.includes(action.card) ? 1 : 0;
}

function needsRest(reading: Reading, hero: Hero, goal: Goal | undefined): boolean {
  const { site, hex } = cellOf(reading, hero);
  if (goal?.action.type === 'fightVillain') return hero.damage > (goal.hex === hex ? 1 : site ? 2 : Number.POSITIVE_INFINITY);
  return hero.damage >= stat(reading, hero, 'health') * (site ? 0.3 : 0.6);
}

/** Training pays when trophies lie idle for want of a skill, or the hand is too thin to exert. */
function needsTraining(hero: Hero): boolean {
  const trophies = Object.values(hero.trophies).flat().length;
  return trophies >= 4 || (trophies >= 2 && hero.hand.length <= 1);
}

export function chooseTurnAction(reading: Reading, hero: Hero, actions: RealmAction[]): RealmAction {
  const offered = (wanted: RealmAction | undefined) => actions.find((action) => same(action, wanted));
  const left = must(reading.state.turn, 'turn').actions;
  const end = actions.at(-1) ?? { type: 'end' };
  const lastChance =
    left === 1 && roundsLeft(reading) === 0 && !reading.world.scenario.marches && offered({ type: 'fightVillain' });
  if (lastChance) return lastChance;
  const bargain = best(actions, (action) => profit(reading, hero, action));
  if (profit(reading, hero, bargain) > 0.01) return bargain;
  if (left === 0) return end;

  const { hex } = cellOf(reading, hero);
  const goal = planner(reading, hero).goalFrom(hex);
  const rest = hero.damage > 0 ? offered({ type: 'rest' }) : undefined;
  const train = offered({ type: 'train' });
  if (rest && (hero.defeated || needsRest(reading, hero, goal))) return rest;
  if (!goal || goal.hex === hex) return offered(goal?.action) ?? rest ?? train ?? end;
  // Not every turn, since the next cards may be no better.
  if (train && left === 3 && reading.state.round % 2 === 0 && needsTraining(hero)) return train;
  return offered({ type: 'hex', hex: goal.hex }) ?? offered({ type: 'roll' }) ?? end;
}
