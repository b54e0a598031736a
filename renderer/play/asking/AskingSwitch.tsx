import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { IconName } from '#renderer/icons.ts';
import { ASKINGS, type Asking, USUAL_ASKING } from '#shared/asking.ts';
import styles from './Asking.module.css';
import { useAsking } from './asking.ts';

const ICONS: Record<Asking, IconName> = { always: 'gi:ringing-bell', matters: 'gi:scales', hold: 'pause' };

/** Says when the player is asked about one card. A press goes on to the next setting. */
export function AskingSwitch({ topic, name }: { topic: string; name: string }) {
  const { t } = useTranslation('hud');
  const [asking, choose] = useAsking(topic);
  const next = ASKINGS[ASKINGS.indexOf(asking) + 1] ?? ASKINGS[0];
  return (
    <Button
      variant="bare"
      className={styles.switch}
      label={t('asking.label', { name, setting: t(`asking.${asking}`) })}
      tip={`${t(`asking.about.${asking}`)} ${t('asking.press', { setting: t(`asking.${next}`) })}`}
      data-asking={asking}
      data-changed={asking !== USUAL_ASKING || undefined}
      onPress={() => choose(next)}
    >
      <Icon name={ICONS[asking]} />
      <span>{t(`asking.${asking}`)}</span>
    </Button>
  );
}
