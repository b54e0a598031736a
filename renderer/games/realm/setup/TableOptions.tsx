import { useTranslation } from 'react-i18next';
import { Choice, Toggles } from '#renderer/hud/Controls.tsx';
import { OptionsPanel } from '#renderer/play/setup/SetupSheet.tsx';
import type { RealmOptions } from '#shared/games/realm/content.ts';
import styles from './Setup.module.css';

type Table = Pick<RealmOptions, 'together' | 'rout' | 'lastStand' | 'ruthless' | 'playersControlEnemies'>;

interface ModeProps<Mode> {
  label: string;
  modes: readonly Mode[];
  value: Mode;
  onChange(value: Mode): void;
}

function Modes<Mode extends string>({ label, modes, value, onChange }: ModeProps<Mode>) {
  const { t } = useTranslation('realm-setup');
  return (
    <div className={styles.option}>
      <Choice
        label={label}
        options={modes.map((mode) => ({ value: mode, label: t(`options.${mode}.label`) }))}
        value={value}
        onChange={onChange}
      />
      <small className={styles.hint}>{t(`options.${value}.hint`)}</small>
    </div>
  );
}

/** A lone hero has nobody to race, to help, or to play its enemies. */
export function TableOptions({
  table,
  heroes,
  onChange,
}: {
  table: Table;
  heroes: number;
  onChange(changed: Partial<Table>): void;
}) {
  const { t } = useTranslation('realm-setup');
  const { together, rout, lastStand } = table;
  const hasRivals = heroes > 1 && !together;
  return (
    <OptionsPanel title={t('options.title')}>
      {heroes > 1 && (
        <Modes
          label={t('options.mode')}
          modes={['rivals', 'together']}
          value={together ? 'together' : 'rivals'}
          onChange={(mode) => onChange({ together: mode === 'together' })}
        />
      )}
      <Modes
        label={t('options.defeat')}
        modes={['nothingLost', 'rout', 'lastStand']}
        value={lastStand ? 'lastStand' : rout ? 'rout' : 'nothingLost'}
        onChange={(mode) => onChange({ rout: mode !== 'nothingLost', lastStand: mode === 'lastStand' })}
      />
      <Toggles
        names={hasRivals ? ['ruthless', 'playersControlEnemies'] : ['ruthless']}
        say={(key) => t(`options.${key}`)}
        values={table}
        onChange={onChange}
      />
    </OptionsPanel>
  );
}
