import { best, remove } from '#main/engine/list.ts';
import { CONDITIONS, MOST_CHAINED } from '#shared/games/dungeon/constants.ts';
import type { Effect } from '#shared/games/dungeon/effects.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { affected, anyUseful, monstersWithin, pickable } from './aims.ts';
import { spawnMonster } from './arrivals.ts';
import { drawEncounter } from './encounters.ts';
import { discardExperience, worthOf } from './experience.ts';
import { judge } from './goal.ts';
import { afflict, cure, heal, hurt, hurtFoe } from './harm.ts';
import { FAR } from './layout.ts';
import { awayFrom, moveFoe, towards } from './monsters.ts';
import {
  asks,
  befall,
  cardActions,
  DONE,
  type DungeonHandlers,
  drawCard,
  foeWith,
  heroActions,
  heroAt,
  layoutOf,
  next,
  type Play,
  type Position,
  rollD20,
  squareAction,
} from './play.ts';
import { discardItem } from './reactions.ts';
import { isPresent, isStanding, type Present, roomNear, tilesTo, walkEnds, walks } from './space.ts';
import type { Foe } from './state.ts';
import { foeCard, isMonster, perk } from './stats.ts';
import type { StepOf } from './steps.ts';
import { canDraw, explore, nearestUnexplored } from './tiles.ts';
import { drawTreasure } from './treasure.ts';

export function walk(play: Play, hero: Present, to: Square): number {
  const path = walks(play, hero).pathTo(to);
  hero.square = to;
  play.referee.report({ type: 'moved', seat: hero.seat, path });
  judge(play);
  return path.length - 1;
}

/** Carries a hero back towards the stairs. */
function fling(play: Play, hero: Present, tiles: number): void {
  const layout = layoutOf(play);
  const from = hero.square;
  let tile = tileOf(from);
  for (let step = 0; step < tiles && tile > 0; step++) tile = layout.towards(tile, 0);
  if (tile === tileOf(from)) return;
  hero.square = roomNear(play, hero.id, tile, hero) ?? from;
  play.referee.report({ type: 'flung', seat: hero.seat, path: [from, hero.square] });
}

function onTarget(play: Play, hero: Present, foe: Foe | undefined, effect: 'push' | 'pull' | 'stun'): void {
  if (!foe || !isMonster(play, foe)) return;
  if (effect === 'stun') {
    foe.stunned = true;
    play.referee.report({ type: 'stunned', foe: foe.id, card: foe.card });
    return;
  }
  const [square] = effect === 'push' ? awayFrom(play, foe, [hero]) : towards(play, foe, tileOf(hero.square), FAR);
  if (square !== undefined) moveFoe(play, foe, square);
}

function resolve(play: Play, hero: Present, { seat, card, effect, by, foe }: StepOf<'effect'>): unknown {
  const { state, referee } = play;
  const tile = tileOf(hero.square);
  switch (effect.do) {
    case 'each':
      if (effect.who === 'one')
        return next(
          play,
          by === undefined
            ? { step: 'ally', seat, card, effects: effect.effects }
            : { step: 'ally', seat, card, effects: effect.effects, by },
        );
      for (const each of affected(play, hero, effect.who).reverse()) befall(play, each.seat, card, effect.effects, by);
      return;
    case 'roll': {
      const { success } = rollD20(play, { purpose: 'luck', seat, bonus: 0, need: effect.need, card });
      return befall(play, seat, card, success ? effect.pass : effect.fail, by);
    }
    case 'heal':
      return heal(play, hero, effect.n + (by === undefined ? 0 : perk(play, heroAt(play, by), 'healing')));
    case 'hurt':
      return hurt(play, hero, effect.n);
    case 'struck':
      return next(play, { step: 'blow', seat, card, blow: effect.blow });
    case 'condition':
      return isStanding(hero) && afflict(play, hero, effect.condition);
    case 'cure':
      for (const condition of CONDITIONS) cure(play, hero, condition);
      return;
    case 'shift':
      return next(play, { step: 'shift', seat, card, squares: effect.n });
    case 'flung':
      return fling(play, hero, effect.n);
    case 'aim':
    case 'guard':
      hero[effect.do] += effect.n;
      return referee.report({ type: effect.do === 'aim' ? 'aimed' : 'guarded', seat, n: effect.n });
    case 'again':
      if (seat !== state.turn.seat || state.turn.phase !== 'hero') return;
      state.turn.extra++;
      return referee.report({ type: 'again', seat });
    case 'blast':
      for (const each of monstersWithin(play, hero, 0)) hurtFoe(play, each, effect.n, hero);
      return;
    case 'smite':
      return next(play, { step: 'smite', seat, card, damage: effect.n });
    case 'push':
    case 'pull':
    case 'stun':
      return onTarget(play, hero, foeWith(play, foe), effect.do);
    case 'recharge':
    case 'tire':
    case 'loseItem':
      return next(play, { step: 'pick', seat, card, ask: effect.do });
    case 'surge':
      state.surges++;
      return referee.report({ type: 'surgeGained', seat });
    case 'treasure':
      return drawTreasure(play, hero);
    case 'encounter':
      return drawEncounter(play, hero);
    case 'experience': {
      const earned = drawCard(play, 'monster');
      if (!earned) return;
      state.experience.push(earned);
      return referee.report({ type: 'earned', seat, card: earned });
    }
    case 'loseExperience': {
      if (state.experience.length === 0) return;
      const lost = best(state.experience, (each) => -worthOf(play, each));
      discardExperience(play, lost);
      return referee.report({ type: 'forgotten', card: lost });
    }
    case 'monster':
      return spawnMonster(play, nearestUnexplored(play, tile)?.tile ?? 0);
    case 'ambush':
      return spawnMonster(play, tile);
    case 'scout': {
      const edge = canDraw(play) && nearestUnexplored(play, tile);
      return edge && explore(play, edge.tile, edge.side);
    }
    case 'rouse': {
      const all = monstersWithin(play, hero, FAR);
      return all.length > 0 && next(play, { step: 'activate', foe: best(all, (each) => -tilesTo(play, each, tile)).id });
    }
    case 'mend':
      for (const each of monstersWithin(play, hero, FAR).filter((other) => other.hp < foeCard(play, other).hp)) {
        each.hp++;
        referee.report({ type: 'mended', foe: each.id, card: each.card });
      }
      return;
  }
}

/** Cards could feed these to one another for ever, in ways that depend on the deal, so a turn has only so many. */
function mayChain({ state: { turn } }: Play, { do: word }: Effect): boolean {
  if (word !== 'again' && word !== 'recharge' && word !== 'treasure' && word !== 'encounter') return true;
  turn.chained = (turn.chained ?? 0) + 1;
  return turn.chained <= MOST_CHAINED;
}

/** The hero of a step that was pushed while it was on the board. */
const present = (position: Position, seat: number) => heroAt(position, seat) as Present;

export const effectHandlers: DungeonHandlers<'effect' | 'ally' | 'shift' | 'smite' | 'pick'> = {
  effect: {
    run(play, step) {
      const hero = heroAt(play, step.seat);
      if (isPresent(hero) && mayChain(play, step.effect)) resolve(play, hero, step);
    },
  },

  ally: {
    ask(position, { seat, card, effects }) {
      const near = affected(position, present(position, seat), 'one');
      const helped = near.filter((hero) => anyUseful(position, hero, effects));
      return asks(seat, 'ally', heroActions((helped.length > 0 ? helped : near.slice(0, 1)).map((hero) => hero.seat)), { card });
    },
    answer(play, { card, effects, by }, action) {
      if (action.type === 'hero') befall(play, action.seat, card, effects, by);
    },
  },

  /** D26. An effect moves even an immobilized hero. */
  shift: {
    skip: (position, { seat }) => !isStanding(heroAt(position, seat)),
    ask: (position, { seat, card, squares }) =>
      asks(seat, 'shift', walkEnds(position, present(position, seat), squares, squareAction, [DONE]), { card }),
    answer(play, { seat }, action) {
      if (action.type === 'square') walk(play, present(play, seat), action.square);
    },
  },

  smite: {
    skip: (position, { seat }) => monstersWithin(position, present(position, seat), 1).length === 0,
    ask(position, { seat, card }) {
      const foes = monstersWithin(position, present(position, seat), 1);
      return asks(
        seat,
        'smite',
        foes.map(({ id }) => ({ type: 'foe', foe: id })),
        { card },
      );
    },
    answer(play, { seat, damage }, action) {
      const foe = action.type === 'foe' && foeWith(play, action.foe);
      if (foe) hurtFoe(play, foe, damage, heroAt(play, seat));
    },
  },

  pick: {
    skip: (position, { seat, ask, card }) => pickable(position, heroAt(position, seat), ask, card).length === 0,
    ask: (position, { seat, ask, card }) => asks(seat, ask, cardActions(pickable(position, heroAt(position, seat), ask, card))),
    answer(play, { seat, ask }, action) {
      if (action.type !== 'card') return;
      const { card } = action;
      const hero = heroAt(play, seat);
      if (ask === 'recharge') remove(hero.spent, card);
      if (ask === 'tire') hero.spent.push(card);
      if (ask === 'loseItem') discardItem(play, hero, card);
      if (ask === 'learn') hero.cards.splice(hero.cards.length - pickable(play, hero, 'loseItem').length, 0, card);
      const type = ({ recharge: 'recharged', tire: 'tired', loseItem: 'lost', learn: 'gained' } as const)[ask];
      play.referee.report({ type, seat, card });
    },
  },
};
