import { describe, expect, test } from 'vitest';
import type { State } from '#main/games/realm/rules/state.ts';
import { animationOf } from '#renderer/games/realm/board/animations.ts';
import { pickable } from '#renderer/games/realm/board/framing.ts';
import { landOf, standingPoint } from '#renderer/games/realm/board/ground.ts';
import { fightersOf, type Piece, placePieces } from '#renderer/games/realm/board/placement.ts';
import { cellUnder } from '#renderer/play/board/picking.ts';
import { setFrame, toScreen } from '#renderer/table/camera.ts';
import { baseRadius } from '#renderer/table/figures/base.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { arranged } from '#test/support/arranged.ts';
import { content } from '#test/support/realm-cards.ts';

const board = buildBoard(content.map);
const { match } = arranged<State, Realm>({
  players: ['person', 'normal', 'normal', 'normal'],
  until: ({ state }) => state.fight?.sides[1].seat === -1 && state.villain.hex === null,
});
const view = match.game.view(match.state, 0) as RealmView;
const { fight } = view;
if (!fight) throw new Error('The game did not stop in a fight');
const [{ card: hero, seat }, { card: foe }] = fight.sides;
const { hex } = fight;

const gathered = (count: number): RealmView => ({
  ...view,
  heroes: view.heroes.map((each, index) => ({ ...each, hex: index < count ? hex : null, delayed: false, defeated: false })),
});

const lineUp = (shown: RealmView, fought: RealmView['fight'], slain?: string) =>
  placePieces(board, content.figures, fightersOf(shown, fought, slain), shown.villain.card, fought);

function expectApart(pieces: Piece[]) {
  const radius = ({ figure, scale }: Piece) => baseRadius(figure) * scale;
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(index + 1)) {
      expect(one.at.distanceTo(other.at)).toBeGreaterThan(radius(one) + radius(other) - 1e-9);
    }
  }
}

describe('the line-up', () => {
  test.each([1, 2, 3, 4])('%i heroes share a hex without overlapping', (count) => {
    const pieces = lineUp(gathered(count), null);
    expect(pieces).toHaveLength(count);
    expectApart(pieces);
    for (const { at } of pieces) expect(at.distanceTo(standingPoint(board, hex))).toBeLessThan(0.86);
  });

  test('to point at a figure’s head is to point at its hex, and not at the ground behind', () => {
    const { grid, bounds } = landOf(content.map);
    setFrame({ width: 1280, height: 720 }, bounds);
    const pieces = pickable(lineUp({ ...gathered(0), villain: { ...view.villain, hex } }, null));
    const head = toScreen(pieces[0].at.clone().setY(pieces[0].at.y + pieces[0].height * 0.9));
    expect(cellUnder({ grid }, head)).not.toBe(hex);
    expect(cellUnder({ grid, pieces }, head)).toBe(hex);
  });

  test('an enemy faces its hero, clear of the onlookers', () => {
    const pieces = lineUp(gathered(4), fight);
    const [west, east] = [hero, foe].map((card) => pieces.find((piece) => piece.card === card));
    expect(west?.at.x).toBeLessThan(east?.at.x ?? Number.NaN);
    expect(west?.heading).toBeGreaterThan(0);
    expect(east?.heading).toBeLessThan(0);
    expectApart(pieces);
  });

  test('heroes stand clear of the villain', () => {
    const pieces = lineUp({ ...gathered(4), villain: { ...view.villain, hex } }, null);
    expect(pieces).toHaveLength(5);
    expectApart(pieces);
  });

  test('R21 R39 the delayed, the defeated and the slain lie down', () => {
    const heroes = view.heroes.map((each, index) => ({ ...each, delayed: index === 0, defeated: index === 1 }));
    expect(lineUp({ ...view, heroes }, fight, foe).map(({ lying }) => lying)).toEqual([true, true, false, false, true]);
  });
});

describe('cues', () => {
  test('a wound is shown on the side that took it', () => {
    expect(animationOf({ type: 'wounded', damage: 2, side: 1, by: foe, seat, hex }, view)).toEqual({
      card: foe,
      motion: 'flinch',
      count: { of: 'damage', change: -2 },
    });
  });

  test('a deed is shown on the hero of its seat', () => {
    expect(animationOf({ type: 'moved', from: 0, seat, hex }, view)).toEqual({ card: hero, motion: 'hop' });
  });
});
