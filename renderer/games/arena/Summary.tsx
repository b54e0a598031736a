import { useTranslation } from 'react-i18next';
import { Scoreboard } from '#renderer/play/Scoreboard.tsx';
import type { PlayerView } from '#shared/games/arena/view.ts';
import { cardName } from './cards/text.ts';
import { SeatPicture } from './panels/SeatPicture.tsx';
import { useArena } from './state.ts';
import { SYMBOL_LOOKS } from './symbols.ts';

const DICE = [
  ['attack', 'smash'],
  ['defence', 'block'],
  ['magic', 'channel'],
] as const;

export function Summary() {
  const { t } = useTranslation('arena');
  const { outcome, view } = useArena((shown) => shown);
  if (!outcome) return null;
  const { players, fighters, round } = view;
  const row = (name: string, icon: string, count: (player: PlayerView, seat: number) => number) => ({
    label: t(`summary.${name}`),
    icon,
    values: players.map(count),
  });
  return (
    <Scoreboard
      ending={t(`endings.${outcome.ending}`)}
      rounds={round}
      sides={players.map(({ warband }, seat) => ({ name: cardName(warband), picture: <SeatPicture seat={seat} /> }))}
      counts={[
        row('glory', SYMBOL_LOOKS.glory.icon, ({ glory }) => glory),
        row('scored', SYMBOL_LOOKS.objectives.icon, ({ scored }) => scored.length),
        row('kills', 'gi:death-skull', ({ kills }) => kills),
        row('standing', SYMBOL_LOOKS.single.icon, (_, seat) => fighters.filter((each) => each.seat === seat && !each.out).length),
        row('held', SYMBOL_LOOKS.token.icon, ({ held }) => held),
      ]}
      luck={DICE.map(([kind, symbol]) => ({
        label: t(`summary.${kind}`),
        icon: SYMBOL_LOOKS[symbol].icon,
        values: players.map(({ luck }) => luck[kind]),
      }))}
    />
  );
}
