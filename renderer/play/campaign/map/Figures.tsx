import { useEffect } from 'react';
import type { Vector3 } from 'three';
import { useSettings } from '#renderer/settings.ts';
import { useSame } from '#renderer/sharing.ts';
import { useTrianglesEach } from '#renderer/table/figures/budget.ts';
import { berthOf } from '#renderer/table/figures/crowd.ts';
import { fittedScale } from '#renderer/table/figures/extent.ts';
import { Miniature, type MiniatureProps } from '#renderer/table/figures/Miniature.tsx';
import { facing, useSteps } from '#renderer/table/figures/walking.ts';
import { useSound } from '#renderer/table/sound.ts';
import type { Figure } from '#shared/figure.ts';
import { HOUSE } from '#shared/game.ts';
import { pointOn } from './board.ts';
import type { Hex } from './chart.ts';
import { across } from './roads.ts';
import type { ShownSite, Survey } from './survey.ts';
import { arrive, useWalk } from './walk.ts';

const MOST = { party: 4, foes: 3 };
/** What the land leaves for the figures on low quality. */
const TRIANGLES = 12_000;
/** The middle of a site is this many times as wide as a hex, and a foe takes this share of it, where a hero takes 1. */
const [YARD, FOE] = [1.45, 1.3];
/** In milliseconds: one step, and the longest that a whole walk takes. */
const PACES = { full: { step: 380, walk: 4500 }, brisk: { step: 250, walk: 2600 } };

/** One of those who share a site. The party keeps to the front, where it hides less of the place. */
function berthAt(hex: Hex, figure: Figure, index: number, weights: number[]) {
  const { spot, radius } = berthOf(index, weights);
  const alone = weights.length === 1;
  return {
    at: pointOn(hex, spot[0] * YARD, alone ? 0.25 : 0.22 - spot[1] * YARD * 0.8),
    scale: fittedScale(figure, 0.85 * (weights[index] ?? 1), { radius: radius * YARD, height: 1.9 }),
  };
}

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

/** The foe of the match where the party stands, or else of each that may come next. */
function foesOf({ sites, screen, shown }: Survey): { site: ShownSite; figure: Figure }[] {
  const present = shown.campaign.journal.at(-1)?.node;
  const matches = sites.flatMap((site) => (site.node?.type === 'match' ? { site, node: site.node } : []));
  const here = matches.filter(({ node }) => node.id === present);
  return (here.length > 0 ? here : matches.filter(({ site }) => site.state === 'next'))
    .slice(0, MOST.foes)
    .flatMap(({ site, node }) =>
      screen
        .brief(shown, node.play)
        .figures.slice(0, 1)
        .map((figure) => ({ site, figure })),
    );
}

/** The party, which walks in file behind its leader, and the foes that wait for it. */
export function Figures({ survey }: { survey: Survey }) {
  const { screen, shown, sites, progress } = survey;
  const party = screen.party(shown).slice(0, MOST.party);
  const foes = foesOf(survey);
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
  const opposed = foes.some(({ site }) => site === here);
  const unopposed = party.map(() => 1);
  const weights = opposed ? [...unopposed, FOE] : unopposed;
  const stanceOf = (figure: Figure, index: number) => {
    // The leader stands at the front.
    const berth = (index + ((party.length - Number(!opposed)) >> 1)) % party.length;
    const rest = { ...berthAt(here.hex, figure, berth, weights), heading: opposed ? 0.7 : 0.15 };
    const [first] = hexes;
    if (!walk || !first) return rest;
    const left = berthAt(first, figure, berth, unopposed);
    const own = Math.min(step - index, hexes.length - 1);
    const motion = { kind: 'hop', id: own, duration: duration / steps } as const;
    if (own <= 0) return { ...left, heading: 0.15 };
    const at = onRoad(hexes, own);
    return at ? { at, scale: left.scale, heading: facing(onRoad(hexes, own - 1) ?? left.at, at), motion } : { ...rest, motion };
  };
  return (
    <>
      {party.map((figure, seat) => (
        <SameMiniature key={seat} {...{ figure, triangles }} seat={shown.players[seat] ? seat : 0} {...stanceOf(figure, seat)} />
      ))}
      {foes.map(({ site, figure }) => (
        <SameMiniature
          key={site.hex.cell}
          {...{ figure, triangles, seat: HOUSE, heading: -0.6 }}
          {...(site === here ? berthAt(site.hex, figure, party.length, weights) : berthAt(site.hex, figure, 0, [FOE]))}
        />
      ))}
    </>
  );
}
