import type { Decision } from '../../../../shared/game';
import { TRIGGERS } from '../../../../shared/games/realm/abilities';
import type { Ask, RealmAction } from '../../../../shared/games/realm/actions';
import type { Route } from '../../../../shared/games/realm/advice';
import type { Realm } from '../../../../shared/games/realm/terms';
import { type CardId, FACE_TERRAINS, type Hex } from '../../../../shared/games/realm/words';
import { at, best, must } from '../../../engine/list';
import { fighterOn, foeOf, healthLeft, heroOn } from '../combat/sides';
import { tactics } from '../combat/tactics';
import { unspentFaces } from '../dice';
import { chanceOf } from '../explain';
import { abilityAt, hexOf, stat } from '../hero';
import { DONE, heroAt, type Reading } from '../play';
import { diceRoutes, freeRoutes } from '../routes';
import type { Hero } from '../state';
import { biteAt } from '../zombies';
import { planner, questWorth, tierWorth, wantOf } from './goals';
import { bestPurchase } from './shopping';
import { edge, enemyStrength, heroStrength, winChance } from './strength';
import { actionsBetween } from './travel';
import { chooseTurnAction, handWorth } from './turn';
import { cardWorth, costWorth, effectsWorth, outfitWorth, SKILL_CARD, TROPHY, without } from './worth';

type Chooser = (reading: Reading, hero: Hero, decision: Decision<Realm>) => RealmAction;
type Scorer = (action: RealmAction) => number;

/** The action with the highest score. Declining scores 0. */
const scoring =
  (scorer: (reading: Reading, hero: Hero, decision: Decision<Realm>) => Scorer): Chooser =>
  (reading, hero, decision) => {
    const score = scorer(reading, hero, decision);
    return best(decision.actions, (action) => (action.type === 'done' ? 0 : score(action)));
  };

const byCard = (score: (reading: Reading, hero: Hero, card: CardId, now: number) => number) =>
  scoring((reading, hero) => {
    const now = outfitWorth(reading, hero);
    return (action) => ('card' in action ? score(reading, hero, action.card, now) : 0);
  });

const byPromise = scoring((reading, hero) => {
  const { promise } = planner(reading, hero);
  const here = hero.hex === null ? 0 : promise(hero.hex);
  return (action) => ('hex' in action ? promise(action.hex) - here : -1);
});

/** The route that ends best, which may be to stay. */
function bestRoute(hero: Hero, routes: Route[], promise: (from: Hex) => number): Route {
  return best<Route>(
    [{ hex: hexOf(hero), path: [], dice: [], actions: [] }, ...routes],
    ({ hex, bites }) => promise(hex) * (bites?.lethal ? 0.7 : 1 - 0.05 * (bites?.damage ?? 0)),
  );
}

const move: Chooser = (reading, hero, { actions }) => {
  const faces = unspentFaces(reading);
  const { goalFrom, promise } = planner(reading, hero);
  const route = bestRoute(hero, diceRoutes(reading, hero, faces), promise);
  const [step] = route.actions;
  if (goalFrom(route.hex)?.hex === route.hex) return step ?? DONE;
  // The free reroll is kept for the dice that the route leaves over, unless those are most of them.
  const free = actions.find(({ type }) => type === 'rerollAll');
  if (step && !(free && route.path.length * 2 < faces.length)) return step;
  const paid = hero.hand.length > 2 ? actions.filter(({ type }) => type === 'reroll') : [];
  return free ?? best([DONE, ...paid], (action) => (action.type === 'reroll' ? 9 - FACE_TERRAINS[action.die].length : 0));
};

/** A reroll is worth its chance of `prize`, less the card that it costs. */
function rerolling(reading: Reading, hero: Hero, decision: Decision<Realm>, prize: number): Scorer {
  const price = hero.hand.length > 1 ? SKILL_CARD : 2 * SKILL_CARD;
  return (action) =>
    (chanceOf(reading, hero, decision, action) ?? 0) * prize - (action.type === 'rerollAll' ? 0.45 * prize : price);
}

const explore = scoring((reading, hero, decision) => {
  const card = must(decision.prompt.card, 'quest');
  const { worth } = questWorth(reading, hero, card);
  const settled = decision.actions.some(({ type }) => type === 'tier');
  const reroll = rerolling(reading, hero, decision, settled ? 0 : worth / 2);
  return (action) =>
    action.type === 'tier'
      ? 1 + tierWorth(reading, hero, card, action.tier)
      : action.type === 'rerollAll' && !settled
        ? 1
        : reroll(action);
});

const event = scoring((reading, hero, decision) => (action) => {
  if (action.type !== 'option') return 0;
  const { cost, reward, failure, discard } = at(
    reading.world.the('event', must(decision.prompt.card, 'event')).options,
    action.option,
  );
  const chance = 1 - (1 - (chanceOf(reading, hero, decision, action) ?? 1)) * 0.75 ** Math.min(2, hero.hand.length);
  const won = effectsWorth(reading, hero, reward) + (discard ? 0 : TROPHY);
  return chance * won + (1 - chance) * effectsWorth(reading, hero, failure) - costWorth(reading, hero, cost);
});

const nextRound = scoring((reading, hero, { prompt: { side = 0 } }) => {
  const rival = heroOn(reading, foeOf(side));
  const foe = reading.world.card(fighterOn(reading, foeOf(side)).card);
  const strength =
    foe.type === 'enemy' || foe.type === 'villain' ? enemyStrength(reading, foe) : heroStrength(reading, rival ?? hero);
  const chance = winChance(
    edge(heroStrength(reading, hero), healthLeft(reading, side), strength, healthLeft(reading, foeOf(side))),
  );
  // Losing to the villain costs only a rest, unless it is a last stand.
  const worthFighting = foe.type !== 'villain' ? 0.12 : reading.world.options.lastStand ? 0.35 : 0;
  return (action) => (action.type === 'fightOn' ? chance : worthFighting);
});

const marketOf = ({ state }: Reading) => at(state.markets, must(state.shopping, 'open market'));

const answer: Chooser = (reading, hero) => {
  const { gold, assets } = must(reading.state.offer, 'offer');
  const given = assets.filter((card) => hero.assets.includes(card));
  const rest = given.reduce(without, hero);
  const gained = assets
    .filter((card) => !given.includes(card))
    .reduce((total, card) => total + Math.max(0, cardWorth(reading, rest, card)), 0);
  const resale = given.reduce((total, card) => total + reading.world.the('asset', card).cost, 0);
  return gold + gained > Math.max(resale, outfitWorth(reading, hero) - outfitWorth(reading, rest)) + 0.5
    ? { type: 'accept' }
    : DONE;
};

const fight: Chooser = (reading, _, decision) => tactics(reading, decision);
const leastMissed = byCard((reading, hero, card) => outfitWorth(reading, without(hero, card)));
const leastWanted = byCard((reading, hero, card, now) => -handWorth(reading, hero, card, now));

const CHOOSERS: Record<Ask, Chooser> = {
  carryAsset: byCard((reading, hero, card) => outfitWorth(reading, { ...hero, skills: [], assets: [card] })),
  carrySkill: byCard((reading, hero, card) => outfitWorth(reading, { ...hero, skills: [card] })),
  start: scoring(
    (reading, hero) => (action) => ('hex' in action ? planner(reading, { ...hero, hex: action.hex }).promise(action.hex) : 0),
  ),
  turn: (reading, hero, { actions }) => chooseTurnAction(reading, hero, actions),
  move,
  freeMove: (reading, hero, { prompt }) =>
    bestRoute(hero, freeRoutes(reading, hero, prompt.count ?? 0), planner(reading, hero).promise).actions[0] ?? DONE,
  travel: byPromise,
  wakeGem: scoring(
    (reading, hero) => (action) =>
      'hex' in action ? -actionsBetween(reading.world.board, hexOf(hero), action.hex, stat(reading, hero, 'speed')) : 0,
  ),
  // The farthest, which would take the longest to walk to.
  banish: scoring(
    (reading, hero) => (action) => ('hex' in action ? actionsBetween(reading.world.board, hexOf(hero), action.hex, 3) : 0),
  ),
  market: scoring((reading, hero) => (action) => {
    const market = reading.world.cities.findIndex(({ hex }) => 'hex' in action && hex === action.hex);
    return bestPurchase(reading, hero, at(reading.state.markets, market), true).gain;
  }),
  sell(reading, hero) {
    const { selling } = bestPurchase(reading, hero, marketOf(reading), true);
    return selling ? { type: 'sell', card: selling } : DONE;
  },
  buy(reading, hero) {
    const market = marketOf(reading);
    const { card } = bestPurchase(reading, hero, market, false);
    return card ? { type: 'buy', card } : { type: 'dismiss', card: best(market, (each) => -cardWorth(reading, hero, each)) };
  },
  spareAsset: leastMissed,
  loseAsset: leastMissed,
  forget: leastMissed,
  takeAsset: byCard(cardWorth),
  learnFree: byCard(cardWorth),
  discard: leastWanted,
  exert: leastWanted,
  rest: scoring((reading, hero, decision) => rerolling(reading, hero, decision, 0.3)),
  strike: scoring((reading, hero, decision) => rerolling(reading, hero, decision, 1)),
  retreat: scoring((reading, hero, decision) => {
    const { promise } = planner(reading, hero);
    const reroll = rerolling(reading, hero, decision, 1);
    return (action) =>
      action.type === 'enter'
        ? 10 + promise(action.hex) - 2 * biteAt(reading, action.hex)
        : action.type === 'rerollAll'
          ? 1
          : reroll(action);
  }),
  offer: () => DONE,
  answer,
  test: (reading, hero, { prompt }) =>
    prompt.count === 0 || hero.hand.length > (reading.state.fight ? 2 : 1) ? { type: 'exert' } : DONE,
  event,
  otherQuest: byCard((reading, hero, card) => questWorth(reading, hero, card).worth),
  explore,
  gainTrophy: scoring((reading, hero) => (action) => ('colour' in action ? wantOf(reading, hero, action.colour) : 0)),
  loseTrophy: scoring((reading, hero) => (action) => ('colour' in action ? -wantOf(reading, hero, action.colour) : 0)),
  trigger: scoring((reading, hero, { prompt }) => {
    const { does } = abilityAt(reading, must(prompt.card, 'card'), prompt.ability ?? 0, ...TRIGGERS);
    return () => effectsWorth(reading, hero, does.effects) - costWorth(reading, hero, does.cost);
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

/** The rule-based player. It keeps no memory: each choice follows from the table as it stands. */
export function normal(reading: Reading, decision: Decision<Realm>): RealmAction {
  return CHOOSERS[decision.prompt.ask](reading, heroAt(reading, decision.seat), decision);
}
