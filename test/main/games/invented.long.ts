import { describe, expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { groundOf } from '#renderer/games/battle/board/ground.ts';
import { buildField } from '#renderer/games/battle/board/scenery.ts';
import { buildTile } from '#renderer/games/dungeon/board/masonry.ts';
import { fieldOf } from '#renderer/games/realm/board/ground.ts';
import { buildDiorama } from '#renderer/games/realm/board/scenery.ts';
import { geometryOf } from '#renderer/table/figures/geometry.ts';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { GAME_IDS } from '#shared/game.ts';
import { halfOfCard } from '#shared/games/battle/halves.ts';
import { maskOf } from '#shared/games/dungeon/squares.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { invent } from '#test/support/invent.ts';
import { expectPlayable, expectWorded } from './invented.ts';

/** `SEEDS=100-400` looks further than the usual run. */
const [FIRST, LAST] = (process.env.SEEDS ?? '1-8').split('-').map(Number);

/** Each builds the ground, and gives the figures. */
const SCENES = {
  realm(builder, { map, figures }) {
    buildDiorama(builder, fieldOf(map, buildBoard(map)), false);
    return Object.values(figures);
  },
  dungeon(builder, { tiles, figures }) {
    for (const tile of tiles) {
      const [walls, doorway] = [maskOf(tile.rows, '#', 0), maskOf(tile.rows, '+', 0)];
      buildTile(builder, { id: tile.id, x: 0, y: 0, turn: 0, walls, doorway, door: doorway ? 'closed' : 'none' }, tile);
    }
    return Object.values(figures);
  },
  arena: (_, { figures }) => Object.values(figures).flatMap(Object.values),
  battle(builder, { factions }) {
    for (const { scenarios } of factions)
      buildField(builder, groundOf(halfOfCard(scenarios[0], 1).ground + halfOfCard(scenarios[1], 0).ground, 0).field, false);
    return factions.flatMap(({ units }) => units.map(({ figure }) => figure));
  },
};

describe.each(GAME_IDS)('made-up %s content that passes the validators', (game) => {
  test.for(range(LAST - FIRST + 1).map((index) => FIRST + index))(
    'is worded, drawn and played to the end: seed %i',
    async (seed) => {
      const random = Random.seeded(seed);
      const content = invent(game, random);
      await expectWorded(game, content);
      for (const _ of range(game === 'realm' ? 2 : 5)) expectPlayable(game, content, random, 30);
      if (seed % 4 > 0) return;
      const builder = new Builder();
      const figures = SCENES[game](builder, content).map((figure) => geometryOf(figure));
      for (const geometry of [builder.geometry(), ...figures])
        expect(geometry.getAttribute('position').array.every(Number.isFinite)).toBe(true);
    },
  );
});
