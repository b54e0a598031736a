import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { attempt } from '../notices.ts';
import { usePlayback } from '../playback.ts';
import type { MatchProps } from '../screen.ts';
import styles from './GameMenu.module.css';

const ICONS = { restart: 'gi:cycle', finish: 'skip', concede: 'gi:flying-flag' };
type Way = keyof typeof ICONS;

function Confirmation({ way, screen, navigation, onClose }: MatchProps & { way: Way; onClose(): void }) {
  const { t } = useTranslation('shell');
  const shown = usePlayback(({ shown }) => shown);
  const people = shown?.players.flatMap(({ control }, seat) => (control === 'person' ? [seat] : [])) ?? [];
  const [seat, setSeat] = useState(() => people.find((each) => each === shown?.viewer) ?? people[0] ?? 0);
  const [busy, setBusy] = useState(false);
  const goAhead = () => {
    setBusy(true);
    attempt((way === 'concede' ? navigation.concede(seat) : navigation[way]()).finally(() => setBusy(false)));
  };
  const footer = busy ? (
    <label className={styles.progress}>
      {t(`cutShort.${way}.going`)} <progress />
    </label>
  ) : (
    <>
      <Button autoFocus onPress={onClose}>
        {t('cutShort.cancel')}
      </Button>
      <Button variant="danger" icon={ICONS[way]} onPress={goAhead}>
        {t(`cutShort.${way}.label`)}
      </Button>
    </>
  );
  return (
    <Dialog
      role="alertdialog"
      title={t(`cutShort.${way}.label`)}
      className={styles.question}
      footer={footer}
      onClose={busy ? undefined : onClose}
    >
      <p>{t(`cutShort.${way}.about`, { context: shown?.campaign && 'campaign' })}</p>
      {way !== 'restart' && shown?.campaign?.defeat && <p>{t(`campaign:defeat.${shown.campaign.defeat}`)}</p>}
      {way === 'concede' && people.length > 1 && (
        <>
          <Choice
            label={t('cutShort.concede.who')}
            options={people.map((each) => ({ value: String(each), label: screen.seatName(each) }))}
            value={String(seat)}
            onChange={(chosen) => setSeat(Number(chosen))}
          />
          <p>{t('cutShort.concede.others')}</p>
        </>
      )}
    </Dialog>
  );
}

/** The game menu's ways to end a match before its time. Each asks first. */
export function CutShort(props: MatchProps) {
  const { t } = useTranslation('shell');
  const seated = usePlayback(({ shown }) => shown?.players.some(({ control }) => control === 'person'));
  const oneLife = usePlayback(({ shown }) => shown?.campaign?.oneLife);
  const ways: Way[] = seated ? ['restart', 'finish', 'concede'] : ['restart', 'finish'];
  return ways.map((way) => (
    <DialogButton
      key={way}
      icon={ICONS[way]}
      refusal={way === 'restart' && oneLife ? t('faults:oneLife') : undefined}
      dialog={(close) => <Confirmation {...props} way={way} onClose={close} />}
    >
      {t(`cutShort.${way}.label`)}
    </DialogButton>
  ));
}
