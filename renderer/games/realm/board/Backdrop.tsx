import { useMemo } from 'react';
import { StillCamera } from '#renderer/table/CameraRig.tsx';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import { HOUSE } from '#shared/game.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { boardOf } from '../state.ts';
import { Diorama } from './Diorama.tsx';
import { landOf, standingPoint } from './ground.ts';

const YAW = -0.4;
/** East and south of the city, and the way each faces. */
const VILLAIN = [3.1, -2.3, -0.85] as const;
const HEROES = [
  [-1.8, 3.05, 0.1],
  [0, 2.9, -0.4],
  [1.8, 3.05, -0.8],
] as const;

/** The map's first city, seen from close by, with heroes at its gates. */
export function Backdrop({ content }: { content: RealmContent }) {
  const board = boardOf(content.map);
  const { field } = landOf(content.map);
  const city = board.cells.find(({ site }) => site?.id === content.map.sites.find(({ kind }) => kind === 'city')?.id)?.hex ?? 0;
  const pose = useMemo(() => {
    const { x, z } = standingPoint(board, city, 1.45, -1.1);
    return { x, z, yaw: YAW, pitch: 0.46, distance: 20.5 };
  }, [board, city]);
  const stance = ([east, south, heading]: readonly [number, number, number]) => {
    const at = standingPoint(board, city, east, south);
    return { at: at.setY(field.heightAt([at.x, at.z])), heading };
  };
  const figureOf = (id = '') => figureOrStandIn(content.figures[id]);
  return (
    <>
      <StillCamera pose={pose} fog={['#241a1c', 21, 42]} />
      <Diorama field={field} />
      <Miniature figure={figureOf(content.scenarios[0]?.villain.phases[0]?.id)} seat={HOUSE} scale={0.8} {...stance(VILLAIN)} />
      {HEROES.map((place, seat) => (
        <Miniature key={seat} figure={figureOf(content.heroes.at(-seat)?.id)} seat={seat} {...stance(place)} />
      ))}
    </>
  );
}
