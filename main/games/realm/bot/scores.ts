import type { Decision } from '../../../../shared/game';
import { TRIGGERS } from '../../../../shared/games/realm/abilities';
import type { Ask, RealmAction } from '../../../../shared/games/realm/actions';
import type { Realm } from '../../../../shared/games/realm/terms';
import type { CardId } from '../../../../shared/games/realm/words';
import { at, must } from '../../../engine/list';
import { fighterOn, foeOf, healthLeft, heroOn } from '../combat/sides';
import { tacticalScore } from '../combat/tactics';
import { chanceOf } from '../explain';
import { abilityAt, hexOf, stat, without } from '../hero';
import { priceOf } from '../market';
import type { Hero } from '../state';
import { biteAt } from '../zombies';
import { questWorth, tierWorth, wantOf } from './goals';
import type { Mind } from './mind';
import { bestPurchase, purchaseGain } from './shopping';
import { edge, enemyStrength, heroStrength, winChance } from './strength';
import { actionsBetween } from './travel';
import { handWorth } from './turn';
import { cardWorth, costWorth, effectsWorth, outfitWorth } from './worth';

type Score = (action: RealmAction) => number;
type Scorer = (mind: Mind, hero: Hero, decision: Decision<Realm>) => Score;

/** So far behind that neither a search nor a misjudgement brings it back. */
export const UNTHINKABLE = 10;

/** Declining scores 0. */
const scoring =
  (scorer: Scorer): Scorer =>
  (mind, hero, decision) => {
    const score = scorer(mind, hero, decision);
    return (action) => (action.type === 'done' ? 0 : score(action));
  };

const byCard = (score: (mind: Mind, hero: Hero, card: CardId, now: number) => number) =>
  scoring((mind, hero) => {
    const now = outfitWorth(mind, hero);
    return (action) => ('card' in action ? score(mind, hero, action.card, now) : 0);
  });

const byPromise = scoring((mind, hero) => {
  const { promise } = mind.judgement.plan(mind, hero);
  const here = hero.hex === null ? 0 : promise(hero.hex);
  return (action) => ('hex' in action ? promise(action.hex) - here : -1);
});

/** A reroll is worth its chance of `prize`, less the card that it costs. */
function rerolling(mind: Mind, hero: Hero, decision: Decision<Realm>, prize: number): Score {
  const price = hero.hand.length > 1 ? mind.prices.card : 2 * mind.prices.card;
  return (action) => (chanceOf(mind, hero, decision, action) ?? 0) * prize - (action.type === 'rerollAll' ? 0.45 * prize : price);
}

const explore = scoring((mind, hero, decision) => {
  const card = must(decision.prompt.card, 'quest');
  const { worth } = questWorth(mind, hero, card);
  const settled = decision.actions.some(({ type }) => type === 'tier');
  const reroll = rerolling(mind, hero, decision, settled ? 0 : worth / 2);
  return (action) =>
    action.type === 'tier'
      ? 1 + tierWorth(mind, hero, card, action.tier)
      : action.type === 'rerollAll' && !settled
        ? 1
        : reroll(action);
});

const event = scoring((mind, hero, decision) => (action) => {
  if (action.type !== 'option') return 0;
  const { cost, reward, failure, discard } = at(
    mind.world.the('event', must(decision.prompt.card, 'event')).options,
    action.option,
  );
  const chance = 1 - (1 - (chanceOf(mind, hero, decision, action) ?? 1)) * 0.75 ** Math.min(2, hero.hand.length);
  const won = effectsWorth(mind, hero, reward) + (discard ? 0 : mind.prices.trophy);
  return chance * won + (1 - chance) * effectsWorth(mind, hero, failure) - costWorth(mind, hero, cost);
});

const nextRound = scoring((mind, hero, { prompt: { side = 0 } }) => {
  const rival = heroOn(mind, foeOf(side));
  const foe = mind.world.card(fighterOn(mind, foeOf(side)).card);
  const strength = foe.type === 'enemy' || foe.type === 'villain' ? enemyStrength(mind, foe) : heroStrength(mind, rival ?? hero);
  const chance = winChance(edge(heroStrength(mind, hero), healthLeft(mind, side), strength, healthLeft(mind, foeOf(side))));
  // Losing to the villain costs only a rest, unless it is a last stand.
  const worthFighting = foe.type !== 'villain' ? 0.12 : mind.world.options.lastStand ? 0.35 : 0;
  return (action) => (action.type === 'fightOn' ? chance : worthFighting);
});

const marketOf = ({ state }: Mind) => at(state.markets, must(state.shopping, 'open market'));

const sell = scoring((mind, hero) => {
  const { selling, gain } = bestPurchase(mind, hero, marketOf(mind));
  return (action) => ('card' in action && action.card === selling ? gain : -UNTHINKABLE);
});

/** Of the cards to dismiss, the least wanted comes first; any of them comes before a purchase that gains nothing. */
const buy = scoring((mind, hero) => {
  const now = outfitWorth(mind, hero);
  return (action) => {
    if (action.type === 'dismiss') return -(100 + cardWorth(mind, hero, action.card, now)) / 4096;
    const gain = action.type === 'buy' ? purchaseGain(mind, hero, action.card, priceOf(mind, hero, action.card), now) : 0;
    return gain > 0 ? gain : gain - 0.1;
  };
});

const answer = scoring((mind, hero) => {
  const { gold, assets } = must(mind.state.offer, 'offer');
  const given = assets.filter((card) => hero.assets.includes(card));
  const rest = given.reduce(without, hero);
  const gained = assets
    .filter((card) => !given.includes(card))
    .reduce((total, card) => total + Math.max(0, cardWorth(mind, rest, card)), 0);
  const resale = given.reduce((total, card) => total + mind.world.the('asset', card).cost, 0);
  const fair = gold + gained > Math.max(resale, outfitWorth(mind, hero) - outfitWorth(mind, rest)) + 0.5;
  return () => (fair ? 1 : -UNTHINKABLE);
});

const fight: Scorer = (mind, _, decision) => tacticalScore(mind, decision);
const leastMissed = byCard((mind, hero, card) => outfitWorth(mind, without(hero, card)));
const leastWanted = byCard((mind, hero, card, now) => -handWorth(mind, hero, card, now));

/** How good each action looks, at every prompt but those that are planned as a whole. */
export const SCORERS: Record<Exclude<Ask, 'turn' | 'move' | 'freeMove'>, Scorer> = {
  carryAsset: byCard((mind, hero, card) => outfitWorth(mind, { ...hero, skills: [], assets: [card] })),
  carrySkill: byCard((mind, hero, card) => outfitWorth(mind, { ...hero, skills: [card] })),
  start: scoring(
    (mind, hero) => (action) =>
      'hex' in action ? mind.judgement.plan(mind, { ...hero, hex: action.hex }).promise(action.hex) : 0,
  ),
  travel: byPromise,
  wakeGem: scoring(
    (mind, hero) => (action) =>
      'hex' in action ? -actionsBetween(mind.world.board, hexOf(hero), action.hex, stat(mind, hero, 'speed')) : 0,
  ),
  // The farthest, which would take the longest to walk to.
  banish: scoring(
    (mind, hero) => (action) => ('hex' in action ? actionsBetween(mind.world.board, hexOf(hero), action.hex, 3) : 0),
  ),
  market: scoring((mind, hero) => (action) => {
    const market = mind.world.cities.findIndex(({ hex }) => 'hex' in action && hex === action.hex);
    return bestPurchase(mind, hero, at(mind.state.markets, market)).gain;
  }),
  sell,
  buy,
  spareAsset: leastMissed,
  loseAsset: leastMissed,
  forget: leastMissed,
  takeAsset: byCard(cardWorth),
  learnFree: byCard(cardWorth),
  discard: leastWanted,
  exert: leastWanted,
  rest: scoring((mind, hero, decision) => rerolling(mind, hero, decision, 0.3)),
  strike: scoring((mind, hero, decision) => rerolling(mind, hero, decision, 1)),
  retreat: scoring((mind, hero, decision) => {
    const { promise } = mind.judgement.plan(mind, hero);
    const reroll = rerolling(mind, hero, decision, 1);
    return (action) =>
      action.type === 'enter'
        ? 10 + promise(action.hex) - 2 * biteAt(mind, action.hex)
        : action.type === 'rerollAll'
          ? 1
          : reroll(action);
  }),
  offer: scoring(() => () => -UNTHINKABLE),
  answer,
  test: scoring(
    (mind, hero, { prompt }) =>
      () =>
        prompt.count === 0 || hero.hand.length > (mind.state.fight ? 2 : 1) ? 0.4 : -0.1,
  ),
  event,
  otherQuest: byCard((mind, hero, card) => questWorth(mind, hero, card).worth),
  explore,
  gainTrophy: scoring((mind, hero) => (action) => ('colour' in action ? wantOf(mind, hero, action.colour) : 0)),
  loseTrophy: scoring((mind, hero) => (action) => ('colour' in action ? -wantOf(mind, hero, action.colour) : 0)),
  trigger: scoring((mind, hero, { prompt }) => {
    const { does } = abilityAt(mind, must(prompt.card, 'card'), prompt.ability ?? 0, ...TRIGGERS);
    return () => effectsWorth(mind, hero, does.effects) - costWorth(mind, hero, does.cost);
  }),
  nextRound,
  combat: fight,
  block: fight,
  counter: fight,
  borrow: fight,
  flipOwn: fight,
  recastOwn: fight,
  restore: fight,
  flipFoe: fight,
  recastFoe: fight,
  removeFoe: fight,
};
