import { useEffect } from 'react';
import type { Vector3 } from 'three';
import { useSettings } from '#renderer/settings.ts';
import { useSame } from '#renderer/sharing.ts';
import { useTrianglesEach } from '#renderer/table/figures/budget.ts';
import { Miniature, type MiniatureProps } from '#renderer/table/figures/Miniature.tsx';
import { facing, useSteps } from '#renderer/table/figures/walking.ts';
import { useSound } from '#renderer/table/sound.ts';
import type { Figure } from '#shared/figure.ts';
import { HOUSE } from '#shared/game.ts';
import { pointOn } from './board.ts';
import type { Hex } from './chart.ts';
import { foeStance, isOutside, partyStance } from './company.ts';
import { across } from './roads.ts';
import type { Survey } from './survey.ts';
import { arrive, useWalk } from './walk.ts';

/** What the land leaves for the figures on low quality. */
const TRIANGLES = 12_000;
/** In milliseconds: one step, and the longest that a whole walk takes. */
const PACES = { full: { step: 380, walk: 4500 }, brisk: { step: 250, walk: 2600 } };

function onRoad(hexes: Hex[], step: number): Vector3 | undefined {
  const [before, hex, after] = [hexes[step - 1], hexes[step], hexes[step + 1]];
  if (!before || !hex || !after) return undefined;
  const [x, z] = across(before, hex, after, 0.5);
  return pointOn(hex).setX(x).setZ(z);
}

/** A figure is made again only when its data differs. */
function SameMiniature({ figure, ...rest }: MiniatureProps) {
  return <Miniature figure={useSame(figure)} {...rest} />;
}

/** The party, which walks in file behind its leader, and the foes that wait for it. */
export function Figures({ survey }: { survey: Survey }) {
  const { screen, sites, progress, party, foes, opposed } = survey;
  const triangles = useTrianglesEach(TRIANGLES, party.length + foes.length);
  const walk = useWalk(({ walk }) => walk);
  const pace = PACES[useSettings(({ speed }) => (speed === 'full' ? speed : 'brisk'))];
  const hexes = walk?.hexes ?? [];
  // The first step is spent where they stood, so that they are seen to set out.
  const steps = walk ? hexes.length + party.length - 1 : 0;
  const duration = Math.min(steps * pace.step, pace.walk);
  const step = useSteps(walk && { id: walk.id, duration }, steps) - 1;
  useSound(walk && step > 0 && step < hexes.length ? 'step' : undefined, step);
  useEffect(() => {
    if (!walk) return;
    const timer = setTimeout(arrive, duration);
    return () => clearTimeout(timer);
  }, [walk, duration]);

  const here = sites[progress.here];
  if (!here) return null;
  const stanceOf = (figure: Figure, index: number) => {
    const rest = partyStance(here.hex, figure, index, party.length, opposed);
    const [first] = hexes;
    if (!walk || !first) return rest;
    const left = partyStance(first, figure, index, party.length, false);
    const own = Math.min(step - index, hexes.length - 1);
    const motion = { kind: 'hop', id: own, duration: duration / steps } as const;
    if (own <= 0) return left;
    const at = onRoad(hexes, own);
    return at ? { at, scale: left.scale, heading: facing(onRoad(hexes, own - 1) ?? left.at, at), motion } : { ...rest, motion };
  };
  return (
    <>
      {party.map((figure, seat) => (
        <SameMiniature key={seat} {...{ figure, triangles }} seat={screen.figurePerSeat ? seat : 0} {...stanceOf(figure, seat)} />
      ))}
      {foes.map(({ hex, figure, met }) => (
        <SameMiniature
          key={hex.cell}
          {...{ figure, triangles }}
          seat={HOUSE}
          {...foeStance(hex, figure, met && !isOutside(party.length, true))}
        />
      ))}
    </>
  );
}
