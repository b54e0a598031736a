import { cardLanguage } from '#main/engine/cards/language.ts';
import type { Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { at, sum } from '#main/engine/list.ts';
import { optionActions } from '#main/engine/play.ts';
import type { Scope } from '#shared/cards/play.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { MOST_CHAINED } from '#shared/games/dungeon/constants.ts';
import { GROUPS, type Group } from '#shared/games/dungeon/language.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { twistOfCard } from '#shared/games/dungeon/twists.ts';
import { experienceOf, loseExperience } from './experience.ts';
import { tileNamed } from './goal.ts';
import { loseHp } from './harm.ts';
import { inPlay } from './in-play.ts';
import { actorIn, isHero, type Piece, pieceId, pieceWith } from './pieces.ts';
import {
  adventureOf,
  asks,
  DONE,
  type DungeonCards,
  foePiece,
  layoutOf,
  next,
  type Play,
  type Position,
  rollD20,
} from './play.ts';
import { baseOf, heroesWithin, isAtHand, isBeside, isStanding, tilesTo } from './space.ts';
import { isMonster, woundsOf } from './stats.ts';
import { cardCost, seatVerbs, verbs } from './verbs.ts';

function distanceTo(position: Position, piece: Piece, tile: number): number {
  return isHero(piece) ? layoutOf(position).distance(tile, tileOf(piece.square ?? 0)) : tilesTo(position, piece, tile);
}

const foesOf =
  (group: Group) =>
  ({ world }: Position, piece: Piece): boolean =>
    !isHero(piece) && GROUPS[group].includes(world.traits(piece.card).type);

const hasCompany = (position: Position, piece: Piece): boolean =>
  heroesWithin(position, tileOf(piece.square ?? 0), 0).some((hero) => hero !== piece);

function inChamber(position: Position, piece: Piece): boolean {
  return (isHero(piece) ? [piece.square ?? 0] : baseOf(position, piece)).some((square) => {
    const { role } = position.world.tile(at(position.state.tiles, tileOf(square)).id);
    return role === 'entrance' || role === 'wing';
  });
}

function areAdjacent(position: Position, one: Piece, other: Piece | undefined): boolean {
  if (!other || one === other || one.square === null || other.square === null) return false;
  if (!isHero(other)) return (isHero(one) ? [one.square] : baseOf(position, one)).some((each) => isBeside(position, other, each));
  return isHero(one) ? isAtHand(layoutOf(position), one.square, other.square) : isBeside(position, one, other.square);
}

const isEngaged = (position: Position, piece: Piece): boolean =>
  isHero(piece)
    ? position.state.foes.some((foe) => isMonster(position, foe) && areAdjacent(position, piece, foe))
    : position.state.heroes.some((hero) => isStanding(hero) && isBeside(position, piece, hero.square));

/** A turn that is ending is judged once it has been counted. */
function judgeSoon(play: Play): void {
  if (!play.state.steps.some(({ step }) => step === 'nextTurn')) next(play, { step: 'judge' });
}

/** An adventure's triggers speak by their effects alone. Those, and a twist's, may have met its goal. */
function reportTrigger(play: Play, { seat, card }: Scope, ability: number | null): void {
  const adventure = adventureOf(play);
  if (card === adventure.id) {
    if (ability !== null && ability >= (adventure.abilities?.length ?? 0)) play.state.happened.push(ability);
    judgeSoon(play);
  } else if (twistOfCard(card)) {
    play.referee.report({ type: 'twistActs', card });
    judgeSoon(play);
  } else if (play.world.typeOf(card) === 'environment') play.referee.report({ type: 'trapActs', card });
  else play.referee.report({ type: 'cardActed', seat, card, how: 'triggered' });
}

const choosing = (piece: Piece): DungeonAction =>
  isHero(piece) ? { type: 'hero', seat: piece.seat } : { type: 'foe', foe: piece.id };

const chosen: Vocabulary<DungeonCards>['chosen'] = (action) => {
  if (action.type === 'foe') return foePiece(action.foe);
  return action.type === 'hero' ? action.seat : action.type === 'option' ? action.option : undefined;
};

export const cards = cardLanguage<DungeonCards>({
  pieces({ state }) {
    const all: Piece[] = state.heroes.slice();
    for (const foe of state.foes) all.push(foe);
    return all;
  },
  piece: pieceWith,
  idOf: pieceId,
  cardOf: (piece) => (isHero(piece) ? piece.id : piece.card),
  isPresent: ({ square }) => square !== null,
  distance: (position, from, to) =>
    isHero(from) ? distanceTo(position, to, tileOf(from.square ?? 0)) : distanceTo(position, from, tileOf(to.square ?? 0)),
  groups: {
    heroes: (_, piece) => isHero(piece) && piece.square !== null,
    monsters: foesOf('monsters'),
    villains: foesOf('villains'),
    fixtures: foesOf('fixtures'),
    foes: foesOf('foes'),
  },
  traits: {
    standing: (_, { hp }) => hp > 0,
    wounded: (position, piece) => woundsOf(position, piece) > 0,
    afflicted: (_, piece) => (isHero(piece) ? piece.conditions.length > 0 : piece.stunned),
    alone: (position, piece) => !hasCompany(position, piece),
    accompanied: hasCompany,
    still: ({ state: { turn } }, piece) => isHero(piece) && piece.seat === turn.seat && turn.moves === 0,
    moved: ({ state: { turn } }, piece) => isHero(piece) && piece.seat === turn.seat && turn.moves > 0,
    ran: ({ state: { turn } }, piece) => isHero(piece) && piece.seat === turn.seat && turn.moves > 1,
    carrying: ({ state }, piece) => state.burdens.some(({ bearer }) => bearer === pieceId(piece)),
    inChamber,
    marked: (_, piece) => !isHero(piece) && piece.mark !== undefined,
    adjacent: (position, piece, { self }) => self !== null && areAdjacent(position, piece, pieceWith(position, self)),
    engaged: isEngaged,
    bloodied: (position, piece) => woundsOf(position, piece) >= piece.hp,
    'ground:'({ world, state }, { square }, _, ground) {
      if (square === null) return false;
      const { id, flooded } = at(state.tiles, tileOf(square));
      return ground === (flooded ? 'flooded' : 'dry') || ground === world.tile(id).decor;
    },
    'on:'(position, piece, _, id) {
      const tile = tileNamed(position, id);
      return tile >= 0 && distanceTo(position, piece, tile) === 0;
    },
  },
  measures: {
    turn: ({ state }) => state.turns + 1,
    tiles: ({ state }) => state.drawn,
    sites: ({ state }) => state.found,
    kills: ({ state }) => sum(state.heroes, ({ tally }) => tally.kills),
    broughtOut: ({ state }) => sum(state.burdens, ({ square, bearer }) => Number(square === null && bearer === null)),
    surges: ({ state }) => state.surges,
    experience: experienceOf,
    heroes: ({ state }) => state.heroes.length,
    wounds(position, { target }) {
      const piece = target === null ? undefined : pieceWith(position, target);
      return piece ? woundsOf(position, piece) : 0;
    },
  },
  verbs,
  seatVerbs,
  costs: {
    // Nobody pays with the last of their HP.
    hp: {
      has: (position, scope) => actorIn(position, scope).hp - 1,
      pay: (play, n, scope) => loseHp(play, actorIn(play, scope), n),
    },
    surge: {
      has: ({ state }) => state.surges,
      pay({ state, referee }, n, { seat }) {
        state.surges -= n;
        referee.report({ type: 'surgesPaid', seat, n });
      },
    },
    // D51. It is counted in cards.
    experience: {
      has: ({ state }) => state.experience.length,
      pay(play, n) {
        for (let paid = 0; paid < n; paid++) loseExperience(play);
      },
    },
    power: cardCost('tire'),
    item: cardCost('loseItem'),
  },
  inPlay,
  /** Cards could feed these to one another for ever, in ways that depend on the deal, so a turn has only so many. */
  allows({ state: { turn } }, { do: word }) {
    if (word !== 'again' && word !== 'recharge' && word !== 'treasure' && word !== 'encounter') return true;
    turn.chained = (turn.chained ?? 0) + 1;
    return turn.chained <= MOST_CHAINED;
  },
  testResult(play, { modifier: bonus = 0, tiers }, scope) {
    const { seat } = actorIn(play, scope);
    return rollD20(play, { purpose: 'luck', seat, bonus, need: at(tiers, 0).need, card: scope.card }).die + bonus;
  },
  askTarget: (position, scope, pieces, mayStop) =>
    asks(
      actorIn(position, scope).seat,
      isHero(at(pieces, 0)) ? 'ally' : 'smite',
      [...pieces.map(choosing), ...(mayStop ? [DONE] : [])],
      {
        card: scope.card,
      },
    ),
  askOption(position, scope, { options, open, mayDecline }) {
    const actions = [...optionActions(open), ...(mayDecline ? [DONE] : [])];
    const decision = asks(actorIn(position, scope).seat, 'option', actions, { card: scope.card });
    const onFoe = scope.target !== null && position.state.heroes[scope.target] === undefined;
    return { ...decision, prompt: { ...decision.prompt, options, onFoe } };
  },
  chosen,
  reportBoost({ referee }, piece, { stat, n }, { seat, card }) {
    if (isHero(piece) && stat === 'defence' && n > 0) referee.report({ type: 'guarded', seat: piece.seat, n });
    else referee.report({ type: 'cardActed', seat, card, how: 'granted' });
  },
  reportTrigger,
});

const { trigger } = cards.steps;

export const cardSteps: typeof cards.steps = {
  ...cards.steps,
  /** Each of the adventure's events happens once. */
  trigger: {
    run(play, step) {
      const { scope, ability } = step;
      const happened = ability !== null && play.state.happened.includes(ability) && scope.card === adventureOf(play).id;
      if (!happened && !trigger.ask) trigger.run(play, step);
    },
  },
};
