import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import type { HeroView, Luck } from '../../../../shared/games/realm/view';
import { Icon } from '../../../hud/Icon';
import type { IconName } from '../../../hud/icons';
import { seatColour } from '../../../table/seats';
import { useRealm } from '../state';
import { SYMBOL_LOOKS } from '../symbols';
import { cardName } from '../text/names';
import { verdictOf } from './luck';
import { SeatPicture } from './SeatPicture';
import styles from './Summary.module.css';

const PROGRESS: [name: string, icon: IconName, count: (hero: HeroView) => number][] = [
  ['lore', SYMBOL_LOOKS.lore.icon, ({ lore }) => lore],
  ['skills', SYMBOL_LOOKS.skill.icon, ({ skills }) => skills.length],
  ['wins', SYMBOL_LOOKS.combat.icon, ({ tally }) => tally.wins],
  ['defeats', SYMBOL_LOOKS.damage.icon, ({ tally }) => tally.defeats],
  ['quests', SYMBOL_LOOKS.exploration.icon, ({ tally }) => tally.quests],
  ['gold', SYMBOL_LOOKS.gold.icon, ({ tally }) => tally.gold],
  ['hexes', SYMBOL_LOOKS.speed.icon, ({ tally }) => tally.hexes],
];

const LUCK: [name: keyof HeroView['luck'], icon: IconName][] = [
  ['dice', SYMBOL_LOOKS.wild.icon],
  ['tests', SYMBOL_LOOKS.success.icon],
  ['tokens', SYMBOL_LOOKS.axe.icon],
];

/** The bar sets a count beside the rivals', so a lone hero has none. */
function CountCell({ counts, seat }: { counts: number[]; seat: number }) {
  const count = counts[seat] ?? 0;
  const bar = { '--seat': seatColour(seat), '--share': count / Math.max(1, ...counts) } as CSSProperties;
  return (
    <td>
      <div className={styles.count}>
        <b>{count}</b>
        {counts.length > 1 && <span style={bar} />}
      </div>
    </td>
  );
}

function LuckCell({ luck }: { luck: Luck }) {
  const { t } = useTranslation('realm-setup');
  const { tries, got, expected } = luck;
  if (tries === 0) return <td className={styles.dim}>{t('summary.untried')}</td>;
  const verdict = verdictOf(luck);
  return (
    <td data-verdict={verdict}>
      <div className={styles.figures}>
        <b>{t('summary.got', { got, tries })}</b>
        <span className={styles.dim}>{t(`summary.${verdict}`, { expected })}</span>
      </div>
      {/* The mark in the middle is what was expected. */}
      <div className={styles.gauge}>
        <span style={{ width: `${Math.min(100, (50 * got) / (expected || 1))}%` }} />
      </div>
    </td>
  );
}

function HeroHead({ hero, seat }: { hero: HeroView; seat: number }) {
  const { t } = useTranslation('realm-setup');
  const { players, outcome } = useRealm((shown) => shown);
  const won = outcome?.winners.includes(seat);
  const player = players[seat];
  return (
    <th scope="col" style={{ '--seat': seatColour(seat) } as CSSProperties}>
      <div className={styles.hero} data-won={won}>
        <span className={styles.portrait}>
          <SeatPicture seat={seat} />
        </span>
        <span className={styles.names}>
          <b>{cardName(hero.id)}</b>
          <bdi className={styles.dim}>{player?.control === 'person' ? player.name : t('shell:setup.computer')}</bdi>
          {won && (
            <span className={styles.victor}>
              <Icon name="gi:laurel-crown" /> {t('summary.victor')}
            </span>
          )}
        </span>
      </div>
    </th>
  );
}

export function Summary() {
  const { t } = useTranslation('realm-setup');
  const { options, outcome, view } = useRealm((shown) => shown);
  if (!outcome) return null;
  const { heroes, round } = view;
  const label = (name: string, icon: IconName) => (
    <th scope="row">
      <Icon name={icon} /> {t(`summary.${name}`)}
    </th>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: large text makes it scroll, and the keyboard must be able to
    <div className={styles.summary} style={{ '--seats': heroes.length } as CSSProperties} tabIndex={0}>
      <p className={styles.ending}>{t(`realm-cards:${options.scenario}.endings.${outcome.ending}`)}</p>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col" className={styles.corner}>
              {t('summary.rounds', { count: round })}
            </th>
            {heroes.map((hero, seat) => (
              <HeroHead key={hero.id} hero={hero} seat={seat} />
            ))}
          </tr>
        </thead>
        <tbody>
          {PROGRESS.map(([name, icon, count]) => (
            <tr key={name}>
              {label(name, icon)}
              {heroes.map((hero, seat) => (
                <CountCell key={hero.id} counts={heroes.map(count)} seat={seat} />
              ))}
            </tr>
          ))}
        </tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colSpan={heroes.length + 1} className={styles.group}>
              {t('summary.luck')}
            </th>
          </tr>
          {LUCK.map(([name, icon]) => (
            <tr key={name}>
              {label(name, icon)}
              {heroes.map((hero) => (
                <LuckCell key={hero.id} luck={hero.luck[name]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
