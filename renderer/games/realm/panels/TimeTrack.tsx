import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { actIn, dawnOf } from '#shared/games/realm/calendar.ts';
import { deadlineOf, isDueIn, pathIn, pathOf, villainPath } from '#shared/games/realm/scenario.ts';
import { numeral } from '../cards/look.ts';
import { taleOf, useCalendar, useLibrary, useRealm, useScenario, useView, useVillain } from '../state.ts';
import { cardName } from '../text/names.ts';
import { sayOfPath } from '../text/own-words.ts';
import { abilityText } from '../text/rules.ts';
import { usePointing } from './pointing.ts';
import styles from './TimeTrack.module.css';

function Act({ act, now }: { act: number; now: number }) {
  const { t } = useTranslation('realm');
  const calendar = useCalendar();
  const villain = useVillain();
  const { appearsIf } = useScenario();
  const rounds = Array.from({ length: calendar.actRounds }, (_, index) => (act - 1) * calendar.actRounds + index + 1);
  return (
    <div className={classes(styles.act, (now > calendar.lastRound || actIn(calendar, now) !== act) && styles.other)}>
      <span className={styles.numeral} aria-hidden>
        {numeral(act - 1)}
      </span>
      {rounds.map((round) => {
        const dawn = dawnOf(calendar, round);
        const mark = dawn === 'villain' && appearsIf ? undefined : dawn;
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
function Path({ id, begun }: { id: string; begun: boolean }) {
  const scenario = useScenario();
  const hexes = villainPath(useLibrary().board, scenario);
  const rules = sentences(...scenario.abilities.map((ability) => pathIn(ability) && abilityText(ability)));
  const { lastRound } = useCalendar();
  const [icon = ''] = useVillain().art;
  const { card, left } = useView((view) => view.villain);
  const point = usePointing(hexes);
  const villain = cardName(card);
  return (
    <Fact
      className={classes(styles.ending, !begun && styles.other)}
      label={sayOfPath(id, 'left', { villain, count: left })}
      tip={<RichText text={sayOfPath(id, 'tip', { villain, round: lastRound, rules })} />}
      placement="bottom"
      onPoint={point}
    >
      {hexes.map((hex, index) => {
        const ahead = hexes.length - 1 - index;
        if (ahead === left) return <Icon key={hex} name={icon} className={styles.threat} />;
        return ahead ? (
          <span key={hex} className={classes(styles.step, ahead > left && styles.passed)} />
        ) : (
          <Icon key={hex} name="gi:castle" />
        );
      })}
    </Fact>
  );
}

/** R46 */
function Deadline({ round, isWin }: { round: number; isWin: boolean }) {
  const { t } = useTranslation('realm');
  const tale = useRealm(taleOf);
  const values = { villain: cardName(useVillain().id), round, context: isWin ? 'win' : tale && 'tale' };
  return (
    <Fact className={styles.ending} label={t('time.doom', values)} tip={t('time.doomTip', values)} placement="bottom">
      <Icon name={isWin ? 'gi:laurels-trophy' : 'gi:skull-crossed-bones'} className={isWin ? undefined : styles.threat} />
    </Fact>
  );
}

/** The two acts, and what follows if the villain outlasts them. */
export function TimeTrack() {
  const { t } = useTranslation('realm');
  const scenario = useScenario();
  const calendar = useCalendar();
  const round = useView((view) => view.round);
  const act = useView((view) => view.act);
  const path = pathOf(scenario);
  const deadline = deadlineOf([...scenario.wins, ...scenario.losses], calendar);
  const reaches = (wanted: number) => deadline === undefined || deadline > wanted;
  const isOvertime = round > calendar.lastRound;
  return (
    <div className={styles.track} data-track>
      <div className={styles.label}>
        <strong>{t(round ? 'time.round' : 'time.setup', { round })}</strong>
        <span>{isOvertime && path ? sayOfPath(path, 'name') : t('time.act', { numeral: numeral(act - 1) })}</span>
      </div>
      <Act act={1} now={round} />
      {reaches(calendar.actRounds) && <Act act={2} now={round} />}
      {path && reaches(calendar.actRounds) && <Path id={path} begun={isOvertime} />}
      {deadline !== undefined && (
        <Deadline round={deadline} isWin={scenario.wins.some((goal) => isDueIn(goal, deadline, calendar))} />
      )}
    </div>
  );
}
