import { at, must } from '#main/engine/list.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { RealmAdvice } from '#shared/games/realm/advice.ts';
import { ATTRIBUTES, type Attribute, type DieFace } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { offerOptions } from '../rules/adventure.ts';
import { offerCombat } from '../rules/combat/actions.ts';
import { offerRetreat, retreatDice } from '../rules/combat/round.ts';
import { rollOf, shows, unspentFaces } from '../rules/dice.ts';
import { cellOf, stat, without } from '../rules/hero.ts';
import { offerPurchases, priceOf } from '../rules/market.ts';
import { heroAt, type Offering, type Position } from '../rules/play.ts';
import { openQuests, supplies } from '../rules/quests.ts';
import { rules } from '../rules/rules.ts';
import { isAtLimit, ofAttribute, offerFreeSkills } from '../rules/skills.ts';
import type { Hero } from '../rules/state.ts';
import { testSize } from '../rules/tests.ts';
import { offerTurn } from '../rules/turn-offers.ts';
import { escapes, rollChance, testChance, tierChances, tierOutcomes } from './odds.ts';
import { preview } from './preview.ts';
import { routesOf } from './routes.ts';
import { withStop } from './stops.ts';

function refusals(position: Position, hero: Hero, { prompt: { ask, card, side = 0 } }: Decision<Realm>): RealmAdvice['refusals'] {
  const found: RealmAdvice['refusals'] = [];
  const offer: Offering = (action, reason) => reason && found.push({ action, reason });
  if (ask === 'turn') offerTurn(position, hero, offer);
  const step = position.state.steps.at(-1);
  if (step?.step === 'learnFree') offerFreeSkills(position, hero, step.attribute, offer);
  if (ask === 'sell' || ask === 'buy') offerPurchases(position, hero, offer);
  if (ask === 'event' && card) offerOptions(position, hero, card, offer);
  if (ask === 'combat') offerCombat(position, side, offer);
  if (ask === 'nextRound') offerRetreat(position, side, offer);
  return found;
}

const GIVING_UP: Ask[] = ['sell', 'spareAsset', 'loseAsset', 'forget', 'offer'];

function warningOf(
  position: Position,
  hero: Hero,
  ask: Ask,
  action: RealmAction,
): RealmAdvice['warnings'][number]['warning'] | undefined {
  if (!('card' in action) || !(GIVING_UP.includes(ask) || action.type === 'trade')) return undefined;
  const left = without(hero, action.card);
  if (!hero.defeated && stat(position, left, 'health') <= hero.damage) return 'defeats';
  const lowers = (attribute: Attribute) =>
    stat(position, left, attribute) <
    Math.min(stat(position, hero, attribute), ofAttribute(position, left.skills, attribute).length);
  return ATTRIBUTES.some(lowers) ? 'forgets' : undefined;
}

/** What would make a roll better than it is: an escape, a further tier, or more dice that show the terrain. */
function improvement(position: Position, hero: Hero): ((faces: DieFace[]) => boolean) | undefined {
  const { purpose } = rollOf(position);
  const now = unspentFaces(position);
  if (purpose === 'move') return undefined;
  if (purpose === 'retreat') return (faces) => escapes(position, hero, faces);
  if (purpose === 'explore') {
    const { trial } = position.world.the('quest', must(position.state.attempt, 'quest being attempted'));
    const further = trial.by === 'explore' ? trial.tiers.filter(({ dice }) => !supplies(now, dice)) : [];
    return (faces) => further.some(({ dice }) => supplies(faces, dice));
  }
  const count = (faces: DieFace[]) => faces.filter((face) => shows(face, cellOf(position, hero).terrain)).length;
  return (faces) => count(faces) > count(now);
}

export function chanceOf(position: Position, hero: Hero, { prompt }: Decision<Realm>, action: RealmAction): number | undefined {
  const { world, state } = position;
  if (action.type === 'quest' || (action.type === 'card' && prompt.ask === 'otherQuest')) {
    return tierChances(position, hero, world.the('quest', action.card).trial).at(-1);
  }
  if (action.type === 'option' && prompt.ask === 'event') {
    const { test } = at(world.the('event', must(prompt.card, 'event')).options, action.option);
    return test && testChance(position, hero.seat, testSize(position, hero, test), 1);
  }
  if (action.type === 'exert') return state.test ? testChance(position, hero.seat, 1, 1) : undefined;
  if (action.type === 'retreat') return rollChance([], retreatDice(position, hero), (faces) => escapes(position, hero, faces));
  if (action.type !== 'reroll' && action.type !== 'rerollAll') return undefined;
  const good = improvement(position, hero);
  const faces = unspentFaces(position);
  return (
    good &&
    (action.type === 'reroll'
      ? rollChance(faces.toSpliced(faces.indexOf(action.die), 1), 1, good)
      : rollChance([], faces.length, good))
  );
}

export function explain(position: Position, seat: Seat): RealmAdvice {
  const { state, world } = position;
  const advice: RealmAdvice = {
    routes: [],
    refusals: [],
    warnings: [],
    odds: [],
    tiers: {},
    previews: [],
    replacing: [],
    prices: {},
    spare: [],
  };
  if (!state.heroes[seat]) return advice;
  const hero = heroAt(position, seat);
  for (const card of openQuests(position, hero))
    advice.tiers[card] = tierOutcomes(position, hero, world.the('quest', card).trial);
  for (const card of state.markets.flat()) advice.prices[card] = priceOf(position, hero, card);
  advice.replacing = hero.hand.filter((card) => isAtLimit(position, hero, card));
  const decision = state.outcome ? undefined : rules.ask(position);
  if (decision?.seat !== seat) return advice;

  advice.routes = routesOf(position, hero, decision).map((route) => withStop(position, decision, route));
  advice.refusals = refusals(position, hero, decision);
  for (const action of decision.actions) {
    const chance = chanceOf(position, hero, decision, action);
    const effect = preview(position, decision.prompt, action);
    const warning = warningOf(position, hero, decision.prompt.ask, action);
    if (warning) advice.warnings.push({ action, warning });
    if (chance !== undefined) advice.odds.push({ action, chance });
    if (effect) advice.previews.push({ action, ...effect });
  }
  return advice;
}
