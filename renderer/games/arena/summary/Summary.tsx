import { useTranslation } from 'react-i18next';
import { Scoreboard, type ScoreRow } from '#renderer/play/Scoreboard.tsx';
import type { Outcome } from '#shared/game.ts';
import type { PlayerView } from '#shared/games/arena/view.ts';
import type { Luck } from '#shared/luck.ts';
import { cardName } from '../cards/text.ts';
import { useArena } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const LUCK: ScoreRow<PlayerView, Luck>[] = [
  ['attack', SYMBOL_LOOKS.smash.icon, ({ luck }) => luck.attack],
  ['defence', SYMBOL_LOOKS.block.icon, ({ luck }) => luck.defence],
  ['magic', SYMBOL_LOOKS.channel.icon, ({ luck }) => luck.magic],
];

export function Summary({ outcome }: { outcome: Outcome }) {
  const { t } = useTranslation('arena');
  const { players, fighters, round } = useArena(({ view }) => view);
  return (
    <Scoreboard
      namespace="arena"
      ending={() => t(`endings.${outcome.ending}`)}
      rounds={round}
      sides={players}
      nameOf={({ warband }) => cardName(warband)}
      counts={[
        ['glory', SYMBOL_LOOKS.glory.icon, ({ glory }) => glory],
        ['scored', SYMBOL_LOOKS.objectives.icon, ({ scored }) => scored.length],
        ['kills', 'gi:death-skull', ({ kills }) => kills],
        ['standing', SYMBOL_LOOKS.single.icon, (_, seat) => fighters.filter((each) => each.seat === seat && !each.out).length],
        ['held', SYMBOL_LOOKS.token.icon, ({ held }) => held],
      ]}
      luck={LUCK}
    />
  );
}
