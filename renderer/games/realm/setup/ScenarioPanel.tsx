import { useTranslation } from 'react-i18next';
import type { RealmContent } from '../../../../shared/games/realm/content';
import { Choice } from '../../../shell/Controls';
import { Portrait } from '../../../table/figures/Portrait';
import { cardName } from '../text/names';
import styles from './Setup.module.css';

export function ScenarioPanel({ content, id, onChange }: { content: RealmContent; id: string; onChange(id: string): void }) {
  const { t } = useTranslation('realm-setup');
  const { scenarios, figures } = content;
  const villain = scenarios.find((scenario) => scenario.id === id)?.villain;
  return (
    <section className={styles.scenario}>
      <div className={styles.villain}>
        <Portrait figure={villain && figures[villain.id]} crop="full" />
      </div>
      <div className={styles.story}>
        <h2>{cardName(id)}</h2>
        <p>{t(`realm-cards:${id}.opening`)}</p>
        {scenarios.length > 1 && (
          <Choice
            label={t('scenario')}
            options={scenarios.map((each) => ({ value: each.id, label: cardName(each.id) }))}
            value={id}
            onChange={onChange}
          />
        )}
      </div>
    </section>
  );
}
