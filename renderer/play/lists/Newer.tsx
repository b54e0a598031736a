import { useTranslation } from 'react-i18next';

/** Tells of the lists that a later version of the app has saved, which this one cannot read. */
export function Newer({ names, className }: { names: string[]; className?: string }) {
  const { t } = useTranslation('lists');
  return [...new Set(names)].map((name) => (
    <p key={name} className={className}>
      {t('newer', { name })}
    </p>
  ));
}
