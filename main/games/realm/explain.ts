import type { Decision, Seat } from '../../../shared/game';
import type { Ask, RealmAction } from '../../../shared/games/realm/actions';
import type { RealmAdvice, Route } from '../../../shared/games/realm/advice';
import type { Realm } from '../../../shared/games/realm/terms';
import { ATTRIBUTES, type Attribute, type DieFace } from '../../../shared/games/realm/words';
import { at, must } from '../../engine/list';
import { offerOptions } from './adventure';
import { offerCombat } from './combat/actions';
import { preview } from './combat/preview';
import { offerRetreat, retreatDice } from './combat/round';
import { rollOf, shows, unspentFaces } from './dice';
import { cellOf, stat, without } from './hero';
import { offerPurchases, priceOf } from './market';
import { escapes, rollChance, testChance, tierChances } from './odds';
import { heroAt, type Offering, type Reading } from './play';
import { openQuests, supplies } from './quests';
import { bitesOf, diceRoutes, freeRoutes } from './routes';
import { rules } from './rules';
import { isAtLimit, ofAttribute, offerFreeSkills } from './skills';
import type { Hero } from './state';
import { testSize } from './tests';
import { offerTurn } from './turn';
import { biteAt } from './zombies';

function routes(reading: Reading, hero: Hero, { prompt, actions }: Decision<Realm>): Route[] {
  if (prompt.ask === 'move') return diceRoutes(reading, hero, unspentFaces(reading));
  if (prompt.ask === 'retreat') return diceRoutes(reading, hero, unspentFaces(reading), 1);
  if (prompt.ask === 'freeMove') return freeRoutes(reading, hero, prompt.count ?? 0);
  const enters = prompt.ask === 'turn' || prompt.ask === 'travel';
  return actions.flatMap((action) => {
    if (action.type !== 'hex') return [];
    const { hex } = action;
    const bites = bitesOf(reading, hero, enters ? biteAt(reading, hex) : 0);
    return { hex, path: prompt.ask === 'turn' ? [hex] : [], dice: [], actions: [action], ...bites };
  });
}

function refusals(reading: Reading, hero: Hero, { prompt: { ask, card, side = 0 } }: Decision<Realm>): RealmAdvice['refusals'] {
  const found: RealmAdvice['refusals'] = [];
  const offer: Offering = (action, reason) => reason && found.push({ action, reason });
  if (ask === 'turn') offerTurn(reading, hero, offer);
  const step = reading.state.steps.at(-1);
  if (step?.step === 'learnFree') offerFreeSkills(reading, hero, step.attribute, offer);
  if (ask === 'buy') offerPurchases(reading, hero, offer);
  if (ask === 'event' && card) offerOptions(reading, hero, card, offer);
  if (ask === 'combat') offerCombat(reading, side, offer);
  if (ask === 'nextRound') offerRetreat(reading, side, offer);
  return found;
}

const GIVING_UP: Ask[] = ['sell', 'spareAsset', 'loseAsset', 'forget', 'offer'];

function warningOf(
  reading: Reading,
  hero: Hero,
  ask: Ask,
  action: RealmAction,
): RealmAdvice['warnings'][number]['warning'] | undefined {
  if (!('card' in action) || !(GIVING_UP.includes(ask) || action.type === 'trade')) return undefined;
  const left = without(hero, action.card);
  if (!hero.defeated && stat(reading, left, 'health') <= hero.damage) return 'defeats';
  const lowers = (attribute: Attribute) =>
    stat(reading, left, attribute) <
    Math.min(stat(reading, hero, attribute), ofAttribute(reading, left.skills, attribute).length);
  return ATTRIBUTES.some(lowers) ? 'forgets' : undefined;
}

/** What would make a roll better than it is: an escape, a further tier, or more dice that show the terrain. */
function improvement(reading: Reading, hero: Hero): ((faces: DieFace[]) => boolean) | undefined {
  const { purpose } = rollOf(reading);
  const now = unspentFaces(reading);
  if (purpose === 'move') return undefined;
  if (purpose === 'retreat') return (faces) => escapes(reading, hero, faces);
  if (purpose === 'explore') {
    const { trial } = reading.world.the('quest', must(reading.state.attempt, 'quest being attempted'));
    const further = trial.by === 'explore' ? trial.tiers.filter(({ dice }) => !supplies(now, dice)) : [];
    return (faces) => further.some(({ dice }) => supplies(faces, dice));
  }
  const count = (faces: DieFace[]) => faces.filter((face) => shows(face, cellOf(reading, hero).terrain)).length;
  return (faces) => count(faces) > count(now);
}

export function chanceOf(reading: Reading, hero: Hero, { prompt }: Decision<Realm>, action: RealmAction): number | undefined {
  const { world, state } = reading;
  if (action.type === 'quest' || (action.type === 'card' && prompt.ask === 'otherQuest')) {
    return tierChances(reading, hero, world.the('quest', action.card).trial).at(-1);
  }
  if (action.type === 'option') {
    const { test } = at(world.the('event', must(prompt.card, 'event')).options, action.option);
    return test && testChance(reading, hero.seat, testSize(reading, hero, test), 1);
  }
  if (action.type === 'exert') return state.test ? testChance(reading, hero.seat, 1, 1) : undefined;
  if (action.type === 'retreat') return rollChance([], retreatDice(reading, hero), (faces) => escapes(reading, hero, faces));
  if (action.type !== 'reroll' && action.type !== 'rerollAll') return undefined;
  const good = improvement(reading, hero);
  const faces = unspentFaces(reading);
  return (
    good &&
    (action.type === 'reroll'
      ? rollChance(faces.toSpliced(faces.indexOf(action.die), 1), 1, good)
      : rollChance([], faces.length, good))
  );
}

export function explain(reading: Reading, seat: Seat): RealmAdvice {
  const { state, world } = reading;
  const advice: RealmAdvice = {
    routes: [],
    refusals: [],
    warnings: [],
    odds: [],
    tiers: {},
    previews: [],
    replacing: [],
    prices: {},
  };
  if (!state.heroes[seat]) return advice;
  const hero = heroAt(reading, seat);
  for (const card of openQuests(reading, hero))
    advice.tiers[card] = tierChances(reading, hero, world.the('quest', card).trial).slice(0, -1);
  for (const card of state.markets.flat()) advice.prices[card] = priceOf(reading, hero, card);
  advice.replacing = hero.hand.filter((card) => isAtLimit(reading, hero, card));
  const decision = state.outcome ? undefined : rules.ask(reading);
  if (decision?.seat !== seat) return advice;

  advice.routes = routes(reading, hero, decision);
  advice.refusals = refusals(reading, hero, decision);
  for (const action of decision.actions) {
    const chance = chanceOf(reading, hero, decision, action);
    const effect = preview(reading, decision.prompt, action);
    const warning = warningOf(reading, hero, decision.prompt.ask, action);
    if (warning) advice.warnings.push({ action, warning });
    if (chance !== undefined) advice.odds.push({ action, chance });
    if (effect) advice.previews.push({ action, ...effect });
  }
  return advice;
}
