import { Vector3 } from 'three';
import { StillCamera } from '#renderer/table/CameraRig.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import { HOUSE } from '#shared/game.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { metIn, regionOf } from '#shared/games/dungeon/regions.ts';
import { type Laid, maskOf, type Side } from '#shared/games/dungeon/squares.ts';
import { libraryOf } from '../state.ts';
import { Halls } from './Halls.tsx';
import { fabricOf } from './looks/index.ts';

const POSE = { x: 2, z: 1.4, yaw: -0.35, pitch: 0.5, distance: 21 };
/** East, south, and the way each faces. */
const HEROES = [
  [0.5, 3.2, 0.5],
  [2, 4.4, -0.2],
  [3.5, 3.2, -0.9],
] as const;
/** A chamber's entrance, its wings, and the passages round them. */
const PLACES: [x: number, y: number, turn: Side][] = [
  [0, 0, 0],
  [0, -1, 0],
  [-1, 0, 3],
  [1, 0, 1],
  [0, 1, 2],
  [-1, 1, 3],
  [1, 1, 1],
  [-1, -1, 3],
  [1, -1, 1],
  [-2, 0, 3],
  [-2, 1, 2],
  [-2, -1, 0],
];

/** The last villain in its chamber, and heroes at the threshold. */
export function Backdrop({ content }: { content: DungeonContent }) {
  const library = libraryOf(content);
  const entrance = content.tiles.findLast(({ role }) => role === 'entrance');
  const ids = [
    ...(entrance ? [entrance.id, ...(entrance.wings ?? [])] : []),
    ...metIn(regionOf(content, entrance ?? {}), content.tiles)
      .filter(({ role }) => role === 'plain')
      .map(({ id }) => id),
  ];
  const tiles = PLACES.slice(0, ids.length).map(([x, y, turn], index): Laid => {
    const { id, rows, flooded } = library.tile(ids[index] ?? '');
    return {
      id,
      x,
      y,
      turn,
      walls: maskOf(rows, '#', turn),
      doorway: maskOf(rows, '+', turn),
      door: 'none',
      ...(flooded && { flooded }),
    };
  });
  const figureOf = (id = '') => figureOrStandIn(content.figures[id]);
  return (
    <>
      <StillCamera pose={POSE} fog={['#14100d', 20, 36]} />
      <Halls tiles={tiles} library={library} fabric={fabricOf(content, entrance ?? {})} />
      <Miniature figure={figureOf(content.villains.at(-1)?.id)} seat={HOUSE} at={new Vector3(2.4, 0, 0.6)} heading={-0.5} />
      {HEROES.map(([x, z, heading], seat) => (
        <Miniature
          key={seat}
          figure={figureOf(content.heroes.at(-seat)?.id)}
          seat={seat}
          at={new Vector3(x, 0, z)}
          heading={heading}
        />
      ))}
    </>
  );
}
