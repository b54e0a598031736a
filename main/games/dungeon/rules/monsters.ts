import { expire } from '#main/engine/cards/steps.ts';
import { at, best, must } from '#main/engine/list.ts';
import type { Tactic } from '#shared/games/dungeon/cards.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { spawnMonster } from './arrivals.ts';
import { enterPhases } from './harm.ts';
import { FAR } from './layout.ts';
import { announce } from './pieces.ts';
import {
  asks,
  type DungeonHandlers,
  foePiece,
  foeWith,
  heroActions,
  heroAt,
  layoutOf,
  next,
  type Play,
  type Position,
  squareAction,
} from './play.ts';
import { springSnares } from './snares.ts';
import {
  baseAt,
  fits,
  heroesWithin,
  isBeside,
  isStanding,
  landings,
  nearestUnder,
  occupied,
  type Present,
  spawnSquare,
  tilesTo,
  touches,
  unexploredSide,
} from './space.ts';
import type { Foe } from './state.ts';
import { isMonster, tacticsOf } from './stats.ts';
import { canDraw, explore } from './tiles.ts';

const breaksTies = ({ world, state }: Position): boolean => world.options.tieBreakers.includes(state.turn.seat);

/** From how many tiles away a line can be turned on a hero; -1 when it must be adjacent. */
export function reachOf(tactic: Tactic): number {
  switch (tactic.do) {
    case 'strike':
    case 'sweep':
    case 'explore':
    case 'summon':
      return -1;
    case 'skirmish':
      return 0;
    case 'advance':
      return FAR - 1;
    default:
      return tactic.within;
  }
}

/** In tiles; -1 when they are adjacent. */
export const gapBetween = (position: Position, foe: Foe, { square }: Present): number =>
  isBeside(position, foe, square) ? -1 : tilesTo(position, foe, tileOf(square));

/** D47. The hero who marked it, if any of its lines can be turned on that hero. It then heeds no other. */
function challenger(position: Position, foe: Foe): Present | undefined {
  if (foe.mark === undefined) return undefined;
  const hero = heroAt(position, foe.mark);
  if (!isStanding(hero)) return undefined;
  const gap = gapBetween(position, foe, hero);
  return tacticsOf(position, foe).some((tactic) => gap <= reachOf(tactic)) ? hero : undefined;
}

/** The heroes that a line could be turned on: the closest, an adjacent one before any other. */
function victims(position: Position, foe: Foe, tactic: Tactic): Present[] {
  const only = challenger(position, foe);
  if (only) return [only];
  const reach = reachOf(tactic);
  let tied: Present[] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (const hero of position.state.heroes) {
    if (!isStanding(hero)) continue;
    const far = gapBetween(position, foe, hero);
    const rank = tactic.do === 'hunt' ? hero.hp * FAR + far : far;
    if (far > reach || rank > lowest) continue;
    if (rank < lowest) tied = [hero];
    else tied.push(hero);
    lowest = rank;
  }
  return tied;
}

const isLastMonster = (position: Position, foe: Foe): boolean =>
  !position.state.foes.some((other) => other !== foe && isMonster(position, other));

/** `gap` is that to the nearest hero who stands. */
function applies(position: Position, foe: Foe, tactic: Tactic, gap: number): boolean {
  if (tactic.do === 'summon') return isLastMonster(position, foe);
  if (tactic.do !== 'explore') return gap <= reachOf(tactic);
  const tile = tileOf(foe.square);
  return layoutOf(position).brink(tile) !== 0 && canDraw(position) && !heroesWithin(position, tile, 0).some(isStanding);
}

/** D14. The first line that applies, or -1. */
export function lineFor(position: Position, foe: Foe, tactics: readonly Tactic[]): number {
  const only = challenger(position, foe);
  let gap = FAR;
  for (const hero of only ? [only] : position.state.heroes)
    if (isStanding(hero)) gap = Math.min(gap, gapBetween(position, foe, hero));
  for (let line = 0; line < tactics.length; line++) if (applies(position, foe, at(tactics, line), gap)) return line;
  return -1;
}

export function moveFoe(play: Play, foe: Foe, to: Square): void {
  if (to === foe.square) return;
  const layout = layoutOf(play);
  // It is lifted from tile to tile, as on the table.
  const path = [foe.square];
  for (let tile = tileOf(foe.square); layout.distance(tileOf(to), tile) > 1; path.push(spawnSquare(play, tile)))
    tile = layout.towards(tile, tileOf(to));
  path.push(to);
  foe.square = to;
  play.referee.report({ type: 'foeMoved', foe: foe.id, card: foe.card, path });
  springSnares(play, foe);
}

/** The free places beside a hero, the nearest to the monster first. */
function beside(position: Position, foe: Foe, { square }: Present): Square[] {
  const layout = layoutOf(position);
  if (isBeside(position, foe, square)) return [];
  const taken = occupied(position, foe);
  const around = layout.neighbours(square);
  const free = foe.large
    ? [
        ...new Set(
          around.flatMap((each) => [each, layout.offset(each, -1, 0), layout.offset(each, 0, -1), layout.offset(each, -1, -1)]),
        ),
      ].filter(
        (anchor) => anchor >= 0 && fits(layout, true, anchor, taken) && touches(layout, baseAt(layout, true, anchor), square),
      )
    : around.filter((each) => !taken.includes(each));
  const far = (each: Square) => layout.distance(tileOf(foe.square), tileOf(each));
  // Sorting is slow, and only a player who breaks ties sees more than the first.
  if (breaksTies(position)) return free.sort((a, b) => far(a) - far(b));
  return free.length > 1 ? [best(free, (each) => -far(each))] : free;
}

/** D14. Its landings on the furthest tile with room, up to so many tiles along the way to another. */
export function towards(position: Position, foe: Foe, goal: number, tiles: number): Square[] {
  const layout = layoutOf(position);
  let tile = nearestUnder(position, foe, goal);
  let squares: Square[] = [];
  for (let step = 0; step < tiles && tile !== goal; step++) {
    tile = layout.towards(tile, goal);
    const there = landings(position, foe.card, tile, foe);
    if (there.length > 0) squares = there;
  }
  return squares;
}

/** Its landings on the next tile that is furthest from the heroes, if that is further than it stands. */
export function awayFrom(position: Position, foe: Foe, heroes: readonly Present[]): Square[] {
  const layout = layoutOf(position);
  const safety = (tile: number) => Math.min(FAR, ...heroes.map(({ square }) => layout.distance(tileOf(square), tile)));
  const here = tileOf(foe.square);
  const ways = layout.joined(here).filter((tile) => safety(tile) > safety(here));
  return ways.map((tile) => landings(position, foe.card, tile, foe)).find((squares) => squares.length > 0) ?? [];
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
function attacked(position: Position, foe: Foe, tactic: Tactic, hero: Present): Present[] {
  const tile = tileOf(hero.square);
  if (tactic.do === 'blast') return heroesWithin(position, tile, 0);
  if (tactic.do === 'swarm') return tilesTo(position, foe, tile) === 0 ? heroesWithin(position, tile, 0) : [];
  if (tactic.do === 'shoot' || tactic.do === 'skirmish') return [hero];
  if (tactic.do !== 'sweep') return isBeside(position, foe, hero.square) ? [hero] : [];
  return position.state.heroes.filter(isStanding).filter(({ square }) => isBeside(position, foe, square));
}

const theFoe = (position: Position, id: number): Foe => must(foeWith(position, id), 'such foe');

export const monsterSteps: DungeonHandlers<'activate' | 'tactic' | 'victim' | 'land' | 'attackFrom' | 'withdraw'> = {
  activate: {
    run(play, { foe: id }) {
      const foe = foeWith(play, id);
      if (!foe) return;
      expire(play, 'turn', foePiece(id));
      next(play, { step: 'tactic', foe: id });
      announce(play, 'acts', foe);
      springSnares(play, foe);
      enterPhases(play, foe);
    },
  },

  /** D14. */
  tactic: {
    run(play, step) {
      const foe = foeWith(play, step.foe);
      if (!foe) return;
      const { id, card, phase } = foe;
      const tactics = tacticsOf(play, foe);
      const line = foe.stunned ? -1 : lineFor(play, foe, tactics);
      foe.stunned = false;
      if (line < 0) return play.referee.report({ type: 'idle', foe: id, card });
      play.referee.report({ type: 'tactic', foe: id, card, line, phase });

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
    ask: (position, { foe, seats }) =>
      asks(position.state.turn.seat, 'victim', heroActions(seats), { card: theFoe(position, foe).card }),
    answer(play, { foe, line }, action) {
      const hero = action.type === 'hero' && heroAt(play, action.seat);
      if (hero && isStanding(hero)) turnOn(play, theFoe(play, foe), line, hero);
    },
  },

  land: {
    ask: (position, { foe, squares }) =>
      asks(position.state.turn.seat, 'land', squares.map(squareAction), { card: theFoe(position, foe).card }),
    answer(play, { foe }, action) {
      if (action.type === 'square') moveFoe(play, theFoe(play, foe), action.square);
    },
  },

  attackFrom: {
    run(play, step) {
      // A snare may have slain it on its way.
      const foe = foeWith(play, step.foe);
      if (!foe) return;
      const hero = heroAt(play, step.seat);
      const tactic = at(tacticsOf(play, foe), step.line);
      if (!('blow' in tactic) || !isStanding(hero)) return;
      const { blow } = tactic;
      for (const { seat } of attacked(play, foe, tactic, hero).reverse())
        next(play, { step: 'blow', seat, card: foe.card, foe: foe.id, blow });
    },
  },

  withdraw: {
    run(play, step) {
      // A card may have slain it for its attack.
      const foe = foeWith(play, step.foe);
      if (foe) land(play, foe, awayFrom(play, foe, play.state.heroes.filter(isStanding)));
    },
  },
};
