import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { TallyLine, Tick } from '#renderer/play/setup/Tick.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Laid } from '#shared/games/realm/board.ts';
import { CALENDARS, LENGTHS, type Length, outingId } from '#shared/games/realm/calendar.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { headStartOf } from '#shared/games/realm/scenario.ts';
import { abroad, cardName } from '../text/names.ts';
import { effectsText } from '../text/rules.ts';
import styles from './Setup.module.css';

export function LengthChoice({ length, onChange }: { length: Length; onChange(changed: { length: Length }): void }) {
  const { t } = useTranslation('realm-setup');
  return (
    <Choice
      label={t('length.label')}
      options={LENGTHS.map((value) => ({ value, label: t(`length.${value}`) }))}
      value={length}
      onChange={(chosen) => onChange({ length: chosen })}
    />
  );
}

/** With no head start, it speaks of all the matches of a campaign. */
export function LengthHint({ length, headStart }: { length: Length; headStart?: string }) {
  const { t } = useTranslation('realm-setup');
  const context = headStart === undefined ? 'saga' : undefined;
  return (
    <small className={styles.hint}>
      <RichText text={t(`length.${length}Hint`, { count: CALENDARS[length].lastRound, context, effects: headStart })} />
    </small>
  );
}

interface Props {
  content: RealmContent;
  /** A scenario's id. */
  tale: string;
  length: Length;
  /** Whose head start is shown. */
  hero: string | null;
  map: Laid;
  /** The choice of land. */
  children: ReactNode;
  onChange(changed: { tale: string } | { length: Length }): void;
}

export function ScenarioPanel({ content, tale, length, hero, map, children, onChange }: Props) {
  const { t } = useTranslation('realm-setup');
  const scenario = content.scenarios.find(({ id }) => id === tale);
  if (!scenario) return null;
  const tales = content.scenarios.map(({ id }) => ({
    value: id,
    label: cardName(id),
    badge: <Tick of="scenarios" id={outingId(id, length)} />,
  }));
  const tint = scenario.markers[0]?.colour;
  return (
    <section className={styles.scenario} data-tinted={tint && true} style={{ '--tint': tint } as CSSProperties}>
      <div className={styles.tales}>
        <Choice label={t('scenario')} options={tales} value={tale} onChange={(chosen) => onChange({ tale: chosen })} />
      </div>
      <div className={styles.villain}>
        <Portrait key={tale} figure={content.figures[scenario.villain.phases[0]?.id ?? '']} crop="full" />
      </div>
      <div className={styles.story}>
        <div className={styles.choices}>
          <LengthChoice length={length} onChange={onChange} />
          {children}
        </div>
        <p>{t(`realm-cards:${tale}.opening`, abroad(map))}</p>
        <div>
          <LengthHint length={length} headStart={effectsText(headStartOf(scenario, hero))} />{' '}
          <TallyLine of="scenarios" id={outingId(tale, length)} />
        </div>
      </div>
    </section>
  );
}
