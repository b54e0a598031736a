import { useCallback } from 'react';
import type { Vector3 } from 'three';
import { signed } from '#renderer/hud/formats.ts';
import { useTrianglesEach } from '#renderer/table/figures/budget.ts';
import { Floaters } from '#renderer/table/figures/Floaters.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { facing, useSteps } from '#renderer/table/figures/walking.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Model } from '#renderer/table/Model.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { seededRandom } from '#renderer/table/terrain/random.ts';
import { HOUSE } from '#shared/game.ts';
import type { CardOf } from '#shared/games/dungeon/cards.ts';
import { useDungeon, useLibrary, useView } from '../state.ts';
import { animationOf } from './animations.ts';
import { marker, OBJECTS } from './objects.ts';
import { usePieces } from './placement.ts';
import { foePoint, tilePoint } from './places.ts';

/** What the whole stack of tiles leaves for the figures on low quality. */
const LOW_TRIANGLES = 28_000;

function Fixture({ look = 'crystal', at, scale }: { look: CardOf<'fixture'>['prop']; at: Vector3; scale: number }) {
  const build = useCallback((builder: Builder) => OBJECTS[look](builder, (paint) => paint, seededRandom(1)), [look]);
  return (
    <group position={at} scale={scale}>
      <Model build={build} layer={LAYERS.objects} />
    </group>
  );
}

function Marker({ trap, at }: { trap: boolean; at: Vector3 }) {
  return (
    <group position={at}>
      <Model build={useCallback((builder: Builder) => marker(builder, trap, seededRandom(2)), [trap])} layer={LAYERS.objects} />
    </group>
  );
}

/** Everything that stands on the tiles. While an event plays, each moves to where that event leaves it. */
export function Pieces() {
  const library = useLibrary();
  const playing = useDungeon((shown) => shown.playing);
  const view = useView();

  const animation = playing ? animationOf(playing.event) : undefined;
  const pieces = usePieces();
  const triangles = useTrianglesEach(LOW_TRIANGLES, pieces.length);
  const animated = pieces.find(({ key }) => key === animation?.of);
  const steps = Math.max(1, (animation?.path?.length ?? 0) - 1);
  const step = useSteps(playing, steps);
  const onPath = (index: number) => {
    const square = animation?.path?.[index];
    return animated && square !== undefined ? foePoint(library, view.tiles, { card: animated.card, square }) : undefined;
  };

  const floater = playing &&
    animated &&
    animation?.count && {
      ...animation.count,
      id: playing.id,
      at: animated.at.clone().setY(animated.height),
      text: signed(animation.count.change),
    };
  return (
    <>
      {pieces.map((piece) => {
        const { key, card, figure, seat, lying, scale } = piece;
        const printed = library.card(card);
        if (!figure) return <Fixture key={key} look={'prop' in printed ? printed.prop : undefined} at={piece.at} scale={scale} />;
        const own = piece === animated;
        const at = (own && onPath(step)) || piece.at;
        const from = own && onPath(step - 1);
        const target = own && pieces.find((other) => other.key === animation?.facing);
        const rival = pieces.find((other) => (other.seat === undefined) !== (seat === undefined) && other.at.distanceTo(at) < 3);
        // At rest a figure only half turns to its rival, so that its face stays in view.
        const heading = from ? facing(from, at) : target ? facing(at, target.at) : Math.sign((rival?.at.x ?? at.x) - at.x) * 0.7;
        const side = seat ?? (printed.type === 'burden' || printed.type === 'furnishing' ? undefined : HOUSE);
        const kind = own && animation?.motion;
        const motion = playing && kind ? { kind, id: playing.id * 100 + step, duration: playing.duration / steps } : undefined;
        return (
          <Miniature
            key={key}
            figure={figure}
            seat={side}
            triangles={triangles}
            at={at}
            heading={heading}
            lying={lying}
            scale={scale}
            motion={motion}
          />
        );
      })}
      {view.traps.map(({ card, tile }) => (
        <Marker key={card} trap={library.card(card).type === 'trap'} at={tilePoint(view.tiles[tile] ?? { x: 0, y: 0 })} />
      ))}
      <Floaters latest={floater || undefined} />
    </>
  );
}
