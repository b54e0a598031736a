import { cardLanguage } from '#main/engine/cards/language.ts';
import { markerAt } from '#main/engine/cards/markers.ts';
import type { CardStep } from '#main/engine/cards/steps.ts';
import type { Holder, Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { at, distinct, must, tableOf } from '#main/engine/list.ts';
import { optionActions } from '#main/engine/play.ts';
import type { Option } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import { type Decision, HOUSE } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Attribute, Boon } from '#shared/games/realm/constants.ts';
import { type Verb, WHERES } from '#shared/games/realm/language.ts';
import { twistOfCard } from '#shared/games/realm/twists.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { distance } from '#shared/hex.ts';
import { cardsOfBuild, taming, terrainsOn } from './callings.ts';
import { combatVerbs, fightMeasures } from './combat/verbs.ts';
import { costs } from './costs.ts';
import { ownCount, stat, trophyCount } from './hero.ts';
import { rulesOf } from './markers.ts';
import { atLarge } from './mystery.ts';
import { hexUnder, idOf, isHero, isMarker, type Piece, pieceOf, VILLAIN } from './pieces.ts';
import { actOf, actorOf, asks, DONE, hexActions, type Position, type RealmCards, tell } from './play.ts';
import { isAt, newlyBurnt } from './sites.ts';
import type { Hero, State } from './state.ts';
import { beginTest, endTest, testOf } from './tests.ts';
import { allows, landVerbs, verbs } from './verbs.ts';
import { hexesLeft, villainCard } from './villain.ts';

type Words = Vocabulary<RealmCards>;
type Trait = Words['traits']['hurt'];
type Measure = Words['measures']['gold'];

const isPresent = (piece: Piece) => hexUnder(piece) !== null;
const cellUnder = ({ world }: Position, piece: Piece) => world.board.cell(must(hexUnder(piece), 'hex under the piece'));

const whereTraits = tableOf(
  WHERES,
  (where): Trait =>
    (position, piece) =>
      isPresent(piece) && isAt(position, cellUnder(position, piece), where),
);

const heroTrait =
  (has: (hero: Hero, state: State) => boolean): Trait =>
  ({ state }, piece) =>
    isHero(piece) && has(piece, state);

/** No hero in the game has more or, with a negative sign, less. */
const leadsIn = (kind: 'gold' | Boon, sign: number) =>
  heroTrait((hero, { heroes }) => heroes.every((other) => other.out || sign * other[kind] <= sign * hero[kind]));

const ofHero =
  (read: (hero: Hero) => number): Measure =>
  (position, scope) =>
    read(actorOf(position, scope));
const attribute =
  (name: Attribute): Measure =>
  (position, scope) =>
    stat(position, actorOf(position, scope), name);

/** The heroes' cards come first, then the scenario, the villain and the markers. */
function inPlay(position: Position): Holder[] {
  const { world, state } = position;
  const holders: Holder[] = [];
  for (const hero of state.heroes) {
    if (hero.hex === null) continue;
    for (const abilities of world.loadout(hero).watching) holders.push({ abilities, seat: hero.seat, self: hero.seat });
  }
  for (const abilities of world.scenarioAbilities) holders.push({ abilities, seat: HOUSE, self: null });
  if (state.villain.hex !== null)
    for (const abilities of world.traits(villainCard(position).id).watching)
      holders.push({ abilities, seat: HOUSE, self: VILLAIN });
  for (const marker of state.markers) {
    const abilities = rulesOf(position, marker).watching;
    if (abilities) holders.push({ abilities, seat: HOUSE, self: idOf(marker) });
  }
  return holders;
}

/** Whether a trigger is printed on a card that a hero holds. */
const isHeld = ({ world }: Position, { card, self }: Scope, ability: number | null): ability is number =>
  ability !== null && self !== null && self < VILLAIN && card !== world.scenario.id && !twistOfCard(card);

function chosen(action: RealmAction, { state }: Position): number | undefined {
  if (action.type === 'accept') return 0;
  if (action.type === 'hex') return idOf(must(markerAt(state.markers, action.hex), 'marker'));
  return action.type === 'option' ? action.option : action.type === 'hero' ? action.hero : undefined;
}

function askTarget(position: Position, scope: Scope, pieces: Piece[], mayStop: boolean): Decision<Realm> {
  const markers = pieces.filter(isMarker);
  const actions = [
    ...pieces.filter(isHero).map(({ seat }): RealmAction => ({ type: 'hero', hero: seat })),
    ...hexActions(markers.map(({ cell }) => cell)),
    ...(mayStop ? [DONE] : []),
  ];
  const decision = asks(actorOf(position, scope).seat, markers[0] ? 'chooseMarker' : 'chooseHero', actions, { card: scope.card });
  const step = position.state.steps.at(-1);
  const removes = step?.step === 'chooseTarget' && step.effect.effects[0]?.do === 'remove';
  const [kind, other] = distinct(markers.map((marker) => marker.kind));
  if (removes && !other) decision.prompt.marker = kind;
  return decision;
}

export const cards = cardLanguage<RealmCards>({
  pieces: ({ state }) => [...state.heroes, state.villain, ...state.markers],
  piece: ({ state }, id) => pieceOf(state, id),
  idOf,
  cardOf: (piece, position) => (isMarker(piece) ? piece.kind : isHero(piece) ? piece.id : villainCard(position).id),
  isPresent,
  distance: (position, from, to) => distance(cellUnder(position, from).at, cellUnder(position, to).at),
  groups: {
    heroes: (_, piece) => isHero(piece) && piece.hex !== null,
    rivals: ({ world }, piece, { seat }) => !world.options.together && isHero(piece) && piece.hex !== null && piece.seat !== seat,
    markers: (_, piece) => isMarker(piece),
    villain: ({ state: { villain } }, piece) => piece === villain && villain.hex !== null,
  },
  traits: {
    ...whereTraits,
    mostLore: leadsIn('lore', 1),
    leastLore: leadsIn('lore', -1),
    mostAllies: leadsIn('allies', 1),
    leastAllies: leadsIn('allies', -1),
    mostGold: leadsIn('gold', 1),
    changed: heroTrait(({ changed }) => changed),
    unchanged: heroTrait(({ changed }) => !changed),
    hurt: heroTrait(({ damage }) => damage > 0),
    defeated: heroTrait(({ defeated }) => defeated),
    delayed: heroTrait(({ delayed }) => delayed),
    slayer: heroTrait(({ seat }, { villain }) => villain.slayer === seat),
    burnt: ({ state }, piece) => state.burnt.includes(hexUnder(piece) ?? -1),
    'holds:': ({ world }, piece, _, name) =>
      isHero(piece) && piece.assets.some((card) => card === name || world.the('asset', card).kind === name),
    'most:': ({ state }, piece, _, counter) =>
      isHero(piece) &&
      state.heroes.every((other) => other.out || ownCount(state, other, counter) <= ownCount(state, piece, counter)),
    'at:': ({ world }, piece, _, place) => world.board.places.get(place)?.includes(hexUnder(piece) ?? -1) === true,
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
    'build:': (position, scope, build) => cardsOfBuild(position, actorOf(position, scope), build),
    flasks: ofHero(({ flasks }) => flasks),
    followers: ofHero(({ followers }) => followers.length),
    hexes: ofHero(({ trail }) => trail.length),
    terrains: (position, scope) => terrainsOn(position, actorOf(position, scope).trail).length,
    wins: ofHero(({ tally }) => tally.wins),
    round: ({ state }) => state.round,
    roundsLeft: ({ state, world }) => Math.max(0, world.calendar.lastRound - state.round),
    act: actOf,
    burnt: ({ state }) => state.burnt.length,
    newlyBurnt,
    suspects: (position) => atLarge(position).length,
    victims: ({ state }) => state.mystery?.victims.length ?? 0,
    phase: ({ state }) => state.villain.phase + 1,
    'path:': (position, _, path) => Math.max(0, hexesLeft(position, position.world.board.paths.get(path) ?? [])),
    ...fightMeasures,
  },
  verbs,
  seatVerbs: { ...landVerbs, ...combatVerbs },
  costs,
  inPlay,
  allows,
  mostCounted: ({ world }, id) => world.scenario.tracks.find(({ counter }) => counter === id)?.most,
  // The recorded games hold an answer to each trigger on a hero's card.
  confirms: isHeld,
  beginTest: (play, test, scope, then) =>
    beginTest(play, actorOf(play, scope), testOf(test), at(test.tiers, test.tiers.length - 1).need, then as CardStep<Verb>),
  testResult: endTest,
  askTarget,
  askOption(position, scope, { options, open, mayDecline, ability }) {
    const [{ seat }, { card }, declining] = [actorOf(position, scope), scope, mayDecline ? [DONE] : []];
    if (isHeld(position, scope, ability)) {
      const offer = asks(seat, 'trigger', [{ type: 'accept' }, ...declining], { card, ability });
      const tamed = options[0]?.effects.some((effect) => effect.do === 'tame') && taming(position, actorOf(position, scope));
      if (tamed) offer.prompt.tamed = { ...tamed, cost: options[0]?.cost };
      return offer;
    }
    const decision = asks(seat, 'option', [...optionActions(open), ...declining], { card });
    // No ability in a fight has options.
    decision.prompt.options = options as Option<Verb>[];
    return decision;
  },
  chosen,
  reportBoost: ({ referee }, _, __, { seat, card }) => referee.report({ type: 'cardActed', seat, card, how: 'granted' }),
  // What the scenario, its villain and its markers do is told by their effects alone.
  reportTrigger(play, scope, ability) {
    const { seat, card } = scope;
    if (isHeld(play, scope, ability)) tell(play, at(play.state.heroes, seat), { type: 'used', card, ability });
    else if (ability === null || twistOfCard(card)) play.referee.report({ type: 'cardActed', seat, card, how: 'triggered' });
  },
});
