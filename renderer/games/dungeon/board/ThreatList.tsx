import { useTranslation } from 'react-i18next';
import { percent } from '#renderer/hud/Odds.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { same } from '#shared/game.ts';
import type { Threat } from '#shared/games/dungeon/advice.ts';
import { cardName, say } from '../text/names.ts';
import styles from './ThreatList.module.css';

/** Those that read the same are one line. */
function linesOf(threats: Threat[]): { threat: Omit<Threat, 'foe'>; times: number }[] {
  const told = threats.map(({ foe: _, ...threat }) => threat);
  return told
    .filter((threat, index) => told.findIndex((other) => same(other, threat)) === index)
    .map((threat) => ({ threat, times: told.filter((other) => same(other, threat)).length }));
}

function Part({ title, threats }: { title: string; threats: Threat[] }) {
  const { t } = useTranslation('hud');
  if (threats.length === 0) return null;
  return (
    <>
      <span className={styles.title}>{title}</span>
      {linesOf(threats).map(({ threat: { card, chance, damage, miss, condition }, times }, index) => (
        <span key={index} className={styles.line}>
          <span>
            {cardName(card)}
            {times > 1 && ` ×${times}`}
          </span>
          <span>
            <RichText text={say(miss ? 'threats.damageOrMiss' : 'threats.damage', { damage, miss })} />{' '}
            {condition && say(`conditions.${condition}.name`)}
          </span>
          <b className={styles.chance}>{t('percent', { percent: percent(chance) })}</b>
        </span>
      ))}
    </>
  );
}

export function ThreatList({ threats }: { threats: Threat[] | undefined }) {
  if (!threats) return null;
  return (
    <span className={styles.threats} data-threats>
      {threats.length === 0 && <span className={styles.safe}>{say('threats.none')}</span>}
      <Part title={say('threats.now')} threats={threats.filter(({ later }) => !later)} />
      <Part title={say('threats.later')} threats={threats.filter(({ later }) => later)} />
    </span>
  );
}
