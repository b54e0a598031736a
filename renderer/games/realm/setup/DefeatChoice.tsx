import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import type { RealmOptions } from '#shared/games/realm/content.ts';
import styles from './Setup.module.css';

type Defeat = Pick<RealmOptions, 'rout' | 'lastStand'>;
const DEFEATS = ['nothingLost', 'rout', 'lastStand'] as const;

/** R42: what losing to the villain costs. */
export function DefeatChoice({ rout, lastStand, onChange }: Defeat & { onChange(changed: Defeat): void }) {
  const { t } = useTranslation('realm-setup');
  const value = lastStand ? 'lastStand' : rout ? 'rout' : 'nothingLost';
  return (
    <div className={styles.option}>
      <Choice
        label={t('options.defeat')}
        options={DEFEATS.map((each) => ({ value: each, label: t(`options.${each}.label`) }))}
        value={value}
        onChange={(chosen) => onChange({ rout: chosen !== 'nothingLost', lastStand: chosen === 'lastStand' })}
      />
      <small className={styles.hint}>{t(`options.${value}.hint`)}</small>
    </div>
  );
}
