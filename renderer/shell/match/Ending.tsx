import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { openCampaign, useOverlays } from '#renderer/play/overlays.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import type { GameScreen } from '#renderer/play/screen.ts';
import { playSound } from '#renderer/table/sound.ts';
import type { Outcome } from '#shared/game.ts';
import { goToHall, playAgain, watchGame } from '../rooms.ts';
import styles from './Ending.module.css';

function watchAgain(): void {
  const { shown } = usePlayback.getState();
  if (shown) attempt(watchGame(shown.id));
}

/** Whether anyone at the screen has cause to cheer. Those who only watch cheer for any winner. */
function cheered({ winners }: Outcome): boolean {
  const people = usePlayback.getState().shown?.players.map(({ control }) => control === 'person') ?? [];
  return winners.some((seat) => people[seat] || !people.includes(true));
}

export function Ending({ outcome, screen }: { outcome: Outcome; screen: GameScreen }) {
  const { t } = useTranslation('shell');
  const [looking, setLooking] = useState(false);
  const inCampaign = usePlayback(({ shown }) => Boolean(shown?.campaign));
  useEffect(() => playSound(cheered(outcome) ? 'win' : 'lose'), [outcome]);

  const covered = useOverlays(({ top }) => top === 'campaign');
  const together = usePlayback(({ shown }) => outcome.winners.length > 1 && outcome.winners.length === shown?.players.length);

  if (covered) return null;
  if (looking) {
    return (
      <Button variant="primary" icon="gi:laurel-crown" className={styles.back} autoFocus onPress={() => setLooking(false)}>
        {t('end.show')}
      </Button>
    );
  }
  const names = outcome.winners.map((seat) => screen.seatName(seat));
  const footer = (
    <>
      <Button icon="gi:treasure-map" onPress={() => setLooking(true)}>
        {t('end.look')}
      </Button>
      <Button icon="gi:crystal-ball" onPress={watchAgain}>
        {t('library:watch')}
      </Button>
      <Button icon="gi:wooden-door" onPress={() => attempt(goToHall())}>
        {t('toHall')}
      </Button>
      <Button
        variant="primary"
        icon={inCampaign ? 'gi:scroll-unfurled' : 'gi:cycle'}
        onPress={inCampaign ? openCampaign : () => attempt(playAgain())}
      >
        {t(inCampaign ? 'campaign.onward' : 'end.again')}
      </Button>
    </>
  );
  return (
    <Dialog
      className={styles.ending}
      title={
        together
          ? t('end.together')
          : names.length > 0
            ? t('end.won', { names, count: names.length })
            : t(screen.canDraw ? 'end.drawn' : 'end.lost')
      }
      onClose={() => setLooking(true)}
      footer={footer}
    >
      <screen.Summary />
    </Dialog>
  );
}
