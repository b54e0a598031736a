import { useId } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { SeatBadge } from '#renderer/hud/SeatBadge.tsx';
import type { SeatPlan } from '#renderer/play/setup/plan.ts';
import styles from './Setup.module.css';

interface Props {
  seats: SeatPlan[];
  /** By the key of a seat. */
  passing: Record<string, boolean>;
  onChange(passing: Record<string, boolean>): void;
}

/** Which of several people are passed for when they have nothing to play. */
export function Passes({ seats, passing, onChange }: Props) {
  const { t } = useTranslation('arena-setup');
  const hint = useId();
  return (
    <div className={styles.passes}>
      <b>{t('options.passes')}</b>
      {seats.map(
        ({ key, control }, seat) =>
          control === 'person' && (
            <ToggleButton
              key={key}
              className={styles.pass}
              aria-label={t('options.passing', { number: seat + 1 })}
              aria-describedby={hint}
              isSelected={passing[key] ?? false}
              onChange={(value) => onChange({ ...passing, [key]: value })}
            >
              <SeatBadge seat={seat} />
              <Icon name="check" />
            </ToggleButton>
          ),
      )}
      <p id={hint} className={styles.note}>
        {t('options.passingHint')}
      </p>
    </div>
  );
}
