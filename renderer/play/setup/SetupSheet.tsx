import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { campaignName } from '../campaignWords.ts';
import { openRulebook } from '../overlays.ts';
import { useOccasion } from './challenge.ts';
import { PacksSlot } from './chosenPacks.ts';
import styles from './SetupSheet.module.css';
import { TrialButton } from './Trials.tsx';

interface PanelProps {
  title: string;
  /** Across from the title. */
  note?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, note, className, children }: PanelProps) {
  return (
    <section className={classes(styles.panel, className)}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {note}
      </div>
      {children}
    </section>
  );
}

/** A panel of toggles and choices. */
export const OptionsPanel = ({ title, children }: { title: string; children: ReactNode }) => (
  <Panel title={title}>
    <div className={styles.options}>{children}</div>
  </Panel>
);

/** Panels, of which the first takes the height that the others leave. */
export const Column = ({ children }: { children: ReactNode }) => <div className={styles.column}>{children}</div>;

interface Props {
  onStart(): void;
  onBack(): void;
  children: ReactNode;
}

/** The frame of every game's set-up screen. Its children are laid out in two columns, a narrow one and a wide one. */
export function SetupSheet({ onStart, onBack, children }: Props) {
  const { t } = useTranslation('shell');
  const { game, campaign } = useOccasion();
  return (
    <div className={styles.room}>
      <div className={styles.sheet}>
        <header className={styles.head}>
          <div>
            <Button variant="quiet" icon="gi:wooden-door" onPress={onBack}>
              {t('toHall')}
            </Button>
            {use(PacksSlot)}
          </div>
          <h1 dir="auto">{campaign ? campaignName(game, campaign.id) : t(`${game}-setup:newGame`)}</h1>
          <div>
            <Button variant="quiet" icon="gi:open-book" onPress={() => openRulebook()}>
              {t('hall.rules')}
            </Button>
            {!campaign && <TrialButton />}
            <Button variant="primary" icon="play" className={styles.start} autoFocus onPress={onStart}>
              {t(campaign ? 'hall:campaigns.start' : 'setup.start')}
            </Button>
          </div>
        </header>
        <div className={styles.body}>{children}</div>
      </div>
    </div>
  );
}
