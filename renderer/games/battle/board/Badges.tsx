import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Vector3 } from 'three';
import type { UnitView } from '../../../../shared/games/battle/view';
import { type Hex, SECTIONS } from '../../../../shared/games/battle/words';
import { iconPath } from '../../../hud/icons';
import { percent } from '../../../hud/Odds';
import type { Pen, Picture } from '../../../table/atlas';
import { LAYERS } from '../../../table/layers';
import { inscription, useFontsReady } from '../../../table/lettering';
import { type Sign, Signs } from '../../../table/Signs';
import { seatColour } from '../../../table/seats';
import { APOTHEM } from '../../../table/terrain/field';
import { type Library, useBattle, useLibrary, useView } from '../state';
import { SYMBOL_LOOKS } from '../symbols';
import { useChoices } from './choices';
import { BOUNDS } from './Diorama';
import { useGround } from './ground';
import { POLE } from './props';

interface Part {
  icon?: string;
  text?: string;
  colour: string;
}

/** A row of icons and numbers on a dark plate. `spot` is east, up and south of the middle of its hex. */
interface Badge {
  hex: Hex;
  spot: [number, number, number];
  edge: string;
  parts: Part[];
}

const [ICON, GAP, HEIGHT] = [13, 2, 17];
const FONT = '700 14px "Alegreya Sans", sans-serif';

function plate({ edge, parts }: Badge): Picture {
  const widthOf = (pen: Pen, { text = '' }: Part) =>
    (text ? Object.assign(pen, { font: FONT }).measureText(text).width : ICON) + GAP;
  const span = (pen: Pen) => parts.reduce((total, part) => total + widthOf(pen, part), 6 - GAP);
  return {
    measure: (pen) => [span(pen) + 2, HEIGHT + 2],
    paint(pen) {
      let left = -span(pen) / 2;
      Object.assign(pen, { fillStyle: 'rgb(20 16 13 / 92%)', strokeStyle: edge, lineWidth: 1.4, textBaseline: 'middle' });
      const outline = new Path2D();
      outline.roundRect(left, -HEIGHT / 2, -2 * left, HEIGHT, 6);
      pen.fill(outline);
      pen.stroke(outline);
      left += 3;
      for (const part of parts) {
        pen.fillStyle = part.colour;
        if (part.icon) {
          const shape = new Path2D();
          shape.addPath(new Path2D(iconPath(part.icon)), { a: ICON / 512, d: ICON / 512, e: left, f: -ICON / 2 });
          pen.fill(shape);
        } else pen.fillText(part.text ?? '', left, 0);
        left += widthOf(pen, part);
      }
    },
  };
}

const symbol = (word: keyof typeof SYMBOL_LOOKS): Part => ({ icon: SYMBOL_LOOKS[word].icon, colour: SYMBOL_LOOKS[word].colour });
const figure = (text: string | number): Part => ({ text: String(text), colour: '#fff3d6' });

function stateOf(library: Library, { kind, health, markers, ordered }: UnitView): Part[] {
  return [
    ...(ordered ? [{ icon: 'play', colour: '#f6d98c' }] : []),
    ...(library.unit(kind).troop === 'legend' ? [figure(health), symbol('health')] : []),
    ...markers.map(symbol),
  ];
}

/** Each banner's value, each unit's markers, and on each target the chance of hurting it. */
export function Badges() {
  const { t } = useTranslation('battle');
  const ground = useGround();
  const library = useLibrary();
  const { units, banners } = useView();
  const { choices } = useChoices();
  const moving = useBattle(({ playing }) => (playing?.event.type === 'moved' ? playing.event.unit : null));
  const lettered = useFontsReady();

  const badges: Badge[] = [
    ...banners.map(({ hex, value, owner }): Badge => {
      const [east, south] = POLE[owner === null ? 'common' : 'own'];
      const spot: Badge['spot'] = owner === null ? [east + 0.58, 2.1, south] : [east - 0.5, 2.35, south];
      return { hex, spot, edge: owner === null ? '#f6d060' : seatColour(owner), parts: [figure(value), symbol('points')] };
    }),
    ...units.flatMap((unit): Badge[] => {
      const chance = choices.find(({ forecast }) => forecast?.target === unit.id)?.forecast?.damage[0];
      const odds = chance === undefined ? [] : [symbol('strike'), figure(t('hud:percent', { percent: percent(1 - chance) }))];
      const parts = [...stateOf(library, unit), ...odds];
      if (unit.hex === null || unit.id === moving || parts.length === 0) return [];
      return [{ hex: unit.hex, spot: [0, 0, 0.8], edge: seatColour(unit.seat), parts }];
    }),
  ];
  // Badges come anew with each view, and seldom differ.
  const key = JSON.stringify(badges);
  const signs = useMemo(
    (): Sign[] => [
      ...SECTIONS.map((section, index) => ({
        ...inscription(t(`section.${section}`), 14, 'bold'),
        at: new Vector3((3 + 8 * index) * APOTHEM, 0, BOUNDS.north - 0.3),
      })),
      ...(JSON.parse(key) as Badge[]).map((badge) => {
        const [east, up, south] = badge.spot;
        return { ...plate(badge), at: ground.point(badge.hex, east, south).add(new Vector3(0, up, 0)) };
      }),
    ],
    [ground, key, t],
  );
  return lettered && <Signs signs={signs} layer={LAYERS.overFigures + 1} />;
}
