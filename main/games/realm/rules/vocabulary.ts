import { cardLanguage } from '#main/engine/cards/language.ts';
import type { CardStep } from '#main/engine/cards/steps.ts';
import type { Holder, Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { at, tableOf } from '#main/engine/list.ts';
import { optionActions } from '#main/engine/play.ts';
import type { Option } from '#shared/cards/effects.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Attribute, Boon } from '#shared/games/realm/constants.ts';
import { type Verb, WHERES } from '#shared/games/realm/language.ts';
import { distance } from '#shared/hex.ts';
import { combatVerbs, fightMeasures } from './combat/verbs.ts';
import { costs } from './costs.ts';
import { cellOf, isAt, stat, trophyCount } from './hero.ts';
import { actorOf, asks, DONE, type Position, type RealmCards, tell } from './play.ts';
import type { Hero } from './state.ts';
import { beginTest, endTest, testOf } from './tests.ts';
import { allows, verbs } from './verbs.ts';

type Words = Vocabulary<RealmCards>;
type Trait = Words['traits']['hurt'];
type Measure = Words['measures']['gold'];

const isPresent = ({ hex }: Hero) => hex !== null;

const whereTraits = tableOf(
  WHERES,
  (where): Trait =>
    (position, hero) =>
      isPresent(hero) && isAt(cellOf(position, hero), where),
);

/** No hero in the game has more or, with a negative sign, less. */
const leadsIn =
  (kind: 'gold' | Boon, sign: number): Trait =>
  ({ state }, hero) =>
    state.heroes.every((other) => other.out || sign * other[kind] <= sign * hero[kind]);

const ofHero =
  (read: (hero: Hero) => number): Measure =>
  (position, scope) =>
    read(actorOf(position, scope));
const attribute =
  (name: Attribute): Measure =>
  (position, scope) =>
    stat(position, actorOf(position, scope), name);

function inPlay({ world, state }: Position): Holder[] {
  const holders: Holder[] = [];
  for (const hero of state.heroes) {
    if (!isPresent(hero)) continue;
    for (const abilities of world.loadout(hero).watching) holders.push({ abilities, seat: hero.seat, self: hero.seat });
  }
  return holders;
}

function chosen(action: RealmAction): number | undefined {
  if (action.type === 'accept') return 0;
  return action.type === 'option' ? action.option : action.type === 'hero' ? action.hero : undefined;
}

export const cards = cardLanguage<RealmCards>({
  pieces: ({ state }) => state.heroes,
  piece: ({ state }, id) => state.heroes[id],
  idOf: ({ seat }) => seat,
  cardOf: ({ id }) => id,
  isPresent,
  distance: (position, from, to) => distance(cellOf(position, from).at, cellOf(position, to).at),
  groups: {
    heroes: (_, hero) => isPresent(hero),
    rivals: (_, hero, { seat }) => isPresent(hero) && hero.seat !== seat,
  },
  traits: {
    ...whereTraits,
    mostLore: leadsIn('lore', 1),
    leastLore: leadsIn('lore', -1),
    mostAllies: leadsIn('allies', 1),
    leastAllies: leadsIn('allies', -1),
    mostGold: leadsIn('gold', 1),
    hurt: (_, { damage }) => damage > 0,
    defeated: (_, { defeated }) => defeated,
    delayed: (_, { delayed }) => delayed,
  },
  measures: {
    body: attribute('body'),
    mind: attribute('mind'),
    spirit: attribute('spirit'),
    gold: ofHero(({ gold }) => gold),
    lore: ofHero(({ lore }) => lore),
    allies: ofHero(({ allies }) => allies),
    damage: ofHero(({ damage }) => damage),
    cards: ofHero(({ hand }) => hand.length),
    skills: ofHero(({ skills }) => skills.length),
    trophies: ofHero(trophyCount),
    round: ({ state }) => state.round,
    ...fightMeasures,
  },
  verbs,
  seatVerbs: combatVerbs,
  costs,
  inPlay,
  allows,
  // The recorded games hold an answer to each trigger on a hero's card.
  confirms: (_, __, ability) => ability !== null,
  beginTest: (play, test, scope, then) =>
    beginTest(play, actorOf(play, scope), testOf(test), at(test.tiers, test.tiers.length - 1).need, then as CardStep<Verb>),
  testResult: endTest,
  askTarget(position, scope, heroes, mayStop) {
    const actions = heroes.map(({ seat }): RealmAction => ({ type: 'hero', hero: seat }));
    return asks(actorOf(position, scope).seat, 'chooseHero', mayStop ? [...actions, DONE] : actions, { card: scope.card });
  },
  askOption(position, scope, { options, open, mayDecline, ability }) {
    const [{ seat }, { card }, declining] = [actorOf(position, scope), scope, mayDecline ? [DONE] : []];
    if (ability !== null) return asks(seat, 'trigger', [{ type: 'accept' }, ...declining], { card, ability });
    const decision = asks(seat, 'option', [...optionActions(open), ...declining], { card });
    // No ability in a fight has options.
    decision.prompt.options = options as Option<Verb>[];
    return decision;
  },
  chosen,
  reportBoost: ({ referee }, { seat }, _, { card }) => referee.report({ type: 'cardActed', seat, card, how: 'granted' }),
  reportTrigger(play, scope, ability) {
    const { seat, card } = scope;
    if (ability === null) play.referee.report({ type: 'cardActed', seat, card, how: 'triggered' });
    else tell(play, at(play.state.heroes, seat), { type: 'used', card, ability });
  },
});
