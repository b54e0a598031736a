import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { Mark } from '#shared/marks.ts';
import type { Tally } from '#shared/profile.ts';
import { tallyIn, ticksSides } from '../honours.ts';
import { NewBadge } from '../NewBadge.tsx';
import { useProfiles } from '../profile.ts';
import { useRepertoire } from '../repertoire.ts';
import { useOccasion } from './challenge.ts';
import styles from './Tick.module.css';

type Ticked = 'scenarios' | 'sides';

/** `new` is for what is still unplayed of a game that has been played. Campaigns show neither. */
function useTally(of: Ticked, id: string): Tally | 'new' | undefined {
  const { game, campaign } = useOccasion();
  const records = useProfiles(({ records }) => records?.games[game]);
  const repertoire = useRepertoire((all) => all[game]);
  if (campaign || !records?.total.played || !repertoire || ticksSides(repertoire) !== (of === 'sides')) return undefined;
  return tallyIn(records[of], id) ?? 'new';
}

interface TickProps {
  of: Ticked;
  id: string;
  /** For a crowded list: the score stands under the tick, and a dot marks what is new. */
  narrow?: boolean;
  className?: string;
}

/** A tick once it is won, and the best score once it is played. */
export function Tick({ of, id, narrow, className }: TickProps) {
  const { t } = useTranslation('hall');
  const tally = useTally(of, id);
  if (!tally) return null;
  if (tally === 'new')
    return narrow ? (
      <span className={classes(styles.dot, className)} role="img" aria-label={t('new')} />
    ) : (
      <NewBadge className={className} />
    );
  return (
    <span className={classes(styles.tick, narrow && styles.narrow, className)} data-won={tally.tick && true}>
      {tally.tick && <Icon name="check" label={t('tally.ticked')} />}
      {tally.best && t('tally.score', { score: tally.best.score })}
    </span>
  );
}

/** The tick of the scenario or side that is chosen, in words. */
export function TallyLine({ of, id }: { of: Ticked; id: string }) {
  const { t } = useTranslation('hall');
  const tally = useTally(of, id);
  if (!tally) return null;
  if (tally === 'new')
    return (
      <span className={styles.line}>
        <span className={styles.dot} /> {t('tally.unplayed')}
      </span>
    );
  const marked = (words: string, marks: Mark[] = []) =>
    marks.length > 0 ? t('tally.marked', { words, marks: marks.map((mark) => t(`campaign:marks.${mark}`)) }) : words;
  const { won, played, tick, best } = tally;
  const parts = [marked(t('tally.won', { won, played }), tick?.marks), best && marked(t('tally.best', best), best.marks)];
  return <span className={styles.line}>{parts.filter(Boolean).join(' · ')}</span>;
}
