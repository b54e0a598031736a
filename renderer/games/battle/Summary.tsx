import { useTranslation } from 'react-i18next';
import { Scoreboard } from '#renderer/play/Scoreboard.tsx';
import type { SideView } from '#shared/games/battle/view.ts';
import { SeatPicture } from './panels/Plates.tsx';
import { useBattle } from './state.ts';
import { SYMBOL_LOOKS } from './symbols.ts';
import { nameOf } from './text/names.ts';

const COUNTS: [name: string, icon: string, count: (side: SideView) => number][] = [
  ['points', SYMBOL_LOOKS.points.icon, ({ points }) => points],
  ['banners', 'gi:knight-banner', ({ tally }) => tally.banners],
  ['scenario', 'gi:treasure-map', ({ tally }) => tally.scenario],
  ['kills', 'gi:broken-skull', ({ tally }) => tally.kills],
];

export function Summary() {
  const { t } = useTranslation('battle-setup');
  const { outcome, view } = useBattle((shown) => shown);
  if (!outcome) return null;
  const { sides, round } = view;
  const hits = sides.map(({ tally }) => ({ tries: tally.dice, got: tally.hits, expected: tally.expected }));
  return (
    <Scoreboard
      ending={t(`ending.${outcome.ending}`, { context: outcome.winners.length === 0 ? 'drawn' : undefined })}
      rounds={round}
      sides={sides.map(({ faction }, seat) => ({ name: nameOf(faction), picture: <SeatPicture seat={seat} /> }))}
      counts={COUNTS.map(([name, icon, count]) => ({ label: t(`summary.${name}`), icon, values: sides.map(count) }))}
      luck={[{ label: t('summary.hits'), icon: SYMBOL_LOOKS.dice.icon, values: hits }]}
    />
  );
}
