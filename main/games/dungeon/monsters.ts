import type { Tactic } from '../../../shared/games/dungeon/effects';
import { type Square, tileOf } from '../../../shared/games/dungeon/squares';
import { at, best, must } from '../../engine/list';
import { spawnMonster } from './arrivals';
import { FAR } from './layout';
import {
  asks,
  type DungeonHandlers,
  foeWith,
  heroActions,
  heroAt,
  layoutOf,
  next,
  type Play,
  type Reading,
  squareActions,
} from './play';
import {
  baseAt,
  baseOf,
  fits,
  heroesWithin,
  isStanding,
  landings,
  occupied,
  type Present,
  spawnSquare,
  tilesFrom,
  tilesTo,
  touches,
  unexploredSide,
} from './space';
import type { Foe } from './state';
import { isMonster, tacticsOf } from './stats';
import type { Step } from './steps';
import { canDraw, explore } from './tiles';

const breaksTies = ({ world, state }: Reading): boolean => world.options.tieBreakers.includes(state.turn.seat);

/** The heroes that a line could be turned on: the closest, an adjacent one before any other. None when it does not apply. */
function victims(reading: Reading, foe: Foe, tactic: Tactic): Present[] {
  const layout = layoutOf(reading);
  const base = baseOf(reading, foe);
  const reach = 'within' in tactic ? tactic.within : tactic.do === 'advance' ? FAR - 1 : tactic.do === 'skirmish' ? 0 : -1;
  let tied: Present[] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (const hero of reading.state.heroes) {
    if (!isStanding(hero)) continue;
    const far = touches(layout, base, hero.square) ? -1 : tilesFrom(layout, base, tileOf(hero.square));
    const rank = tactic.do === 'hunt' ? hero.hp * FAR + far : far;
    if (far > reach || rank > lowest) continue;
    if (rank < lowest) tied = [];
    tied.push(hero);
    lowest = rank;
  }
  return tied;
}

function applies(reading: Reading, foe: Foe, tactic: Tactic): boolean {
  if (tactic.do === 'summon') return !reading.state.foes.some((other) => other !== foe && isMonster(reading, other));
  if (tactic.do !== 'explore') return victims(reading, foe, tactic).length > 0;
  const tile = tileOf(foe.square);
  const alone = !heroesWithin(reading, tile, 0).some(isStanding);
  return alone && canDraw(reading) && unexploredSide(layoutOf(reading), tile) !== undefined;
}

export function moveFoe(play: Play, foe: Foe, to: Square): void {
  if (to === foe.square) return;
  const layout = layoutOf(play);
  // It is lifted from tile to tile, as on the table.
  const path = [foe.square];
  for (let tile = tileOf(foe.square); layout.distance(tileOf(to), tile) > 1; path.push(spawnSquare(play, tile)))
    tile = best(layout.joined(tile), (each) => -layout.distance(tileOf(to), each));
  path.push(to);
  foe.square = to;
  play.table.report({ type: 'foeMoved', foe: foe.id, card: foe.card, path });
}

/** The free places beside a hero, the nearest to the monster first. */
function beside(reading: Reading, foe: Foe, { square }: Present): Square[] {
  const layout = layoutOf(reading);
  if (touches(layout, baseOf(reading, foe), square)) return [];
  const taken = occupied(reading, foe);
  const around = layout.neighbours(square);
  const anchors = foe.large
    ? [
        ...new Set(
          around.flatMap((each) => [each, layout.offset(each, -1, 0), layout.offset(each, 0, -1), layout.offset(each, -1, -1)]),
        ),
      ]
    : around;
  const from = tileOf(foe.square);
  return anchors
    .filter(
      (anchor) =>
        anchor >= 0 && fits(layout, foe.large, anchor, taken) && touches(layout, baseAt(layout, foe.large, anchor), square),
    )
    .sort((a, b) => layout.distance(from, tileOf(a)) - layout.distance(from, tileOf(b)));
}

/** D14. Its landings on the furthest tile with room, up to so many tiles along the way to another. */
export function towards(reading: Reading, foe: Foe, goal: number, tiles: number): Square[] {
  const layout = layoutOf(reading);
  let tile = best(baseOf(reading, foe).map(tileOf), (each) => -layout.distance(goal, each));
  let squares: Square[] = [];
  for (let step = 0; step < tiles && tile !== goal; step++) {
    tile = best(layout.joined(tile), (each) => -layout.distance(goal, each));
    const there = landings(reading, foe.card, tile, foe);
    if (there.length > 0) squares = there;
  }
  return squares;
}

/** Its landings on the next tile that is furthest from the heroes, if that is further than it stands. */
export function awayFrom(reading: Reading, foe: Foe, heroes: readonly Present[]): Square[] {
  const layout = layoutOf(reading);
  const safety = (tile: number) => Math.min(FAR, ...heroes.map(({ square }) => layout.distance(tileOf(square), tile)));
  const here = tileOf(foe.square);
  const ways = layout.joined(here).filter((tile) => safety(tile) > safety(here));
  return ways.map((tile) => landings(reading, foe.card, tile, foe)).find((squares) => squares.length > 0) ?? [];
}

function land(play: Play, foe: Foe, squares: Square[]): void {
  if (squares.length > 1 && breaksTies(play)) next(play, { step: 'land', foe: foe.id, squares });
  else if (squares.length > 0) moveFoe(play, foe, at(squares, 0));
}

function turnOn(play: Play, foe: Foe, line: number, hero: Present): void {
  const tactic = at(tacticsOf(play, foe), line);
  const tile = tileOf(hero.square);
  if (tactic.do === 'advance') land(play, foe, towards(play, foe, tile, tactic.tiles));
  if (!('blow' in tactic)) return;
  if (tactic.do === 'skirmish') next(play, { step: 'withdraw', foe: foe.id });
  next(play, { step: 'attackFrom', foe: foe.id, line, seat: hero.seat });
  if (tactic.do === 'charge' || tactic.do === 'hunt') land(play, foe, beside(play, foe, hero));
  if (tactic.do === 'swarm') land(play, foe, towards(play, foe, tile, FAR));
}

/** Whom a line attacks, once its monster has moved. One that found no room to land attacks nobody. */
function attacked(reading: Reading, foe: Foe, tactic: Tactic, hero: Present): Present[] {
  const tile = tileOf(hero.square);
  if (tactic.do === 'blast') return heroesWithin(reading, tile, 0);
  if (tactic.do === 'swarm') return tilesTo(reading, foe, tile) === 0 ? heroesWithin(reading, tile, 0) : [];
  if (tactic.do === 'shoot' || tactic.do === 'skirmish') return [hero];
  const threatened = tactic.do === 'sweep' ? reading.state.heroes.filter(isStanding) : [hero];
  return threatened.filter(({ square }) => touches(layoutOf(reading), baseOf(reading, foe), square));
}

const theFoe = (reading: Reading, id: number): Foe => must(foeWith(reading, id), 'such foe');

export const monsterSteps: DungeonHandlers<'activate' | 'victim' | 'land' | 'attackFrom' | 'withdraw'> = {
  /** D14. */
  activate: {
    run(play, step) {
      const foe = foeWith(play, step.foe);
      if (!foe) return;
      const { id, card, enraged } = foe;
      const tactics = tacticsOf(play, foe);
      const line = foe.stunned ? -1 : tactics.findIndex((each) => applies(play, foe, each));
      foe.stunned = false;
      if (line < 0) return play.table.report({ type: 'idle', foe: id, card });
      play.table.report({ type: 'tactic', foe: id, card, line, enraged });

      const tactic = at(tactics, line);
      const tile = tileOf(foe.square);
      if (tactic.do === 'explore') return void explore(play, tile, must(unexploredSide(layoutOf(play), tile), 'edge'));
      if (tactic.do === 'summon') return spawnMonster(play, tile);
      const tied = victims(play, foe, tactic);
      // The app breaks a tie as a player would: towards the hero who can best bear it.
      if (tied.length === 1 || tactic.do === 'sweep' || !breaksTies(play))
        turnOn(
          play,
          foe,
          line,
          best(tied, ({ hp }) => hp),
        );
      else next(play, { step: 'victim', foe: id, line, seats: tied.map(({ seat }) => seat) });
    },
  },

  victim: {
    ask: (reading, { foe, seats }) =>
      asks(reading.state.turn.seat, 'victim', heroActions(seats), { card: theFoe(reading, foe).card }),
    answer(play, { foe, line }, action) {
      const hero = action.type === 'hero' && heroAt(play, action.seat);
      if (hero && isStanding(hero)) turnOn(play, theFoe(play, foe), line, hero);
    },
  },

  land: {
    ask: (reading, { foe, squares }) =>
      asks(reading.state.turn.seat, 'land', squareActions(squares), { card: theFoe(reading, foe).card }),
    answer(play, { foe }, action) {
      if (action.type === 'square') moveFoe(play, theFoe(play, foe), action.square);
    },
  },

  attackFrom: {
    run(play, step) {
      const foe = theFoe(play, step.foe);
      const hero = heroAt(play, step.seat);
      const tactic = at(tacticsOf(play, foe), step.line);
      if (!('blow' in tactic) || !isStanding(hero)) return;
      const { blow } = tactic;
      next(
        play,
        ...attacked(play, foe, tactic, hero).map(({ seat }): Step => ({ step: 'blow', seat, card: foe.card, foe: foe.id, blow })),
      );
    },
  },

  withdraw: {
    run(play, step) {
      const foe = theFoe(play, step.foe);
      land(play, foe, awayFrom(play, foe, play.state.heroes.filter(isStanding)));
    },
  },
};
