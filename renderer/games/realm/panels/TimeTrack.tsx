import { useTranslation } from 'react-i18next';
import { ACT_ROUNDS, GEM_ROUNDS, STORY_ROUNDS } from '../../../../shared/games/realm/words';
import { classes } from '../../../hud/classes';
import { Icon } from '../../../hud/Icon';
import { Fact } from '../../../hud/Tip';
import { numeral } from '../cards/look';
import { useLibrary } from '../state';
import { cardName } from '../text/names';
import { useView } from './choices';
import { usePointing } from './pointing';
import styles from './TimeTrack.module.css';

const LAST_ROUND = ACT_ROUNDS * 2;
const STEPS = Array.from({ length: ACT_ROUNDS }, (_, index) => index + 1);

function Act({ act, now, villain }: { act: number; now: number; villain: string }) {
  const { t } = useTranslation('realm');
  return (
    <div className={classes(styles.act, Math.max(1, Math.ceil(now / ACT_ROUNDS)) !== act && styles.other)}>
      <span className={styles.numeral} aria-hidden>
        {numeral(act - 1)}
      </span>
      {STEPS.map((step) => {
        const round = (act - 1) * ACT_ROUNDS + step;
        const rises = round === ACT_ROUNDS + 1;
        const mark = STORY_ROUNDS.includes(step) ? 'story' : GEM_ROUNDS.includes(step) ? 'gems' : rises ? 'villain' : undefined;
        const icon = mark && { story: 'gi:book-cover', gems: 'gi:cut-diamond', villain: 'gi:dragon-head' }[mark];
        return (
          <Fact
            key={round}
            className={classes(styles.pip, mark && styles[mark], round < now && styles.past, round === now && styles.now)}
            label={t('time.round', { round })}
            tip={mark && t(`time.${mark}`, { villain })}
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

/** Two acts of twelve rounds, and then the villain's march. */
export function TimeTrack() {
  const { t } = useTranslation('realm');
  const { march } = useLibrary().board;
  const round = useView((view) => view.round);
  const act = useView((view) => view.act);
  const { card, left } = useView((view) => view.villain);
  const point = usePointing(march);
  const villain = cardName(card);
  const marching = round > LAST_ROUND;
  return (
    <div className={styles.track}>
      <div className={styles.label}>
        <strong>{t(round ? 'time.round' : 'time.setup', { round })}</strong>
        <span>{t(marching ? 'time.marching' : 'time.act', { numeral: numeral(act - 1) })}</span>
      </div>
      <Act act={1} now={round} villain={villain} />
      <Act act={2} now={round} villain={villain} />
      <Fact
        className={classes(styles.march, !marching && styles.other)}
        label={t('time.left', { villain, count: left })}
        tip={t('time.march', { villain, round: LAST_ROUND })}
        placement="bottom"
        onPointerEnter={() => point(true)}
        onPointerLeave={() => point(false)}
        onFocus={() => point(true)}
        onBlur={() => point(false)}
      >
        {march.map((hex, index) => {
          const ahead = march.length - 1 - index;
          if (ahead === left) return <Icon key={hex} name="gi:dragon-head" className={styles.dragon} />;
          return ahead ? (
            <span key={hex} className={classes(styles.step, ahead > left && styles.burnt)} />
          ) : (
            <Icon key={hex} name="gi:castle" />
          );
        })}
      </Fact>
    </div>
  );
}
