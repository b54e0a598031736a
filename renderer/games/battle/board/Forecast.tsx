import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { signed } from '#renderer/hud/formats.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { percent } from '#renderer/hud/Odds.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import tip from '#renderer/play/board/Tooltip.module.css';
import type { Forecast as Data } from '#shared/games/battle/advice.ts';
import { useView } from '../state.ts';
import { nameOf } from '../text/names.ts';
import styles from './HexTip.module.css';

/** The exact spread of an attack's damage, and what else may come of it. */
export function Forecast({ forecast }: { forecast: Data }) {
  const { t } = useTranslation('battle');
  const { target, dice, sources, faces, damage, pushed, cover, retreats, counter } = forecast;
  const health = useView().units[target]?.health;
  const most = Math.max(...damage);
  const [way] = retreats;
  const notes = [
    cover > 0 && t('forecast.cover', { count: cover }),
    way && way.end !== 'open' && t(`forecast.${way.end}`, { count: way.path.length }),
    retreats.length > 1 && t('forecast.sides'),
    pushed > 0 && t('forecast.pushed', { percent: percent(pushed) }),
    counter > 1e-9 && t('forecast.counter', { percent: percent(counter) }),
  ];
  return (
    <div className={styles.forecast} data-forecast>
      <div>
        <p>
          <b>
            <RichText text={t('forecast.dice', { count: dice, faces: faces.map((face) => `[${face}]`).join('') })} />
          </b>
        </p>
        {sources.length > 1 && (
          <p className={tip.dim}>
            {t('forecast.sources', {
              sources: sources.map(({ source, n, ability }) =>
                t(`forecast.source.${source}`, { n, change: signed(n), name: ability && nameOf(ability).toLowerCase() }),
              ),
            })}
          </p>
        )}
        <ol className={styles.spread} aria-label={t('forecast.spread')}>
          {damage.map((chance, amount) => (
            <li key={amount}>
              <span className={styles.column} style={{ '--chance': chance / most } as CSSProperties}>
                {t('hud:percent', { percent: percent(chance) })}
              </span>
              <span>
                <RichText text={t('battle-text:amount', { amount: amount ? -amount : 0, symbol: '[health]' })} />
                {amount === health && <Icon name="gi:broken-skull" label={t('forecast.destroyed')} />}
              </span>
            </li>
          ))}
        </ol>
      </div>
      <div>{notes.map((note) => note && <p key={note}>{note}</p>)}</div>
    </div>
  );
}
