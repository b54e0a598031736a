import { Input, SearchField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import styles from './Search.module.css';

/** The field that has the focus when a book of reference opens. */
export function Search({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  const { t } = useTranslation('shell');
  return (
    <SearchField className={styles.search} aria-label={label} autoFocus value={value} onChange={onChange}>
      <Icon name="gi:magnifying-glass" />
      <Input placeholder={label} spellCheck={false} />
      {value && <Button variant="quiet" icon="close" aria-label={t('rulebook.clear')} />}
    </SearchField>
  );
}
