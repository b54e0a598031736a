import { useMemo } from 'react';
import { percent } from '#renderer/hud/Odds.tsx';
import { useSettings } from '#renderer/settings.ts';
import { type BadgePart, badgeRow, healthParts, oddsBadge, pointerIn, scaled } from '#renderer/table/badges.ts';
import { useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import type { FighterView } from '#shared/games/arena/view.ts';
import { KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { useArena, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { type Choice, useChoices, useSelected } from './choices.ts';
import { pointOf } from './floor.ts';

const pill = (parts: BadgePart[], edge: string) => badgeRow([{ edge, parts }], 'pill');

function statusOf({ seat, profile, wounds, moved, charged, guard, upgrades }: FighterView): BadgePart[] {
  const tokens = [moved && SYMBOL_LOOKS.move, charged && SYMBOL_LOOKS.charge, guard && SYMBOL_LOOKS.guard];
  return [
    { seat },
    ...healthParts(Math.max(0, profile.wounds - wounds), profile.wounds),
    ...tokens.filter((token) => token !== false),
    ...(upgrades.length > 0 ? [{ icon: KIND_LOOKS.upgrade.icon, colour: '#7fd6c0' }] : []),
  ];
}

function oddsSign({ hex, kind, chance = 0 }: Choice): Sign {
  const icon = kind === 'quarry' || kind === 'rush' ? [SYMBOL_LOOKS.charge] : kind === 'attack' ? [SYMBOL_LOOKS.fury] : [];
  return {
    ...badgeRow([oddsBadge(percent(chance), ...icon)], 'pill'),
    at: pointOf(hex),
    of: pointOf(hex),
    on: kind === 'charge' ? undefined : 'head',
  };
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
  const selected = fighters[useSelected() ?? -1];
  const standing = useMemo(() => {
    const { colour } = SYMBOL_LOOKS.token;
    const statuses = fighters.flatMap((fighter, id): Sign[] => {
      if (fighter.hex === null || id === moving) return [];
      return [{ ...pill(statusOf(fighter), seatColour(fighter.seat)), at: pointOf(fighter.hex), on: 'foot' }];
    });
    const numbers = tokens.map(({ hex, number }): Sign => {
      const at = pointOf(hex);
      const held = fighters.some((fighter) => fighter.hex === hex);
      return {
        ...pill([{ text: String(number ?? '?'), colour }], colour),
        at: at.setX(at.x - (held ? 0.8 : 0)),
        of: pointOf(hex),
      };
    });
    return [...statuses, ...numbers].map((sign) => scaled(sign, size));
  }, [fighters, tokens, moving, size]);
  // These come and go with each click, so the others are not painted again with them.
  const offered = useMemo((): Sign[] => {
    const odds = choices.filter(({ chance }) => chance !== undefined).map((choice) => scaled(oddsSign(choice), size));
    if (!selected || selected.hex === null) return odds;
    return [...odds, { ...pointerIn(seatColour(selected.seat)), at: pointOf(selected.hex), on: 'head', optional: true }];
  }, [choices, selected, size]);
  return ready && [standing, offered].map((signs, order) => <Signs key={order} signs={signs} />);
}
