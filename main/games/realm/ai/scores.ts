import { markerAt } from '#main/engine/cards/markers.ts';
import { at, must } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { fighterOn, foeOf, healthLeft, heroOn } from '../rules/combat/sides.ts';
import { hexOf, perk, without } from '../rules/hero.ts';
import { harmAt } from '../rules/markers.ts';
import { priceOf } from '../rules/market.ts';
import { actOf } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { chanceOf } from '../view/explain.ts';
import type { Bot } from './bot.ts';
import { wantOf } from './colours.ts';
import { accepts, drafting } from './deals.ts';
import { questWorth } from './goals.ts';
import { cardWorth, loadoutWorth } from './loadout.ts';
import { fronting, lending, partyRound } from './party-fights.ts';
import { cautionOf } from './readiness.ts';
import { dangerWorth } from './scenario-goals.ts';
import { bestPurchase, purchaseGain } from './shopping.ts';
import { edge, enemyStrength, heroStrength, winChance } from './strength.ts';
import { tacticalScore } from './tactics.ts';
import { tierWorth } from './tiers.ts';
import { actionsBetween, wayOf } from './travel.ts';
import { handWorth } from './turn.ts';
import { answerWorth, costWorth, effectsWorth } from './worth.ts';

type Score = (action: RealmAction) => number;
type Scorer = (bot: Bot, hero: Hero, decision: Decision<Realm>) => Score;

/** So far behind that neither a search nor a misjudgement brings it back. */
export const UNTHINKABLE = 10;

/** Declining scores 0. */
const scoring =
  (scorer: Scorer): Scorer =>
  (bot, hero, decision) => {
    const score = scorer(bot, hero, decision);
    return (action) => (action.type === 'done' ? 0 : score(action));
  };

const byCard = (score: (bot: Bot, hero: Hero, card: CardId, now: number) => number) =>
  scoring((bot, hero) => {
    const now = loadoutWorth(bot, hero);
    return (action) => ('card' in action ? score(bot, hero, action.card, now) : 0);
  });

const byPromise = scoring((bot, hero) => {
  const { promise } = bot.judgement.plan(bot, hero);
  const here = hero.hex === null ? 0 : promise(hero.hex);
  return (action) => ('hex' in action ? promise(action.hex) - here : -1);
});

/** A reroll is worth its chance of `prize`, less the card that it costs. */
function rerolling(bot: Bot, hero: Hero, decision: Decision<Realm>, prize: number): Score {
  const price = hero.hand.length > 1 ? bot.prices.card : 2 * bot.prices.card;
  return (action) => (chanceOf(bot, hero, decision, action) ?? 0) * prize - (action.type === 'rerollAll' ? 0.45 * prize : price);
}

const explore = scoring((bot, hero, decision) => {
  const card = must(decision.prompt.card, 'quest');
  const { worth } = questWorth(bot, hero, card);
  const settled = decision.actions.some(({ type }) => type === 'tier');
  const reroll = rerolling(bot, hero, decision, settled ? 0 : worth / 2);
  return (action) =>
    action.type === 'tier'
      ? 1 + tierWorth(bot, hero, card, action.tier)
      : action.type === 'rerollAll' && !settled
        ? 1
        : reroll(action);
});

const event = scoring((bot, hero, decision) => (action) => {
  if (action.type !== 'option') return 0;
  const { cost, reward, failure, discard } = at(
    bot.world.the('event', must(decision.prompt.card, 'event')).options,
    action.option,
  );
  const chance = 1 - (1 - (chanceOf(bot, hero, decision, action) ?? 1)) * 0.75 ** Math.min(2, hero.hand.length);
  const won = effectsWorth(bot, hero, reward) + (discard ? 0 : bot.prices.trophy);
  return chance * won + (1 - chance) * effectsWorth(bot, hero, failure) - costWorth(bot, hero, cost);
});

const nextRound = scoring((bot, hero, { prompt: { side = 0 } }) => {
  const ofParty = partyRound(bot, hero);
  if (ofParty) return ofParty;
  // R63: running gives up the stake, and falling costs no more.
  if (bot.state.fight?.stake) return (action) => (action.type === 'fightOn' ? 1 : -UNTHINKABLE);
  const rival = heroOn(bot, foeOf(side));
  const foe = bot.world.card(fighterOn(bot, foeOf(side)).card);
  const strength =
    foe.type === 'enemy' || foe.type === 'villain' ? enemyStrength(bot, foe, hero) : heroStrength(bot, rival ?? hero);
  const chance = winChance(edge(heroStrength(bot, hero), healthLeft(bot, side), strength, healthLeft(bot, foeOf(side))));
  const worthFighting = foe.type === 'villain' ? cautionOf(bot, hero).retreat : 0.12;
  return (action) => (action.type === 'fightOn' ? chance : worthFighting);
});

const marketOf = ({ state }: Bot) => at(state.markets, must(state.shopping, 'open market'));

const sell = scoring((bot, hero) => {
  const { selling, gain } = bestPurchase(bot, hero, marketOf(bot));
  return (action) => ('card' in action && action.card === selling ? gain : -UNTHINKABLE);
});

/** Of the cards to dismiss, the least wanted comes first; any of them comes before a purchase that gains nothing. */
const buy = scoring((bot, hero) => {
  const now = loadoutWorth(bot, hero);
  return (action) => {
    if (action.type === 'dismiss') return -(100 + cardWorth(bot, hero, action.card, now)) / 4096;
    const gain = action.type === 'buy' ? purchaseGain(bot, hero, action.card, priceOf(bot, hero, action.card), now) : 0;
    return gain > 0 ? gain : gain - 0.1;
  };
});

const offer = scoring((bot, hero) => {
  const helps = drafting(bot, hero);
  return (action) => (helps(action) ? UNTHINKABLE : -UNTHINKABLE);
});

const answer = scoring((bot, hero) => () => (accepts(bot, hero) ? 1 : -UNTHINKABLE));

const byAnswer: Scorer = (bot, hero) => (action) => answerWorth(bot, hero, action);
const fight: Scorer = (bot, _, decision) => tacticalScore(bot, decision);
const leastMissed = byCard((bot, hero, card) => loadoutWorth(bot, without(hero, card)));
const leastWanted = byCard((bot, hero, card, now) => -handWorth(bot, hero, card, now));

/** How good each action looks, at every prompt but those that are planned as a whole. */
export const SCORERS: Record<Exclude<Ask, 'turn' | 'move' | 'freeMove'>, Scorer> = {
  carryAsset: byCard((bot, hero, card) => loadoutWorth(bot, { ...hero, skills: [], assets: [card] })),
  carrySkill: byCard((bot, hero, card) => loadoutWorth(bot, { ...hero, skills: [card] })),
  start: scoring(
    (bot, hero) => (action) => ('hex' in action ? bot.judgement.plan(bot, { ...hero, hex: action.hex }).promise(action.hex) : 0),
  ),
  travel: byPromise,
  rout: byPromise,
  // Gold buys less as the game wears on.
  fare: scoring(
    (bot, hero, { prompt: { count = 0 } }) =>
      () =>
        (perk(bot, hero, 'steadfast') ? 0 : 1.2 * bot.prices.action) - count * (actOf(bot) === 1 ? 1 : 0.5),
  ),
  wakeGem: scoring((bot, hero) => (action) => ('hex' in action ? -wayOf(bot, hero, action.hex) : 0)),
  // A far one counts for more, since it would take longer to walk to.
  chooseMarker: scoring((bot, hero) => (action) => {
    const marker = action.type === 'hex' && markerAt(bot.state.markers, action.hex);
    if (!marker) return 0;
    return (
      answerWorth(bot, hero, action) + dangerWorth(bot, marker) + actionsBetween(bot.world.board, hexOf(hero), marker.cell, 3)
    );
  }),
  market: scoring((bot, hero) => (action) => {
    const market = bot.world.cities.findIndex(({ hex }) => 'hex' in action && hex === action.hex);
    return bestPurchase(bot, hero, at(bot.state.markets, market)).gain;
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
  rest: scoring((bot, hero, decision) => rerolling(bot, hero, decision, 0.3)),
  strike: scoring((bot, hero, decision) => rerolling(bot, hero, decision, 1)),
  retreat: scoring((bot, hero, decision) => {
    const { promise } = bot.judgement.plan(bot, hero);
    const reroll = rerolling(bot, hero, decision, 1);
    return (action) =>
      action.type === 'enter'
        ? 10 + promise(action.hex) - 2 * harmAt(bot, action.hex)
        : action.type === 'rerollAll'
          ? 1
          : reroll(action);
  }),
  offer,
  answer,
  test: scoring(
    (bot, hero, { prompt }) =>
      () =>
        prompt.count === 0 || hero.hand.length > (bot.state.fight ? 2 : 1) ? 0.4 : -0.1,
  ),
  event,
  otherQuest: byCard((bot, hero, card) => questWorth(bot, hero, card).worth),
  explore,
  gainTrophy: scoring((bot, hero) => (action) => ('colour' in action ? wantOf(bot, hero, action.colour) : 0)),
  loseTrophy: scoring((bot, hero) => (action) => ('colour' in action ? -wantOf(bot, hero, action.colour) : 0)),
  trigger: byAnswer,
  option: byAnswer,
  chooseHero: byAnswer,
  follow: scoring(() => () => UNTHINKABLE),
  lend: () => lending,
  front: fronting,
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
