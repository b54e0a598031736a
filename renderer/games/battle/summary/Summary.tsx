import { useTranslation } from 'react-i18next';
import { Scoreboard, type ScoreRow } from '#renderer/play/Scoreboard.tsx';
import type { Outcome } from '#shared/game.ts';
import type { SideView } from '#shared/games/battle/view.ts';
import type { Luck } from '#shared/luck.ts';
import { useBattle } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { nameOf } from '../text/names.ts';

const COUNTS: ScoreRow<SideView, number>[] = [
  ['points', SYMBOL_LOOKS.points.icon, ({ points }) => points],
  ['banners', 'gi:knight-banner', ({ tally }) => tally.banners],
  ['scenario', 'gi:treasure-map', ({ tally }) => tally.scenario],
  ['kills', 'gi:broken-skull', ({ tally }) => tally.kills],
];

const LUCK: ScoreRow<SideView, Luck>[] = [
  ['hits', SYMBOL_LOOKS.dice.icon, ({ tally }) => ({ tries: tally.dice, got: tally.hits, expected: tally.expected })],
];

export function Summary({ outcome }: { outcome: Outcome }) {
  const { t } = useTranslation('battle-setup');
  const { sides, round } = useBattle(({ view }) => view);
  return (
    <Scoreboard
      namespace="battle-setup"
      ending={() => t(`ending.${outcome.ending}`, { context: outcome.winners.length === 0 ? 'drawn' : undefined })}
      rounds={round}
      sides={sides}
      nameOf={({ faction }) => nameOf(faction)}
      counts={COUNTS}
      luck={LUCK}
    />
  );
}
