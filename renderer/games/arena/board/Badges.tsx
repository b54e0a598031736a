import { useMemo } from 'react';
import { percent } from '#renderer/hud/Odds.tsx';
import { i18next } from '#renderer/i18n.ts';
import { useSettings } from '#renderer/settings.ts';
import { type BadgePart, badgeRow, scaled } from '#renderer/table/badges.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import type { FighterView } from '#shared/games/arena/view.ts';
import { KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { useArena, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { type Choice, useChoices } from './choices.ts';
import { pointOf } from './floor.ts';

const pill = (parts: BadgePart[], edge: string) => badgeRow([{ edge, parts }], 'pill');

function statusOf({ profile, wounds, moved, charged, guard, upgrades }: FighterView): BadgePart[] {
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
  return { ...pill([...icon, text], colour), at: pointOf(hex, kind === 'charge' ? 0 : 2) };
}

/** On more than two boards, large badges would hide the figures. Their tooltips say the same in the player's text size. */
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
      return { ...pill([{ text: String(number ?? '?'), colour }], colour), at: at.setX(at.x - (held ? 0.72 : 0)) };
    });
    const statuses = fighters.flatMap((fighter, id): Sign[] => {
      if (fighter.hex === null || id === moving) return [];
      const at = pointOf(fighter.hex);
      return [{ ...pill(statusOf(fighter), seatColour(fighter.seat)), at: at.setZ(at.z + 0.62) }];
    });
    return [...numbers, ...statuses].map((sign) => scaled(sign, size));
  }, [fighters, tokens, moving, size]);
  // These come and go with each click, so the others are not painted again with them.
  const odds = useMemo(
    () => choices.filter(({ chance }) => chance !== undefined).map((choice) => scaled(oddsSign(choice), size)),
    [choices, size],
  );
  return [standing, odds].map(
    (signs, order) => ready && signs.length > 0 && <Signs key={order} signs={signs} layer={LAYERS.overFigures + 1 + order} />,
  );
}
