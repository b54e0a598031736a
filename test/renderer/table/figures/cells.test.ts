import { Group, Mesh, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { scaleOf } from '#renderer/games/arena/board/placement.ts';
import { rankOf } from '#renderer/games/battle/board/placement.ts';
import { placePieces as placeInDungeon } from '#renderer/games/dungeon/board/placement.ts';
import { gridOf, isLarge } from '#renderer/games/dungeon/board/places.ts';
import { libraryOf } from '#renderer/games/dungeon/state.ts';
import { placePieces as placeInRealm } from '#renderer/games/realm/board/placement.ts';
import { applyPosture } from '#renderer/table/figures/applyPosture.ts';
import { measure, type Standing } from '#renderer/table/figures/extent.ts';
import { baseGeometryOf, geometryOf } from '#renderer/table/figures/geometry.ts';
import { coordinatesAt, type Spot, toward } from '#renderer/table/terrain/field.ts';
import type { Figure } from '#shared/figure.ts';
import { HOUSE } from '#shared/game.ts';
import { formsOf } from '#shared/games/dungeon/cards.ts';
import { allCards } from '#shared/games/dungeon/content.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { content as arena } from '#test/main/games/arena/scene.ts';
import { builtIn as battle } from '#test/main/games/battle/scene.ts';
import { CONTENT as dungeon, scene, square } from '#test/main/games/dungeon/scene.ts';
import { content as realm } from '#test/support/realm-cards.ts';

const REACHES = new Map<Figure, number[]>();

/** From the middle of the base to the farthest corner that the table draws, when the figure stands and when it lies. */
function reachesOf(figure: Figure): number[] {
  const [body, base] = [new Mesh(geometryOf(figure)), new Mesh(baseGeometryOf(figure, HOUSE))];
  const [place, corner] = [new Group().add(body, base), new Vector3()];
  return [0, 1].map((lying) => {
    applyPosture(
      place,
      body,
      { at: new Vector3(), heading: 1, scale: 1, lying, lean: 0, stretch: 1, beat: 0 },
      measure(figure).top,
    );
    place.updateMatrixWorld();
    let reach = 0;
    for (const { geometry, matrixWorld } of [body, base]) {
      const corners = geometry.getAttribute('position');
      for (let index = 0; index < corners.count; index++)
        reach = Math.max(reach, corner.fromBufferAttribute(corners, index).applyMatrix4(matrixWorld).setY(0).length());
    }
    return reach;
  });
}

/** The cells over which a figure lies as it turns a full circle. Twelve steps point at every edge of a hex and of a square. */
function cellsUnder({ figure, at, scale, lying }: Omit<Standing, 'heading'>, cellAt: (spot: Spot) => number | undefined) {
  const reaches = REACHES.get(figure) ?? reachesOf(figure);
  REACHES.set(figure, reaches);
  const reach = scale * (reaches[lying ? 1 : 0] ?? Infinity);
  const cells = Array.from({ length: 12 }, (_, step) => cellAt(toward([at.x, at.z], (step * Math.PI) / 6, reach)));
  return [...new Set(cells)].sort();
}

function hexAt(spot: Spot): number {
  const [column, row] = coordinatesAt(spot);
  return column * 100 + row;
}
const expectInOneHex = (name: string, standing: Omit<Standing, 'heading'>, hex = hexAt([0, 0])) =>
  expect(cellsUnder(standing, hexAt), name).toEqual([hex]);

test('each figure of Realm keeps within its hex, alone or in a crowd of up to seven, standing or lying', () => {
  const board = buildBoard(realm.map);
  const [column, row] = board.cell(20).at;
  const cards = Object.keys(realm.figures);
  for (const [index, card] of cards.entries()) {
    const crowd = [card, 'margath', ...cards.slice(0, index % 6)];
    for (const here of [[card], crowd]) {
      const occupants = here.map((each, place) => ({ card: each, seat: HOUSE, hex: 20, lying: (index + place) % 4 === 0 }));
      for (const piece of placeInRealm(board, realm.figures, occupants, 'margath', null))
        expectInOneHex(piece.card, piece, column * 100 + row);
    }
  }
});

test('each figure of Dungeon keeps within its square, and a large one within its four', () => {
  const { view } = scene();
  const { cellAt } = gridOf(view.tiles);
  const library = libraryOf(dungeon);
  const [own, ...others] = [square(0, 1, 1), square(0, 2, 1), square(0, 1, 2), square(0, 2, 2)];
  const ids = (cards: { id: string }[]) => cards.map(({ id }) => id);
  const foes = ids([...dungeon.monsters, ...dungeon.villains]).flatMap((card) =>
    [0, ...formsOf(library.card(card)).keys()].map((phase) => ({ id: 1, card, square: own, phase })),
  );
  const heroes = ids(dungeon.heroes).flatMap((id) => [0, 1].map((hp) => ({ seat: 0, id, square: own, hp })));
  const carried = ids(allCards(dungeon).filter(({ type }) => type === 'burden'));
  const burdens = carried.flatMap((card) => [own, null].map((square) => ({ card, square, bearer: 0 })));
  for (const slain of [undefined, 'foe 1'])
    for (const { card, figure, ...stance } of placeInDungeon(dungeon, { ...view, heroes, foes, burdens }, slain)) {
      const allowed = isLarge(library, card) ? [own, ...others] : [own];
      if (figure) expect(cellsUnder({ figure, ...stance }, cellAt), card).toEqual(allowed.sort());
    }
});

test('each fighter of Arena keeps within its hex', () => {
  for (const [id, forms] of Object.entries(arena.figures))
    for (const figure of Object.values(forms))
      for (const lying of [false, true]) expectInOneHex(id, { figure, at: new Vector3(), scale: scaleOf(figure, lying), lying });
});

test('each figure of a unit of Battle keeps within its hex', () => {
  for (const card of battle.factions.flatMap(({ units }) => units))
    for (let index = 0; index < card.health; index++)
      for (const lying of [false, true]) {
        const { spot, scale } = rankOf(card, index, lying);
        expectInOneHex(card.id, { figure: card.figure, at: new Vector3(spot[0], 0, spot[1]), scale, lying });
      }
});

test('a pack’s figure of the greatest size is made to fit too', () => {
  const figure: Figure = { plan: 'dragon', kind: 'elder', skin: 'red', accent: 'gold', wings: 'wine', size: 4 };
  expectInOneHex('dragon', { figure, at: new Vector3(), scale: scaleOf(figure, false) });
});
