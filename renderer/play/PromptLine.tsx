import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { usePad } from '#renderer/input/device.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import { useConcession } from './concession.ts';
import { useScreen } from './context.tsx';
import { useHeld } from './held.ts';
import { openRulebook } from './overlays.ts';
import styles from './PromptLine.module.css';
import { skip, usePlayback } from './playback.ts';
import { SeatRing } from './Seat.tsx';

interface Props {
  /** Who is deciding, or acting. */
  seat: Seat | undefined;
  /** For a game that has its own ring around a portrait. */
  Face?: ComponentType<{ seat: Seat }>;
  /** The line addresses the viewer by name. */
  named: boolean;
  /** The person at the screen is the one being asked. */
  own: boolean;
  buttons?: ReactNode;
  /** What it says once the match has ended, if it has no other words. */
  over?: string;
  children: ReactNode;
}

/** The one line that says who is deciding what, or what is happening. */
export function PromptLine({ seat, Face = SeatRing, named, own, buttons, over, children }: Props) {
  const { t } = useTranslation('hud');
  const pad = usePad();
  const { seatName } = useScreen();
  const name = usePlayback(({ shown }) => named && shown && seatName(shown.viewer));
  const playing = usePlayback(({ shown }) => Boolean(shown?.playing));
  const ask = usePlayback(({ shown }) => shown?.decision?.prompt.ask);
  const rule = useHeld(({ decision }) => decision?.prompt.rule);
  const state = usePlayback(({ shown }) => (shown?.outcome ? 'over' : shown?.decision?.actions.length ? 'own' : 'other'));
  const concession = useConcession();
  return (
    <section
      className={classes(styles.line, own && styles.own)}
      aria-label={t('prompt')}
      tabIndex={-1}
      data-prompt={state}
      data-ask={ask}
    >
      {seat !== undefined && seat !== HOUSE && (
        <span className={styles.portrait}>
          <Face seat={seat} />
        </span>
      )}
      <div className={styles.words} role="status">
        {name && <strong className={styles.name}>{name}</strong>}
        <span>{concession ?? (children || (state === 'over' && over))}</span>
      </div>
      <div className={styles.buttons}>
        {buttons}
        {playing && (
          <Button
            variant="quiet"
            icon="skip"
            label={t('skip')}
            tip={!pad && t('skipTip')}
            shortcut="Escape"
            placement="bottom"
            onPress={skip}
          />
        )}
        {!playing && rule && (
          <Button
            variant="quiet"
            icon="gi:help"
            label={t('readRule', { rule })}
            placement="bottom"
            onPress={() => openRulebook(rule)}
          />
        )}
      </div>
    </section>
  );
}
