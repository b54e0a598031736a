import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { percent } from '#renderer/hud/Odds.tsx';
import { Range } from '#renderer/hud/Range.tsx';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { attempt } from '#renderer/play/notices.ts';
import { deputise, dismissDeputies } from '#renderer/play/playback.ts';
import { changeSettings, useSettings } from '#renderer/settings.ts';
import { fightOut } from './deputy.ts';
import styles from './FightPanel.module.css';
import { say } from './wording.ts';

const useLimit = () => useSettings(({ fightLimit }) => fightLimit);

function LimitDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('shell');
  const done = (
    <Button variant="primary" onPress={onClose}>
      {t('settings.done')}
    </Button>
  );
  return (
    <Dialog title={say('out.start')} onClose={onClose} footer={done}>
      <Range
        label={say('out.limitLabel')}
        hint={say('out.limitHint')}
        min={0}
        max={0.95}
        step={0.05}
        value={useLimit()}
        onChange={(fightLimit) => attempt(changeSettings({ fightLimit }))}
      />
    </Dialog>
  );
}

/** The button that hands the fight to the computer, and the limit at which it is handed back. */
export function FightOut({ below, told }: { below: boolean | undefined; told: boolean }) {
  const limit = percent(useLimit());
  // The key is pressed from habit, so it goes on below the limit only once the player has been told.
  useShortcut(below && !told ? 'F' : undefined, () => deputise(fightOut()));
  return (
    <div className={styles.out}>
      <Button
        variant={below ? 'danger' : 'normal'}
        icon="skip"
        shortcut={below && !told ? undefined : 'F'}
        tip={say(below ? 'out.anywayTip' : 'out.tip')}
        data-choice="fightOut"
        data-below={below}
        onPress={() => deputise(fightOut(below))}
      >
        {say(below ? 'out.anyway' : 'out.start')}
      </Button>
      <DialogButton variant="quiet" tip={say('out.limitHint')} data-limit dialog={(close) => <LimitDialog onClose={close} />}>
        {say(limit > 0 ? 'out.limit' : 'out.noLimit', { percent: limit })}
      </DialogButton>
    </div>
  );
}

/** Stands in the commands' place while the computer fights. */
export function FightingOut() {
  return (
    <div className={styles.commands} data-fighting-out>
      <p role="status">{say('out.going')}</p>
      <Button icon="pause" shortcut="F" onPress={dismissDeputies}>
        {say('out.stop')}
      </Button>
    </div>
  );
}
