import { useMemo } from 'react';
import { useSame } from '#renderer/sharing.ts';
import type { Picture } from '#renderer/table/atlas.ts';
import { paintIcon } from '#renderer/table/badges.ts';
import { BODY, inscription, ribbon, useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { boardOf } from './board.ts';
import { FORECOURT, isOutside } from './company.ts';
import type { ShownSite, Survey } from './survey.ts';

const RIBBONS = {
  here: { ink: '#2b2017', ground: '#fff3d6', edge: '#4a3320' },
  next: { ink: '#2b2017', ground: '#ffd860', edge: '#4a3320' },
};
const SEALS = {
  won: { icon: 'check', ground: '#2f7d3c' },
  lost: { icon: 'close', ground: '#a82a22' },
  drawn: { icon: 'minus', ground: '#5d6675' },
  match: { icon: 'gi:crossed-swords', ground: '#2b2017' },
  camp: { icon: 'gi:camping-tent', ground: '#2b2017' },
  scene: { icon: 'gi:scroll-unfurled', ground: '#2b2017' },
  ending: { icon: 'gi:laurel-crown', ground: '#2b2017' },
  unknown: { icon: '', ground: '#2b2017' },
};
const SEAL = 20;
const QUESTION = { font: `700 17px ${BODY}`, textAlign: 'center', textBaseline: 'middle' };
/** A longer name is cut on the map. Its tooltip has it whole. */
const LONGEST = 48;

/** A round seal before a name, or alone. */
function sealed(kind: keyof typeof SEALS, name?: Picture): Picture {
  const { icon, ground } = SEALS[kind];
  return {
    measure(pen) {
      const [width = 0, height = 0] = name?.measure(pen) ?? [];
      return [width + SEAL + 2, Math.max(height, SEAL + 2)];
    },
    paint(pen) {
      const x = -(name?.measure(pen)[0] ?? 0) / 2;
      const disc = new Path2D();
      disc.arc(x, 0, SEAL / 2 - 0.5, 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: ground, strokeStyle: '#f4e6c4', lineWidth: 1.2 }).fill(disc);
      pen.stroke(disc);
      if (icon) paintIcon(pen, icon, x, SEAL - 6, '#fff3d6');
      else Object.assign(pen, { ...QUESTION, fillStyle: '#fff3d6' }).fillText('?', x, 1);
      pen.translate(SEAL / 2, 0);
      name?.paint(pen);
    },
  };
}

function pictureOf(state: ShownSite['state'], seal: keyof typeof SEALS, name: string): Picture {
  if (state === 'missed') return inscription(name, 13, 'faint');
  if (!name) return sealed(seal);
  return sealed(seal, state === 'here' || state === 'next' ? ribbon(name, 14, RIBBONS[state]) : inscription(name, 13, 'bold'));
}

const ORDER: ShownSite['state'][] = ['here', 'next', 'visited', 'ahead', 'missed'];

/** Each site's name, with a seal for its result or for what waits there. */
export function Names({ survey: { chart, sites, story, party, opposed } }: { survey: Survey }) {
  const labels = useSame(
    sites
      .filter(({ state, node }) => node || state !== 'missed')
      .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state))
      .map(({ hex, state, node, result }) => {
        const name = node ? story.nodeName(node.id) : '';
        const seal: keyof typeof SEALS = result ?? node?.type ?? 'unknown';
        const south = state === 'here' && isOutside(party.length, opposed) ? FORECOURT + 0.5 : 1.3;
        return { cell: hex.cell, south, state, seal, name: name.length > LONGEST ? `${name.slice(0, LONGEST - 1)}…` : name };
      }),
  );
  const signs = useMemo(
    () =>
      labels.map(({ cell, south, state, seal, name }): Sign => {
        const of = boardOf(chart).grid.centre(cell);
        // Far from the party, a name that finds no room is left out.
        const optional = state !== 'here' && state !== 'next' && (state === 'missed' || labels.length > 30);
        return { ...pictureOf(state, seal, name), of, at: of.clone().setZ(of.z + south), offset: [0, 0.45], optional };
      }),
    [chart, labels],
  );
  return useFontsReady() && <Signs signs={signs} />;
}
