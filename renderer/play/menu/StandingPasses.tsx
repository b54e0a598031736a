import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { PASSINGS } from '#shared/game.ts';
import { passingOf } from '#shared/ipc.ts';
import { attempt } from '../notices.ts';
import { setPassing, usePlayback } from '../playback.ts';
import type { GameScreen } from '../screen.ts';
import styles from './GameMenu.module.css';

/** When the person at the screen is passed for, in a game that has windows. It tells of a hand, so the curtain hides it too. */
export function StandingPasses({ screen }: { screen: GameScreen }) {
  const { t } = useTranslation('shell');
  const shown = usePlayback(({ shown }) => shown);
  const passing = shown && passingOf(shown.players, screen)[shown.viewer];
  if (!screen.hasWindows || !passing || shown.curtain !== null) return null;
  const offered = PASSINGS.filter((value) => value !== 'reactions' || !screen.noReactions);
  const label = t('menu.passing.label', { name: screen.seatName(shown.viewer) });
  return (
    <div className={styles.passing}>
      <span aria-hidden>{label}</span>
      <Choice
        label={label}
        options={offered.map((value) => ({ value, label: t(`menu.passing.${value}`) }))}
        value={passing}
        onChange={(chosen) => attempt(setPassing(shown.viewer, chosen))}
      />
      <p>{t(`menu.passing.about.${passing}`)}</p>
    </div>
  );
}
