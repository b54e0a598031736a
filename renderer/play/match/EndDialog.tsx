import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { playSound } from '#renderer/table/sound.ts';
import type { Outcome } from '#shared/game.ts';
import { ShareCode } from '../codes/ShareCode.tsx';
import { useOverlays } from '../overlays.ts';
import { usePlayback } from '../playback.ts';
import type { MatchProps } from '../screen.ts';
import styles from './EndDialog.module.css';
import { Results } from './Results.tsx';

/** Whether a person has won. Where only computers play, any winner counts. */
function isVictory({ winners }: Outcome): boolean {
  const people = usePlayback.getState().shown?.players.map(({ control }) => control === 'person') ?? [];
  return winners.some((seat) => people[seat] || !people.includes(true));
}

export function EndDialog({ outcome, screen, navigation }: MatchProps & { outcome: Outcome }) {
  const { t } = useTranslation('shell');
  const [looking, setLooking] = useState(false);
  const id = usePlayback(({ shown }) => shown?.id ?? '');
  const inCampaign = usePlayback(({ shown }) => Boolean(shown?.campaign));
  useEffect(() => playSound(isVictory(outcome) ? 'win' : 'lose'), [outcome]);

  const players = usePlayback(({ shown }) => shown?.players);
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
  // Where a winner and a loser have one name, it does not say who has won.
  const ambiguous = players?.some((_, seat) => !outcome.winners.includes(seat) && names.includes(screen.seatName(seat)));
  const alone = players?.filter(({ control }) => control === 'person').length === 1;
  const won =
    ambiguous && alone ? t(isVictory(outcome) ? 'end.youWin' : 'end.youLose') : t('end.won', { names, count: names.length });
  const unwon = outcome.conceded !== undefined ? 'end.givenUp' : screen.canDraw ? 'end.drawn' : 'end.lost';
  const footer = (
    <>
      <Button icon="gi:treasure-map" onPress={() => setLooking(true)}>
        {t('end.look')}
      </Button>
      <Button icon="gi:crystal-ball" onPress={() => navigation.watch(id)}>
        {t('library:watch')}
      </Button>
      <Button icon="gi:wooden-door" onPress={navigation.toHall}>
        {t('toHall')}
      </Button>
      <Button
        variant="primary"
        icon={inCampaign ? 'gi:scroll-unfurled' : 'gi:cycle'}
        onPress={inCampaign ? navigation.toMap : navigation.playAgain}
      >
        {t(inCampaign ? 'campaign.onward' : 'end.again')}
      </Button>
    </>
  );
  return (
    <Dialog
      className={styles.ending}
      title={together ? t('end.together') : names.length > 0 ? won : t(unwon)}
      onClose={() => setLooking(true)}
      footer={footer}
    >
      <Results />
      <screen.Summary outcome={outcome} />
      <ShareCode />
    </Dialog>
  );
}
