import { useTranslation } from 'react-i18next';
import { useScreen } from './context.tsx';
import { usePlayback } from './playback.ts';

/** Says who gave up, if the match ended so. */
export function useConcession(): string | undefined {
  const { t } = useTranslation('shell');
  const { seatName } = useScreen();
  const seat = usePlayback(({ shown }) => shown?.outcome?.conceded);
  return seat === undefined ? undefined : t('end.conceded', { name: seatName(seat) });
}
