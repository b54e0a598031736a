import { release } from '#main/engine/cards/steps.ts';
import { at, must } from '#main/engine/list.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Reason } from '#shared/games/dungeon/advice.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { attack, inReach } from './attacks.ts';
import { openDoor, pickLock } from './doors.ts';
import { removeMarker } from './encounters.ts';
import { operate, operations } from './furnishings.ts';
import { exitTile, judge } from './goal.ts';
import { announce, befall, heroScope } from './pieces.ts';
import {
  activeHero,
  asks,
  DONE,
  type DungeonHandlers,
  foeWith,
  layoutOf,
  next,
  type Play,
  type Position,
  rollD20,
  squareAction,
} from './play.ts';
import { spend } from './reactions.ts';
import { baseOf, doorsBeside, isAtHand, isStanding, type Present, walkEnds } from './space.ts';
import type { Hero, State } from './state.ts';
import { speedOf, statOf } from './stats.ts';
import { walk } from './verbs.ts';

/** D6, D26. Two actions, of which one may be an attack; a dazed hero has one. */
export function actionsLeft({ state: { turn } }: Position, hero: Hero): number {
  return Math.max(0, (hero.conditions.includes('dazed') ? 1 : 2) - turn.moves - Number(turn.attacked));
}

export function attacksLeft(position: Position, hero: Hero): number {
  const { attacked, extra } = position.state.turn;
  return extra + Number(!attacked && actionsLeft(position, hero) > 0);
}

/** How far the hero may walk now: a whole move, or the rest of one that paused. */
const stride = (position: Position, hero: Hero): number =>
  Math.max(position.state.turn.paused, actionsLeft(position, hero) > 0 ? speedOf(position, hero) : 0);

/** Why a card that the active hero holds cannot be used now. */
export function refusal(position: Position, hero: Present, card: CardId): Reason | undefined {
  const { world, state } = position;
  const { use } = world.traits(card);
  if (!use) return 'passive';
  if (hero.spent.includes(card)) return 'spent';
  if (use.as === 'action') return world.cards.useful(position, use.effects, heroScope(hero.seat, card)) ? undefined : 'noUse';
  if (use.as !== 'attack') return 'reaction';
  if (attacksLeft(position, hero) === 0)
    return state.turn.attacked ? 'attacked' : hero.conditions.includes('dazed') ? 'dazed' : 'noActions';
  return state.foes.some((foe) => inReach(position, use, hero.square, foe)) ? undefined : 'noTarget';
}

/** D23. */
const atHand = (position: Position, from: Square): State['burdens'] =>
  position.state.burdens.filter(({ square }) => square !== null && isAtHand(layoutOf(position), from, square));

/** D23. Where an object can be dropped: on the hero's square, or on an adjacent one that no foe is on. */
function dropSquares(position: Position, { square }: Present): Square[] {
  const taken = position.state.foes.flatMap((foe) => baseOf(position, foe));
  return [square, ...layoutOf(position).neighbours(square)].filter((each) => !taken.includes(each));
}

/** D23. The hero leaves an object on a square or, with none, picks it up. */
function moveBurden({ state, referee }: Play, { seat }: Hero, card: CardId, square: Square | null): void {
  const burden = must(
    state.burdens.find((each) => each.card === card),
    'such object',
  );
  burden.square = square;
  burden.bearer = square === null ? seat : null;
  referee.report({ type: square === null ? 'pickedUp' : 'dropped', seat, card });
}

function heroActions(position: Position, hero: Present): DungeonAction[] {
  const { world, state } = position;
  const actions: DungeonAction[] = [];
  const mayAttack = attacksLeft(position, hero) > 0;
  for (const { card, attack, effects, scope } of world.kit(hero).deeds) {
    if ((attack && !mayAttack) || hero.spent.includes(card)) continue;
    if (attack) {
      for (const foe of state.foes)
        if (inReach(position, attack, hero.square, foe)) actions.push({ type: 'attack', card, foe: foe.id });
    } else if (world.cards.useful(position, effects, scope)) actions.push({ type: 'use', card });
  }
  for (const tile of doorsBeside(position, hero.square)) {
    if (at(state.tiles, tile).door === 'closed') actions.push({ type: 'open', tile });
    else if (mayAttack) actions.push({ type: 'unlock', tile });
  }
  for (const { card, tile } of state.traps) {
    if (mayAttack && tile === tileOf(hero.square) && world.traits(card).type === 'trap') actions.push({ type: 'disable', card });
  }
  if (state.burdens.length > 0) for (const { card } of atHand(position, hero.square)) actions.push({ type: 'pickUp', card });
  for (const { card, bearer } of state.burdens) if (bearer === hero.seat) actions.push({ type: 'drop', card });
  if (state.furnishings.length > 0) actions.push(...operations(position, hero.square, mayAttack));
  if (exitTile(position) === tileOf(hero.square)) actions.push({ type: 'escape' });
  const far = stride(position, hero);
  actions.push(DONE);
  return far > 0 ? walkEnds(position, hero, far, squareAction, actions) : actions;
}

/** D7. Doors and objects cost nothing, so a move that stops at one may go on afterwards. */
function move(play: Play, hero: Present, to: Square): void {
  const { turn } = play.state;
  const pauses = doorsBeside(play, to).length > 0 || atHand(play, to).length > 0 || operations(play, to, false).length > 0;
  const speed = pauses ? stride(play, hero) : 0;
  const walked = walk(play, hero, to);
  const goesOn = walked <= turn.paused;
  if (!goesOn) turn.moves++;
  turn.paused = pauses ? (goesOn ? turn.paused : speed) - walked : 0;
}

function spendAttack({ state: { turn } }: Play): void {
  turn.paused = 0;
  if (turn.extra > 0) turn.extra--;
  else turn.attacked = true;
}

/** D24. */
function disable(play: Play, hero: Hero, card: CardId): void {
  const { seat } = hero;
  const need = play.world.the(card, 'trap').difficulty;
  const { die, success } = rollD20(play, { purpose: 'disable', seat, bonus: statOf(play, hero, 'finesse'), need, card });
  if (die === 20) next(play, { step: 'payLevel', seat });
  if (!success) return;
  removeMarker(play, card);
  play.referee.report({ type: 'disabled', seat, card });
}

/** D25. What it carries goes with it. */
function leave(play: Play, hero: Hero): void {
  for (const burden of play.state.burdens) if (burden.bearer === hero.seat) burden.bearer = null;
  hero.square = null;
  release(play, hero.seat);
  play.referee.report({ type: 'escaped', seat: hero.seat });
  judge(play);
}

function act(play: Play, hero: Present, action: DungeonAction): void {
  const { seat } = hero;
  if (action.type === 'attack' || action.type === 'unlock' || action.type === 'disable') spendAttack(play);
  if (action.type === 'square') move(play, hero, action.square);
  else if (action.type === 'attack') attack(play, hero, action.card, must(foeWith(play, action.foe), 'target'));
  else if (action.type === 'open') openDoor(play, hero, action.tile);
  else if (action.type === 'unlock') pickLock(play, hero, action.tile);
  else if (action.type === 'disable') disable(play, hero, action.card);
  else if (action.type === 'operate') {
    if (play.world.the(action.card, 'furnishing').takesAttack) spendAttack(play);
    operate(play, hero, action.furnishing);
  } else if (action.type === 'use') {
    const { use } = play.world.traits(action.card);
    spend(play, hero, action.card);
    if (use?.as === 'action') befall(play, seat, action.card, use.effects);
  } else if (action.type === 'pickUp') {
    moveBurden(play, hero, action.card, null);
    announce(play, 'pickedUp', hero);
  } else if (action.type === 'drop') next(play, { step: 'drop', card: action.card });
}

export const heroPhaseSteps: DungeonHandlers<'hero' | 'drop'> = {
  hero: {
    skip: (position) => !isStanding(activeHero(position)),
    ask: (position) => asks(position.state.turn.seat, 'hero', heroActions(position, activeHero(position) as Present)),
    answer(play, step, action) {
      const hero = activeHero(play) as Present;
      if (action.type === 'escape') return leave(play, hero);
      if (action.type === 'done') return;
      next(play, step);
      act(play, hero, action);
    },
  },

  drop: {
    ask: (position, { card }) =>
      asks(position.state.turn.seat, 'drop', dropSquares(position, activeHero(position) as Present).map(squareAction), { card }),
    answer(play, { card }, action) {
      if (action.type === 'square') moveBurden(play, activeHero(play), card, action.square);
    },
  },
};
