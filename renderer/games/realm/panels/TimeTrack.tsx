import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { actIn, dawnOf } from '#shared/games/realm/calendar.ts';
import { numeral } from '../cards/look.ts';
import { useCalendar, useLibrary, useScenario, useView } from '../state.ts';
import { cardName } from '../text/names.ts';
import { usePointing } from './pointing.ts';
import styles from './TimeTrack.module.css';

function Act({ act, now }: { act: number; now: number }) {
  const { t } = useTranslation('realm');
  const calendar = useCalendar();
  const { villain } = useScenario();
  const rounds = Array.from({ length: calendar.actRounds }, (_, index) => (act - 1) * calendar.actRounds + index + 1);
  return (
    <div className={classes(styles.act, (now > calendar.lastRound || actIn(calendar, now) !== act) && styles.other)}>
      <span className={styles.numeral} aria-hidden>
        {numeral(act - 1)}
      </span>
      {rounds.map((round) => {
        const mark = dawnOf(calendar, round);
        const icon = mark && { story: 'gi:book-cover', gems: 'gi:cut-diamond', villain: villain.art[0] }[mark];
        return (
          <Fact
            key={round}
            className={classes(styles.pip, mark && styles[mark], round < now && styles.past, round === now && styles.now)}
            label={t('time.round', { round })}
            tip={mark && t(`time.${mark}`, { villain: cardName(villain.id) })}
            placement="bottom"
            tabIndex={-1}
          >
            {round === now ? round : icon && <Icon name={icon} />}
          </Fact>
        );
      })}
    </div>
  );
}

/** R44 */
function March({ begun }: { begun: boolean }) {
  const { t } = useTranslation('realm');
  const { march } = useLibrary().board;
  const { lastRound } = useCalendar();
  const [icon = ''] = useScenario().villain.art;
  const { card, left } = useView((view) => view.villain);
  const point = usePointing(march);
  const villain = cardName(card);
  return (
    <Fact
      className={classes(styles.march, !begun && styles.other)}
      label={t('time.left', { villain, count: left })}
      tip={t('time.march', { villain, round: lastRound })}
      placement="bottom"
      onPointerEnter={() => point(true)}
      onPointerLeave={() => point(false)}
      onFocus={() => point(true)}
      onBlur={() => point(false)}
    >
      {march.map((hex, index) => {
        const ahead = march.length - 1 - index;
        if (ahead === left) return <Icon key={hex} name={icon} className={styles.dragon} />;
        return ahead ? (
          <span key={hex} className={classes(styles.step, ahead > left && styles.burnt)} />
        ) : (
          <Icon key={hex} name="gi:castle" />
        );
      })}
    </Fact>
  );
}

/** R46 */
function Doom() {
  const { t } = useTranslation('realm');
  const values = { villain: cardName(useScenario().villain.id), round: useCalendar().lastRound };
  return (
    <Fact className={styles.march} label={t('time.doom', values)} tip={t('time.doomTip', values)} placement="bottom">
      <Icon name="gi:skull-crossed-bones" className={styles.dragon} />
    </Fact>
  );
}

/** The two acts, and what follows if the villain outlasts them. */
export function TimeTrack() {
  const { t } = useTranslation('realm');
  const { marches } = useScenario();
  const round = useView((view) => view.round);
  const act = useView((view) => view.act);
  const marching = round > useCalendar().lastRound;
  return (
    <div className={styles.track} data-track>
      <div className={styles.label}>
        <strong>{t(round ? 'time.round' : 'time.setup', { round })}</strong>
        <span>{t(marching ? 'time.marching' : 'time.act', { numeral: numeral(act - 1) })}</span>
      </div>
      <Act act={1} now={round} />
      <Act act={2} now={round} />
      {marches ? <March begun={marching} /> : <Doom />}
    </div>
  );
}
