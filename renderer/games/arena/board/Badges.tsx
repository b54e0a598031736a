import { useMemo } from 'react';
import { percent } from '#renderer/hud/Odds.tsx';
import { i18next } from '#renderer/i18n.ts';
import { iconPath } from '#renderer/icons.ts';
import { seatColour } from '#renderer/seats.ts';
import { useSettings } from '#renderer/settings.ts';
import type { Pen, Picture } from '#renderer/table/atlas.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { BODY, useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import type { FighterView } from '#shared/games/arena/view.ts';
import { KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { useArena, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { type Choice, useChoices } from './choices.ts';
import { pointOf } from './floor.ts';

type Item = { icon: string; colour: string } | { text: string; colour: string };

const [HEIGHT, ICON, PADDING] = [16, 13, 4];
const FONT = `700 14px ${BODY}`;

/** Icons and figures in a row, on a dark lozenge. */
function lozenge(items: Item[], rim: string): Picture {
  const widths = (pen: Pen) => {
    pen.font = FONT;
    return items.map((item) => ('icon' in item ? ICON : pen.measureText(item.text).width) + 1);
  };
  const whole = (pen: Pen) =>
    Math.max(
      HEIGHT,
      widths(pen).reduce((sum, width) => sum + width, 2 * PADDING),
    );
  return {
    measure: (pen) => [whole(pen) + 2, HEIGHT + 2],
    paint(pen) {
      const each = widths(pen);
      Object.assign(pen, { fillStyle: '#14100dee', strokeStyle: rim, lineWidth: 1.5 });
      pen.beginPath();
      pen.roundRect(-whole(pen) / 2, -HEIGHT / 2, whole(pen), HEIGHT, HEIGHT / 2);
      pen.fill();
      pen.stroke();
      pen.translate(-each.reduce((sum, width) => sum + width, -1) / 2, 0);
      for (const [index, item] of items.entries()) {
        pen.save();
        pen.fillStyle = item.colour;
        if ('text' in item) {
          // The figures of this face rise and fall, so each is centred by its own ink.
          const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(item.text);
          pen.fillText(item.text, 0, (above - below) / 2);
        } else {
          pen.transform(ICON / 512, 0, 0, ICON / 512, 0, -ICON / 2);
          pen.fill(new Path2D(iconPath(item.icon)));
        }
        pen.restore();
        pen.translate(each[index] ?? 0, 0);
      }
    },
  };
}

function statusOf({ profile, wounds, moved, charged, guard, upgrades }: FighterView): Item[] {
  const left = profile.wounds - wounds;
  const tokens = [moved && SYMBOL_LOOKS.move, charged && SYMBOL_LOOKS.charge, guard && SYMBOL_LOOKS.guard];
  return [
    {
      text: wounds ? i18next.t('arena:board.life', { left, most: profile.wounds }) : String(left),
      colour: wounds ? '#ffb4a4' : '#f1e6d0',
    },
    SYMBOL_LOOKS[wounds ? 'damage' : 'wounds'],
    ...tokens.filter((token) => token !== false),
    ...(upgrades.length > 0 ? [{ icon: KIND_LOOKS.upgrade.icon, colour: '#7fd6c0' }] : []),
  ];
}

function oddsSign({ hex, kind, chance = 0 }: Choice): Sign {
  const colour = `hsl(${percent(chance) * 1.1 + 4} 75% 72%)`;
  const text = { text: i18next.t('hud:percent', { percent: percent(chance) }), colour };
  const icon = kind === 'quarry' ? [SYMBOL_LOOKS.charge] : kind === 'attack' ? [SYMBOL_LOOKS.fury] : [];
  return { ...lozenge([...icon, text], colour), at: pointOf(hex, kind === 'charge' ? 0 : 2) };
}

function shrunk(sign: Sign, size: number): Sign {
  return {
    ...sign,
    measure(pen) {
      const [width, height] = sign.measure(pen);
      return [width * size, height * size];
    },
    paint(pen) {
      pen.scale(size, size);
      sign.paint(pen);
    },
  };
}

/** On more than two boards, large badges would hide the figures. Their tooltips say the same in the player's size. */
const LARGEST_ON_WIDE_FIELD = 1.05;

/** Each fighter's wounds and tokens, each objective's number, and the odds of what can be chosen. */
export function Badges() {
  const ready = useFontsReady();
  const [fighters, tokens] = [useView((view) => view.fighters), useView((view) => view.tokens)];
  const wide = useView((view) => view.boards.length > 2);
  const size = useSettings(({ textScale }) => (wide ? Math.min(1, LARGEST_ON_WIDE_FIELD / textScale) : 1));
  const moving = useArena(({ playing }) => (playing?.event.type === 'moved' ? playing.event.fighter : null));
  const choices = useChoices();
  const standing = useMemo(() => {
    const { colour } = SYMBOL_LOOKS.token;
    const numbers = tokens.map(({ hex, number }): Sign => {
      const at = pointOf(hex);
      const held = fighters.some((fighter) => fighter.hex === hex);
      return { ...lozenge([{ text: String(number ?? '?'), colour }], colour), at: at.setX(at.x - (held ? 0.72 : 0)) };
    });
    const statuses = fighters.flatMap((fighter, id): Sign[] => {
      if (fighter.hex === null || id === moving) return [];
      const at = pointOf(fighter.hex);
      return [{ ...lozenge(statusOf(fighter), seatColour(fighter.seat)), at: at.setZ(at.z + 0.62) }];
    });
    return [...numbers, ...statuses].map((sign) => shrunk(sign, size));
  }, [fighters, tokens, moving, size]);
  // These come and go with each click, so the others are not painted again with them.
  const odds = useMemo(
    () => choices.filter(({ chance }) => chance !== undefined).map((choice) => shrunk(oddsSign(choice), size)),
    [choices, size],
  );
  return [standing, odds].map(
    (signs, order) => ready && signs.length > 0 && <Signs key={order} signs={signs} layer={LAYERS.overFigures + 1 + order} />,
  );
}
