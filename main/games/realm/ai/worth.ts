import { meaning, type VerbOf } from '#main/engine/cards/vocabulary.ts';
import { cardWorths, type Worths } from '#main/engine/cards/worth.ts';
import { mapValues, must } from '#main/engine/list.ts';
import type { Cost, Resolved } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import { type Ability, isCommon } from '#shared/games/realm/abilities.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { COMBAT_VERBS } from '#shared/games/realm/combat-effects.ts';
import type { Boon, CardId } from '#shared/games/realm/constants.ts';
import { DIE_FACES } from '#shared/games/realm/constants.ts';
import { type Effect, FIGHTING_PERKS, type HeroVerb, PERKS, type PerkName } from '#shared/games/realm/language.ts';
import { stat } from '../rules/hero.ts';
import { isUnsolved } from '../rules/mystery.ts';
import { hexUnder, isHero, isMarker, type Piece } from '../rules/pieces.ts';
import { actorOf, heroAt, heroScope, type RealmCards } from '../rules/play.ts';
import { canForeshadow } from '../rules/sequels.ts';
import { hasRoomFor, ofAttribute } from '../rules/skills.ts';
import type { Hero } from '../rules/state.ts';
import { testOf, testSize } from '../rules/tests.ts';
import { cards } from '../rules/vocabulary.ts';
import { testChance } from '../view/odds.ts';
import type { Bot } from './bot.ts';
import { flasksWorth, partingWorth, tamingWorth } from './callings.ts';
import { clueWorth } from './clues.ts';
import { adventureWorths } from './colours.ts';
import { counterWorth, standWorth } from './prospects.ts';
import { creepingWorth, pruningWorth, rootingWorth } from './pruning.ts';
import { sequelGain } from './sequels.ts';
import { changeWorth, goalWorth } from './stakes.ts';
import { timesOnTheRoad } from './usual.ts';

const boonWorth = (bot: Bot, hero: Hero, boon: Boon, change: number): number =>
  changeWorth(bot, hero, { measure: boon }, Math.max(change, -hero[boon]));

/** A bot, with the seat for which it weighs a card. */
interface Appraiser extends Bot {
  seat: Seat;
  /** The kind of marker that it last weighed, and the worth of one fewer. */
  weighed: [kind: string, worth: number] | undefined;
}

type HeroWorths = { [Name in HeroVerb['do']]: (bot: Appraiser, hero: Hero, effect: VerbOf<HeroVerb, Name>) => number };

/** To the hero that it happens to. */
const HERO_WORTHS: HeroWorths = {
  gold: (_, __, { n }) => n,
  loseGold: (_, { gold }, { n }) => -Math.min(n, gold),
  lore: (bot, hero, { n }) => boonWorth(bot, hero, 'lore', n),
  loseLore: (bot, hero, { n }) => boonWorth(bot, hero, 'lore', -n),
  allies: (bot, hero, { n }) => boonWorth(bot, hero, 'allies', n),
  loseAllies: (bot, hero, { n }) => boonWorth(bot, hero, 'allies', -n),
  // What a clue would tell a rival depends on what the rival knows, which is secret.
  clue: (bot, hero, effect) => (hero.seat === bot.seat ? clueWorth(bot, hero, effect) : 0),
  overhear: (bot, hero) => (hero.seat === bot.seat ? clueWorth(bot, hero, {}) : 0),
  confront: (bot, hero) => standWorth(bot, hero, effectsWorth),
  damage: (bot, hero, { n }) => -bot.prices.damage * n - (hero.damage + n >= stat(bot, hero, 'health') ? bot.prices.action : 0),
  heal: ({ prices }, { damage }, { n }) => prices.damage * Math.min(n, damage),
  healAll: ({ prices }, { damage, defeated }) => prices.damage * damage + (defeated ? prices.action : 0),
  delay: ({ prices }) => -prices.action,
  drawSkills: ({ prices }, _, { n }) => 1.1 * prices.card * n,
  discardSkills: ({ prices }, { hand }, { n }) => -prices.card * Math.min(n, hand.length),
  trophy: ({ prices }) => prices.trophy,
  loseTrophy: ({ prices }) => -prices.trophy,
  learn: (bot, hero, { attribute }) =>
    ofAttribute(bot, hero.hand, attribute).some((card) => hasRoomFor(bot, hero, card)) ? 3 : 0.5,
  takeAsset: (_, __, { kind, maxCost = 10 }) => (kind === 'goods' ? 1.5 : 0.7 * maxCost),
  findAsset: () => 4,
  prize({ world }, { assets }, { prize }) {
    const { kind, cost } = world.the('asset', prize);
    const displaced = assets.map((card) => world.the('asset', card)).find((held) => held.kind === kind);
    return Math.max(0, cost - (displaced?.cost ?? 0) * 0.8);
  },
  // The game may end before it is met.
  sequel: (bot, hero, { sequel }) => (canForeshadow(bot, sequel) ? 0.8 * sequelWorth(bot, hero, sequel) : 0),
  loseAsset: (_, { assets }) => (assets.length > 0 ? -3 : 0),
  move: (_, __, { n }) => 0.35 * n,
  rollMove: (_, __, { n }) => 0.35 * n,
  actions: ({ prices }, _, { n }) => prices.action * n,
  adventure: (bot, hero, { colour }) => 0.6 * adventureWorths(bot, hero)[colour],
  quest: (_, { quests }) => (quests.length > 0 ? 3 : 0),
  // `hunted.ts` weighs this by where the villain would then ride.
  handOver: () => 0,
  steal: ({ state }, _, { n }) => (state.heroes.length > 1 ? n : 0),
  shop: (_, { gold }) => (gold >= 4 ? 2 : 0.2),
  travel: () => 1.3,
  wakeGem: () => 0.5,
  train: () => 0.5,
  // `changingWorth` weighs it by the hero's plan, which is itself made of these worths.
  changeShape: () => 0,
  tame: tamingWorth,
  loseFollower: partingWorth,
  flasks: (bot, hero, { n }) => flasksWorth(bot, hero, n),
};

type KindOf<Name> = Name extends `${infer Kind}:${string}` ? Kind : Name;
type PerkKind = KindOf<PerkName>;

/** What one point of a perk gives over a whole game, and in one fight. `strength.ts` weighs a hero's own that fight. */
const PERK_WORTHS: Record<Exclude<PerkKind, 'speed'>, [game: number, fight: number]> = {
  body: [2.2, 0],
  mind: [2.2, 0],
  spirit: [2.2, 0],
  hand: [1.2, 0],
  test: [1.2, 0],
  stride: [1.2, 0],
  explore: [1.2, 0],
  rest: [1.2, 0],
  retreat: [1.2, 0],
  train: [1.2, 0],
  discount: [1.2, 0],
  trade: [1.2, 0],
  ward: [1.2, 0],
  ford: [1.2, 0],
  steadfast: [1.2, 0],
  reroll: [1.2, 0],
  scholar: [1.2, 0],
  health: [0, 0.3],
  might: [0, 0.8],
  armour: [0, 0.8],
  pierce: [0, 0.4],
  initiative: [0, 0.15],
  relentless: [0, 0],
};

/** Each perk's kind: its name, up to any colon. */
const KINDS = new Map(PERKS.map((name) => [name, name.split(':')[0] as PerkKind]));

function perkWorths({ prices }: Bot, name: PerkName): [game: number, fight: number] {
  const kind = must(KINDS.get(name), 'such perk');
  return kind === 'speed' ? [prices.speed, 0] : PERK_WORTHS[kind];
}

/** How often in a game a card may be expected to answer each. */
const TIMES: Worths<RealmCards, Appraiser>['times'] = {
  round: 4,
  roundEnd: 4,
  destroyed: 2,
  arrived: 4,
  facing: 6,
  tameable: 3,
  traded: 2,
  turn: 4,
  turnEnd: 4,
  entered: 8,
  won: 4,
  defeated: 2,
  rested: 4,
  trained: 4,
  bought: 4,
  learned: 4,
  trophy: 4,
  event: 4,
  quest: 4,
  damage: 3,
  delay: 2,
};

/** The share of a perk's worth over a game that one turn, round or fight has. */
const BRIEFLY = 0.12;
/** What a rival's gain counts against the bot. */
const RIVALRY = 0.4;

const sideOf = (bot: Appraiser, piece: Piece) => (!isHero(piece) ? 0 : piece.seat === bot.seat ? 1 : -RIVALRY);

/** `worth` is given only effects with its own verb. */
const sided =
  (worth: (bot: Appraiser, hero: Hero, effect: never) => number) => (bot: Appraiser, piece: Piece, effect: Resolved<HeroVerb>) =>
    isHero(piece) ? sideOf(bot, piece) * worth(bot, piece, effect as never) : 0;

/** Of one marker fewer. A choice among markers asks this for each of them. */
function removalWorth(bot: Appraiser, marker: string): number {
  if (bot.weighed?.[0] !== marker) bot.weighed = [marker, changeWorth(bot, heroAt(bot, bot.seat), { marker }, -1)];
  return bot.weighed[1];
}

/** Of so many more burnt sites. */
const burningWorth = (bot: Appraiser, n: number): number => changeWorth(bot, heroAt(bot, bot.seat), { measure: 'burnt' }, n) - n;

const COST_WORTHS: Worths<RealmCards, Appraiser>['costs'] = {
  gold: (_, n) => n,
  exert: ({ prices }, n) => n * prices.card,
  damage: (_, n) => n * 0.35,
  trophy: ({ prices }, n) => n * prices.trophy,
  flasks: (bot, n, scope) => -flasksWorth(bot, actorOf(bot, scope), -n),
  lore: (bot, n, scope) => -boonWorth(bot, actorOf(bot, scope), 'lore', -n),
  allies: (bot, n, scope) => -boonWorth(bot, actorOf(bot, scope), 'allies', -n),
};

const worths = cardWorths<RealmCards, Appraiser>(cards, {
  verbs: {
    ...mapValues(HERO_WORTHS, sided),
    // One in the hero's own hex can be destroyed at once, for a bounty that repays the action.
    placeHere: (bot, piece, { marker }) =>
      sideOf(bot, piece) === 1 && bot.world.markers.get(marker)?.destroy ? -0.3 : -removalWorth(bot, marker),
    burnHere: (bot) => burningWorth(bot, 1),
    rebuildHere: (bot, piece) => (bot.state.burnt.includes(hexUnder(piece) ?? -1) ? burningWorth(bot, -1) : 0),
    remove: (bot, piece) => (isMarker(piece) ? removalWorth(bot, piece.kind) + pruningWorth(bot, piece) : 0),
  },
  seatVerbs: {
    place: (bot, { marker }) => -removalWorth(bot, marker),
    muster: (bot, { marker }) => -removalWorth(bot, marker),
    sow: (bot, { marker, n }) => n * (rootingWorth(bot, marker) - removalWorth(bot, marker)),
    creep: (bot, { n }) => creepingWorth(bot, n),
    victim: (bot) => (isUnsolved(bot) ? changeWorth(bot, heroAt(bot, bot.seat), { measure: 'victims' }, 1) : 0),
    burn: (bot) => burningWorth(bot, 1),
    spread: (bot, { marker, n }) => -n * removalWorth(bot, marker),
    follow: (bot, { path, n, rolled }) =>
      goalWorth(bot, heroAt(bot, bot.seat), { measure: `path:${path}` }, rolled ? -n / DIE_FACES.length : -n),
    // Where a piece will stand, and a card that lies somewhere in a deck, are beyond what a bot foresees.
    advance: () => 0,
    addCard: () => 0,
    // Only a fight's abilities have these, and `strength.ts` weighs those.
    ...mapValues(
      COMBAT_VERBS,
      ({ worth }) =>
        (bot: Bot) =>
          bot.prices.damage * (worth.deals + worth.stops),
    ),
  },
  costs: COST_WORTHS,
  modifier(bot, hero, { stat: name, n }, until) {
    const [game, fight] = perkWorths(bot, name);
    return sideOf(bot, hero) * n * (until ? BRIEFLY * game + fight : game + fight / BRIEFLY);
  },
  times: TIMES,
  prevented: {
    damage: { usual: 2, each: (bot, hero) => sideOf(bot, hero) * bot.prices.damage },
    delay: { usual: 1, each: (bot, hero) => sideOf(bot, hero) * bot.prices.action },
  },
  chance(bot, test, need, scope) {
    const hero = actorOf(bot, scope);
    return testChance(bot, hero.seat, testSize(bot, hero, testOf(test)), need);
  },
  counter: (bot, counter, change) => counterWorth(bot, heroAt(bot, bot.seat), counter, change),
});

/** The hero may be one that the bot only imagines, with other cards. */
function appraiser({ world, state, prices, judgement }: Bot, hero: Hero): Appraiser {
  const { seat } = hero;
  const imagined = state.heroes[seat] === hero ? state : { ...state, heroes: state.heroes.with(seat, hero) };
  return { world, state: imagined, prices, judgement, seat, weighed: undefined };
}

export const effectsWorth = (bot: Bot, hero: Hero, effects: readonly Effect[], scope?: Scope): number =>
  effects.length === 0 ? 0 : worths.effects(appraiser(bot, hero), effects, scope ?? heroScope(hero, hero.id));

export const costWorth = (bot: Bot, hero: Hero, cost: Cost | undefined): number =>
  cost ? meaning(COST_WORTHS, cost.pay)(appraiser(bot, hero), cost.n, heroScope(hero, hero.id)) : 0;

export const sequelWorth = (bot: Bot, hero: Hero, sequel: CardId): number =>
  sequelGain(bot, hero, sequel, { effectsWorth, costWorth });

/** Of an answer to a question that a card asks. */
export const answerWorth = (bot: Bot, hero: Hero, action: RealmAction): number => worths.answer(appraiser(bot, hero), action);

/** Over a whole game, apart from what it does in fights, and whether or not the hero could pay for it now. */
export function abilityWorth(bot: Bot, hero: Hero, ability: Ability): number {
  switch (ability.when) {
    case 'surge':
    case 'combat':
    case 'firstRound':
    case 'eachRound':
    case 'challenge':
      return 0;
    case 'always':
      if (!ability.who && FIGHTING_PERKS.some((perk) => perk === ability.stat)) return 0;
      if (!ability.who && !ability.while && typeof ability.n === 'number') return perkWorths(bot, ability.stat)[0] * ability.n;
      break;
    case 'instead':
      break;
    default: {
      if ('who' in ability) break;
      const net = effectsWorth(bot, hero, ability.effects) - costWorth(bot, hero, ability.cost);
      const met = timesOnTheRoad(bot, hero, ability.if) ?? 2;
      if (ability.when !== 'action') return Math.max(0.2, net) * (ability.if ? met : TIMES[ability.when]);
      return Math.max(0.2, net - bot.prices.action * ability.actions) * (ability.discard ? 1 : ability.if ? met : 4);
    }
  }
  return isCommon(ability) ? worths.ability(appraiser(bot, hero), ability, heroScope(hero, hero.id)) : 0;
}
