// The moves of several actions that the board offers as one click.
import { best, must } from '#main/engine/list.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Exploration, Offer, Route } from '#shared/games/dungeon/advice.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import { Bearings } from '../ai/errand.ts';
import { Strikes } from '../ai/strikes.ts';
import { attackOn, targetsOf } from '../rules/attacks.ts';
import { activeHero, chanceOf, DONE, foeWith, layoutOf, type Position, squareAction } from '../rules/play.ts';
import { afterMove, rehearsal } from '../rules/rehearsal.ts';
import { rules } from '../rules/rules.ts';
import { edgesAt, type Present, walks } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { attackBonus, attackDamage, foeArmour } from '../rules/stats.ts';
import { canDraw } from '../rules/tiles.ts';

/** A square on which the active hero may act: its own, or one that it has moved to. */
export interface Stop {
  position: Position;
  hero: Present;
  actions: DungeonAction[];
  route?: Route;
}

export const hitChance = (position: Position, hero: Hero, card: CardId, foe: Foe, aim?: number): number =>
  chanceOf(attackBonus(position, hero, attackOn(position, card), aim), foeArmour(position, foe));

export const edgesToExplore = (position: Position, square: Square) =>
  canDraw(position) ? edgesAt(layoutOf(position), square) : [];

export const stopAt = (position: Position, route?: Route): Stop => ({
  position,
  hero: activeHero(position) as Present,
  actions: rules.ask(position).actions,
  route,
});

/** A move that wins the game leads to no stop. */
export const stopsAfter = (position: Position, routes: Route[]): Stop[] =>
  routes.flatMap((route) => {
    const moved = afterMove(position, route.square);
    return moved.state.outcome ? [] : stopAt(moved, route);
  });

/** The shortest way to each square that only a second move reaches. */
export function doubleMoves(here: Stop, routes: Route[], stops: Stop[]): Route[] {
  const near = new Set([here.hero.square, ...routes.map(({ square }) => square)]);
  const found = new Map<Square, Route>();
  for (const { position, hero, actions, route } of stops.toReversed()) {
    const first = must(route, 'route').path;
    const ways = walks(position, hero);
    for (const action of actions) {
      if (action.type !== 'square' || near.has(action.square)) continue;
      const { square } = action;
      if (first.length + ways.stepsTo(square) >= (found.get(square)?.path.length ?? Number.POSITIVE_INFINITY)) continue;
      const path = [...first, ...ways.pathTo(square).slice(1)];
      found.set(square, { square, path, explores: edgesToExplore(position, square).length > 0, via: hero.square });
    }
  }
  return [...found.values()];
}

function offerAt({ position, hero, route }: Stop, card: CardId, foe: Foe): Offer {
  const attack = attackOn(position, card);
  const damage = attackDamage(position, hero, attack);
  const targets = targetsOf(position, attack, hero.square, foe).map((each) => ({
    foe: each.id,
    chance: hitChance(position, hero, card, each),
    damage,
  }));
  return { card, foe: foe.id, targets, ...(route && { from: route.square }) };
}

/**
 * Each attack on each foe: from here if it reaches, and else from the square that the computer would move to.
 * Those from here come first, since they keep the move.
 */
export function offers(here: Stop, stops: Stop[]): Offer[] {
  const { position, hero } = here;
  const [strikes, bearings] = [new Strikes(position, hero), new Bearings(position, hero)];
  const options = [here, ...stops].flatMap((stop) =>
    stop.actions.flatMap((action) => {
      if (action.type !== 'attack') return [];
      const [{ card }, { square }] = [action, stop.hero];
      const foe = must(foeWith(position, action.foe), 'target');
      return { stop, card, foe, worth: strikes.with(card, square, foe) + bearings.worth(square) };
    }),
  );
  const alike = new Map<string, typeof options>();
  for (const option of options) {
    const key = `${option.card} ${option.foe.id}`;
    alike.set(key, [...(alike.get(key) ?? []), option]);
  }
  return [...alike.values()]
    .map((each) => each.find(({ stop }) => stop === here) ?? best(each, ({ worth }) => worth))
    .sort((a, b) => Number(b.stop === here) - Number(a.stop === here) || b.worth - a.worth)
    .map(({ stop, card, foe }) => offerAt(stop, card, foe));
}

/** D8. To walk somewhere, end the phase and, on a corner, choose the edge. */
function explorationsFrom(position: Position, square: Square, walk: Square[]): Exploration[] {
  const sides = edgesToExplore(position, square);
  if (sides.length === 0) return [];
  const moved = walk.reduce<Position>((from, to) => (from.state.outcome ? from : afterMove(from, to)), position);
  if (moved.state.outcome) return [];
  const move = [...walk.map(squareAction), DONE];
  if (sides.length === 1) return sides.map((side) => ({ square, side, move }));
  // A card may ask something as the phase ends, and the edge is then chosen afterwards.
  const ended = rehearsal(moved);
  rules.answer(ended, DONE);
  const asksSide = ended.state.steps.at(-1)?.step === 'side';
  return sides.map((side) => ({ square, side, move: asksSide ? [...move, { type: 'side', side }] : move }));
}

export const explorations = ({ position, hero }: Stop, routes: Route[]): Exploration[] => [
  ...explorationsFrom(position, hero.square, []),
  ...routes.flatMap(({ square, via }) => explorationsFrom(position, square, via === undefined ? [square] : [via, square])),
];
