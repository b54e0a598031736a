import { expire } from '#main/engine/cards/steps.ts';
import { at } from '#main/engine/list.ts';
import { LAST_TURN, SAVE } from '#shared/games/dungeon/constants.ts';
import { type Side, tileOf } from '#shared/games/dungeon/squares.ts';
import { activateMarker, drawEncounter, isMarker } from './encounters.ts';
import { judge } from './goal.ts';
import { cure, hurt, lift, liftFor } from './harm.ts';
import { announce } from './pieces.ts';
import {
  activeHero,
  asks,
  type DungeonHandlers,
  endGame,
  layoutOf,
  newTurn,
  next,
  type Play,
  type Position,
  rollD20,
  roundOf,
} from './play.ts';
import { edgesAt, isPresent, isStanding, type Present } from './space.ts';
import type { Foe } from './state.ts';
import { maxHp, surgeValue } from './stats.ts';
import { canDraw, explore } from './tiles.ts';
import { endBlessings } from './treasure.ts';

/** D1, D6. */
function rally(play: Play, hero: Present): void {
  const { state, referee } = play;
  if (hero.conditions.includes('poisoned')) hurt(play, hero, 1);
  if (hero.hp > 0) return;
  if (state.surges === 0) {
    endGame(play, 'fallen');
    return;
  }
  state.surges--;
  hero.hp = Math.min(surgeValue(play, hero), maxHp(play, hero));
  referee.report({ type: 'surged', seat: hero.seat, n: hero.hp });
}

const saves = (play: Play, seat: number, card?: string): boolean =>
  rollD20(play, { purpose: card ? 'curse' : 'poison', seat, bonus: 0, need: SAVE, card }).success;

/** D26-D28. */
function recover(play: Play, hero: Present): void {
  const { seat } = hero;
  for (const condition of hero.conditions.slice()) if (condition !== 'poisoned' || saves(play, seat)) cure(play, hero, condition);
  for (const card of hero.curses.slice())
    if (play.world.the(card, 'curse').lift === 'roll' && saves(play, seat, card)) lift(play, hero, card);
  if (play.state.turn.moves === 0) liftFor(play, hero, 'still');
}

/** D8. */
function frontier(position: Position): Side[] {
  const hero = activeHero(position);
  return isStanding(hero) && canDraw(position) ? edgesAt(layoutOf(position), hero.square) : [];
}

function exploreFrom(play: Play, side: Side): void {
  const hero = activeHero(play);
  play.state.turn.quiet = !explore(play, tileOf(hero.square ?? 0), side);
  hero.tally.tiles++;
  liftFor(play, hero, 'explore');
  announce(play, 'explored', hero);
}

/** The foes act in the order in which they came. */
function activate(play: Play, acts: (foe: Foe) => boolean): void {
  const { foes } = play.state;
  for (let index = foes.length - 1; index >= 0; index--) {
    const foe = at(foes, index);
    if (acts(foe)) next(play, { step: 'activate', foe: foe.id });
  }
}

export const turnSteps: DungeonHandlers<
  'beginTurn' | 'endHero' | 'exploration' | 'side' | 'villainPhase' | 'villains' | 'row' | 'endTurn' | 'nextTurn' | 'judge'
> = {
  beginTurn: {
    run(play, { seat }) {
      play.state.turn = newTurn(seat, 'hero');
      const hero = activeHero(play);
      expire(play, 'turn', seat);
      play.referee.beginTurn({ round: roundOf(play.state), seat }, { type: 'turn', seat });
      next(play, { step: 'hero' }, { step: 'endHero' });
      if (isPresent(hero)) rally(play, hero);
      announce(play, 'turn', hero);
    },
  },

  endHero: {
    run(play) {
      const hero = activeHero(play);
      next(play, { step: 'exploration' }, { step: 'villainPhase' });
      endBlessings(play);
      if (isPresent(hero)) recover(play, hero);
      if (isStanding(hero)) announce(play, 'phaseEnd', hero);
    },
  },

  exploration: {
    run(play) {
      play.state.turn.phase = 'exploration';
      const sides = frontier(play);
      if (sides.length > 1) next(play, { step: 'side' });
      else if (sides.length === 1) exploreFrom(play, at(sides, 0));
    },
  },

  side: {
    ask: (position) =>
      asks(
        position.state.turn.seat,
        'side',
        frontier(position).map((side) => ({ type: 'side', side })),
      ),
    answer(play, _, action) {
      if (action.type === 'side') exploreFrom(play, action.side);
    },
  },

  /** D11, D25. */
  villainPhase: {
    run(play) {
      const { turn } = play.state;
      const hero = activeHero(play);
      turn.phase = 'villain';
      next(play, { step: 'villains' }, { step: 'row', done: [] }, { step: 'endTurn' });
      if (isPresent(hero) && !turn.quiet) drawEncounter(play, hero);
    },
  },

  /** D12. */
  villains: {
    run: (play) => activate(play, ({ card }) => play.world.traits(card).type === 'villain'),
  },

  /** D13. The row is read afresh after each card, so that one which joins it acts too. */
  row: {
    run(play, step) {
      const { done } = step;
      const card = activeHero(play).row.find((each) => !done.includes(each));
      if (!card) return;
      done.push(card);
      next(play, step);
      if (isMarker(play, card)) activateMarker(play, card);
      else activate(play, (foe) => foe.card === card);
    },
  },

  endTurn: {
    run(play) {
      next(play, { step: 'nextTurn' });
      announce(play, 'turnEnd', activeHero(play));
    },
  },

  nextTurn: {
    run(play) {
      const { state } = play;
      expire(play, 'turnEnd');
      state.turns++;
      judge(play);
      if (state.turns >= LAST_TURN) endGame(play, 'late');
      next(play, { step: 'beginTurn', seat: (state.turn.seat + 1) % state.heroes.length });
    },
  },

  judge: { run: judge },
};
