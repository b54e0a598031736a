import { useTranslation } from 'react-i18next';
import { useRealm } from '../state';

export function Summary() {
  const { t } = useTranslation('realm-cards');
  const ending = useRealm(({ options, outcome }) => `${options.scenario}.endings.${outcome?.ending}`);
  return <p>{t(ending)}</p>;
}
