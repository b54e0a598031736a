import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openRulebook } from '../shell/overlays';
import { skip, useSitting } from '../table/sitting';
import { Button } from './Button';
import { classes } from './classes';
import styles from './PromptLine.module.css';

interface Props {
  /** Who is deciding, or acting. */
  portrait?: ReactNode;
  /** Whom the line addresses, when its words do not say. */
  name?: string;
  /** The person at the screen is the one being asked. */
  own: boolean;
  rule?: string;
  buttons?: ReactNode;
  children: ReactNode;
}

/** The one line that says who is deciding what, or what is happening. */
export function PromptLine({ portrait, name, own, rule, buttons, children }: Props) {
  const { t } = useTranslation('hud');
  const playing = useSitting(({ shown }) => Boolean(shown?.playing));
  const ask = useSitting(({ shown }) => shown?.decision?.prompt.ask);
  const state = useSitting(({ shown }) => (shown?.outcome ? 'over' : shown?.decision?.actions.length ? 'own' : 'other'));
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
