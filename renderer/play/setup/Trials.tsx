import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { useProfiles } from '../profile.ts';
import { Twist } from '../twists/Twists.tsx';
import { useOccasion } from './challenge.ts';
import styles from './Trials.module.css';

/** The focus that opens a dialog scrolls nothing. */
const reveal = (rung: HTMLElement | null) => void rung?.scrollIntoView({ block: 'nearest' });

function Ladder({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('hall');
  const { game, trials, challenge, onChange } = useOccasion();
  const records = useProfiles(({ records }) => records?.games[game]);
  const footer = (
    <>
      <p className={styles.about}>
        {t('trials.about')} {records && records.trial > 0 && <b>{t('trials.highest', { trial: records.trial })}</b>}
      </p>
      <Button variant="primary" onPress={onClose}>
        {t('shell:settings.done')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('trials.title')} onClose={onClose} footer={footer} className={styles.ladder}>
      <RadioGroup
        className={styles.rungs}
        aria-label={t('trials.title')}
        value={String(challenge.trial)}
        onChange={(trial) => onChange({ trial: Number(trial) })}
      >
        {[undefined, ...trials].map((twist, trial) => (
          <Radio
            key={twist ?? ''}
            value={String(trial)}
            className={styles.rung}
            ref={trial === challenge.trial ? reveal : undefined}
            autoFocus={trial === challenge.trial}
            data-laid={(trial > 0 && trial <= challenge.trial) || undefined}
          >
            <span className={styles.height}>{t('trials.name', { count: trial })}</span>
            {twist ? <Twist game={game} id={twist} /> : <span>{t('trials.none')}</span>}
            {records?.trials[trial] && <Icon name="check" label={t('tally.ticked')} className={styles.won} />}
          </Radio>
        ))}
      </RadioGroup>
    </Dialog>
  );
}

/** Says which trial the game will be, and opens the ladder of them. */
export function TrialButton() {
  const { t } = useTranslation('hall');
  const { game, trials, challenge } = useOccasion();
  const highest = useProfiles(({ records }) => records?.games[game].trial);
  return (
    trials.length > 0 && (
      <DialogButton
        variant={challenge.trial > 0 ? 'danger' : 'normal'}
        icon="gi:mountain-climbing"
        tip={highest ? t('trials.highest', { trial: highest }) : t('trials.about')}
        dialog={(close) => <Ladder onClose={close} />}
      >
        {t('trials.name', { count: challenge.trial })}
      </DialogButton>
    )
  );
}
