import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { CALENDARS, LENGTHS, type Length } from '#shared/games/realm/calendar.ts';
import { SAGA } from '#shared/games/realm/constants.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { headStartOf } from '#shared/games/realm/scenario.ts';
import { cardName } from '../text/names.ts';
import { effectsText } from '../text/rules.ts';
import styles from './Setup.module.css';

export const scenariosOf = ({ scenarios }: RealmContent, id: string) =>
  scenarios.filter((scenario) => id === SAGA || scenario.id === id);

interface Props {
  content: RealmContent;
  /** A scenario's id, or the saga's. */
  tale: string;
  length: Length;
  /** Whose head start is shown. */
  hero: string | null;
  onChange(changed: { tale: string } | { length: Length }): void;
}

export function ScenarioPanel({ content, tale: id, length, hero, onChange }: Props) {
  const { t } = useTranslation('realm-setup');
  const parts = scenariosOf(content, id);
  const tales = content.scenarios.map((each) => ({ value: each.id, label: cardName(each.id) }));
  if (content.campaigns.length > 0) tales.push({ value: SAGA, label: t('saga.choice') });
  const headStart = parts[0] && headStartOf(parts[0], hero);
  const tint = parts.every(({ markers }) => markers.length > 0) ? parts[0]?.markers[0]?.colour : undefined;
  return (
    <section className={styles.scenario} data-tinted={tint && true} style={{ '--tint': tint } as CSSProperties}>
      <div className={styles.villain}>
        {parts.map((part) => (
          <Portrait key={part.id} figure={content.figures[part.villain.phases[0]?.id ?? '']} crop="full" />
        ))}
      </div>
      <div className={styles.story}>
        <div className={styles.choices}>
          <Choice label={t('scenario')} options={tales} value={id} onChange={(chosen) => onChange({ tale: chosen })} />
          <Choice
            label={t('length.label')}
            options={LENGTHS.map((value) => ({ value, label: t(`length.${value}`) }))}
            value={length}
            onChange={(chosen) => onChange({ length: chosen })}
          />
        </div>
        <p>{t(id === SAGA ? 'saga.opening' : `realm-cards:${id}.opening`)}</p>
        <small>
          <RichText
            text={t(`length.${length}Hint`, {
              count: CALENDARS[length].lastRound,
              context: id === SAGA ? 'saga' : undefined,
              effects: headStart && effectsText(headStart),
            })}
          />
        </small>
      </div>
    </section>
  );
}
