import { useTranslation } from 'react-i18next';
import type { IconName } from '#renderer/icons.ts';
import { Scoreboard } from '#renderer/play/Scoreboard.tsx';
import type { HeroView } from '#shared/games/dungeon/view.ts';
import { SeatPicture } from '../panels/Face.tsx';
import { useDungeon } from '../state.ts';
import { SYMBOLS } from '../symbols.ts';
import { cardName, tale } from '../text/names.ts';

const COUNTS: [keyof HeroView['tally'], IconName][] = [
  ['kills', 'gi:skull-crack'],
  ['dealt', 'gi:crossed-swords'],
  ['taken', SYMBOLS.damage.icon],
  ['tiles', 'gi:stone-path'],
];
const LUCK: [keyof HeroView['luck'], IconName][] = [
  ['rolls', SYMBOLS.d20.icon],
  ['twenties', SYMBOLS.xp.icon],
  ['dodges', SYMBOLS.ac.icon],
];

export function Summary() {
  const { t } = useTranslation('dungeon-setup');
  const { outcome, view } = useDungeon((shown) => shown);
  if (!outcome) return null;
  const { heroes, turns, adventure } = view;
  return (
    <Scoreboard
      ending={outcome.ending === 'won' ? tale(adventure.id, 'ending') : t(`endings.${outcome.ending}`)}
      rounds={Math.floor(turns / heroes.length) + 1}
      sides={heroes.map(({ id, seat }) => ({ name: cardName(id), picture: <SeatPicture seat={seat} /> }))}
      counts={COUNTS.map(([name, icon]) => ({
        label: t(`summary.${name}`),
        icon,
        values: heroes.map(({ tally }) => tally[name]),
      }))}
      luck={LUCK.map(([name, icon]) => ({ label: t(`summary.${name}`), icon, values: heroes.map(({ luck }) => luck[name]) }))}
    />
  );
}
