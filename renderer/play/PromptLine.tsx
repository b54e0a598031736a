import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { useHeld } from './held.ts';
import { openRulebook } from './overlays.ts';
import styles from './PromptLine.module.css';
import { skip, usePlayback } from './playback.ts';

interface Props {
  /** Who is deciding, or acting. */
  portrait?: ReactNode;
  /** Whom the line addresses, when its words do not say. */
  name?: string;
  /** The person at the screen is the one being asked. */
  own: boolean;
  buttons?: ReactNode;
  children: ReactNode;
}

/** The one line that says who is deciding what, or what is happening. */
export function PromptLine({ portrait, name, own, buttons, children }: Props) {
  const { t } = useTranslation('hud');
  const playing = usePlayback(({ shown }) => Boolean(shown?.playing));
  const ask = usePlayback(({ shown }) => shown?.decision?.prompt.ask);
  const rule = useHeld(({ decision }) => decision?.prompt.rule);
  const state = usePlayback(({ shown }) => (shown?.outcome ? 'over' : shown?.decision?.actions.length ? 'own' : 'other'));
  return (
    <section
      className={classes(styles.line, own && styles.own)}
      aria-label={t('prompt')}
      tabIndex={-1}
      data-prompt={state}
      data-ask={ask}
    >
      {portrait && <span className={styles.portrait}>{portrait}</span>}
      <div className={styles.words} role="status">
        {name && <strong className={styles.name}>{name}</strong>}
        <span>{children}</span>
      </div>
      <div className={styles.buttons}>
        {buttons}
        {playing && <Button variant="quiet" icon="skip" label={t('skip')} tip={t('skipTip')} placement="bottom" onPress={skip} />}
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
