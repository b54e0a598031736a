import { approach, distancesTo } from '#main/engine/cards/markers.ts';
import { scaled } from '#main/engine/cards/queries.ts';
import { release, resolveEffects } from '#main/engine/cards/steps.ts';
import { at, copiesOf, must, range } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Variable } from '#shared/cards/terms.ts';
import { HOUSE } from '#shared/game.ts';
import type { Villain } from '#shared/games/realm/cards.ts';
import { DIE_FACES, type Hex, MOST_VILLAIN_HEALTH } from '#shared/games/realm/constants.ts';
import { scaleOf } from '#shared/games/realm/scenario.ts';
import { endIfReached } from './goals.ts';
import { arrived } from './markers.ts';
import { culpritOf, hexOfSuspect } from './mystery.ts';
import { friendsShare } from './party.ts';
import { VILLAIN, villainScope } from './pieces.ts';
import type { Play, Position } from './play.ts';
import type { Hero } from './state.ts';

/** Its present phase. */
export const villainCard = ({ world, state }: Position): Villain => at(world.scenario.villain.phases, state.villain.phase);

const hasAppeared = ({ state: { villain } }: Position): boolean => villain.hex !== null || villain.slayer !== null;

/** R43, R46. A bot may ask after a later phase, or with so much `more` of each thing that is counted. */
export function villainHealth(
  position: Position,
  hero: Hero,
  phase = villainCard(position),
  more?: (counted: Variable) => number,
): number {
  const scope = villainScope(phase.id, hero);
  const scale = scaleOf(position.world.scenario, position.world.options).health;
  let total = Math.round(phase.health * scale);
  for (const change of phase.healthChanges) {
    const now = position.world.cards.amount(position, change, scope);
    total += more ? scaled(change, now / (change.times || 1) + more(change)) : now;
    total += friendsShare(position, hero, phase, change);
  }
  const least = Math.round(phase.leastHealth * scale);
  if (total < least) total = phase.softLeast ? Math.floor((total + least) / 2) : least;
  for (const change of position.world.twistsOn(hero.seat).villainHealth)
    total += position.world.cards.amount(position, change, scope);
  return clamp(total, 1, MOST_VILLAIN_HEALTH);
}

/** The hexes between the villain and the end of a path. All of them, while it is elsewhere. */
export const hexesLeft = ({ state: { villain } }: Position, path: readonly Hex[]): number =>
  path.length - 1 - (villain.hex === null ? 0 : Math.max(0, path.indexOf(villain.hex)));

/** R43, R46 */
export function appear(play: Play): void {
  const { scenario, villainPath } = play.world;
  const [{ id: card, omens }, hex] = [
    villainCard(play),
    scenario.mystery ? hexOfSuspect(play, culpritOf(play)) : at(villainPath, 0),
  ];
  play.state.villain.hex = hex;
  play.referee.report({ type: 'villainAppeared', card, hex });
  resolveEffects(play, villainScope(card), [...scenario.omens, ...omens]);
}

const isLastPhase = ({ world, state }: Position) => state.villain.phase === world.scenario.villain.phases.length - 1;

function beginNextPhase(play: Play): void {
  const { villain } = play.state;
  villain.phase++;
  const { id: card, omens } = villainCard(play);
  play.referee.report({ type: 'villainChanged', card, hex: villain.hex });
  if (villain.hex !== null) resolveEffects(play, villainScope(card), omens);
}

const RISING = 'rising';
/** R42: whether the villain's phase began in this turn, and waits for the next. */
export const isRising = ({ state }: Position): boolean => state.heroes.some(({ used }) => used.includes(RISING));

/** R42: a hero has won a fight with it. Where slaying it does not end the game, it leaves the map. */
export function villainBeaten(play: Play, hero: Hero): void {
  const { state, world } = play;
  if (!isLastPhase(play)) {
    beginNextPhase(play);
    if (villainCard(play).waits) hero.used.push(RISING);
    return;
  }
  state.villain.slayer = hero.seat;
  endIfReached(play, world.goals.slaying);
  if (state.outcome) return;
  state.villain.hex = null;
  release(play, VILLAIN);
}

/** What happens “as soon as”. It waits while a fight, a roll, a test or a bargain is under way. */
export function watch(play: Play): void {
  const { state, world } = play;
  if (state.fight || state.roll || state.test || state.offer || state.shopping !== null || state.outcome || state.round === 0)
    return;
  const { appearsIf } = world.scenario;
  const { id, until } = villainCard(play);
  if (appearsIf && !hasAppeared(play) && world.cards.holds(play, appearsIf, world.scope)) appear(play);
  if (until && !isLastPhase(play) && world.cards.holds(play, until, villainScope(id))) beginNextPhase(play);
  endIfReached(play, world.goals.atOnce);
}

function move(play: Play, from: Hex, hex: Hex, path: string | null, left: number): void {
  play.state.villain.hex = hex;
  play.referee.report({ type: 'villainMoved', card: villainCard(play).id, from, hex, path, left });
}

/** Off any path, to a hex that is not its own. */
export function moveVillain(play: Play, hex: Hex): void {
  move(play, must(play.state.villain.hex, 'hex under the villain'), hex, null, 0);
  arrived(play, [play.state.villain]);
}

export function advanceVillain(play: Play, n: number, goals: Hex[]): void {
  const { villain } = play.state;
  const { neighbours } = play.world.board;
  if (villain.hex === null) return;
  const hex = approach(neighbours, distancesTo(neighbours, goals), villain.hex, n);
  if (hex !== villain.hex) moveVillain(play, hex);
}

function rollWilds({ state, referee }: Play, path: string, count: number): number {
  const dice = range(count).map(() => referee.roll(DIE_FACES));
  const event = { type: 'pathRolled', path, dice, wilds: copiesOf(dice, 'wild') } as const;
  const { roll } = state;
  state.roll = { seat: HOUSE, purpose: 'path', dice: dice.map((face) => ({ face, spent: false })) };
  if (state.turn) referee.report(event);
  else referee.beginTurn({ round: state.round, seat: null }, event);
  state.roll = roll;
  return event.wilds;
}

/** R44 */
export function follow(play: Play, { path, n, rolled }: { path: string; n: number; rolled?: boolean }): void {
  const { villain } = play.state;
  const hexes = play.world.board.paths.get(path) ?? [];
  const start = villain.hex === null ? -1 : hexes.indexOf(villain.hex);
  if (start < 0) return;
  const end = Math.min(hexes.length - 1, start + (rolled ? rollWilds(play, path, n) : n));
  for (let step = start + 1; step <= end; step++) move(play, at(hexes, step - 1), at(hexes, step), path, hexes.length - 1 - step);
  if (end > start) arrived(play, [villain]);
}
