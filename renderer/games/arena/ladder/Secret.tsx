import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CLIMBER } from '#shared/games/arena/ladder.ts';
import type { Player } from '#shared/ipc.ts';
import styles from './Ladder.module.css';

/** A5: what tells of the climber's deck. With a person in the other seat, it is shown only when the climber asks. */
export function Secret({ players, children }: { players: Player[]; children: ReactNode }) {
  const { t } = useTranslation('arena-ladder');
  const [shown, setShown] = useState(false);
  if (!players.some(({ control }, seat) => seat !== CLIMBER && control === 'person')) return children;
  return (
    <>
      <div className={styles.secret}>
        <p>{t('secret.warning')}</p>
        <Button onPress={() => setShown(!shown)}>{t(shown ? 'secret.hide' : 'secret.show')}</Button>
      </div>
      {shown && children}
    </>
  );
}
