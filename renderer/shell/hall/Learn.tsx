import { useTranslation } from 'react-i18next';
import { gameEntry } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { NewBadge } from '#renderer/play/NewBadge.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { useProfiles } from '#renderer/play/profile.ts';
import { GAME_IDS } from '#shared/game.ts';
import { learnGame } from '../navigation.ts';
import styles from './Hall.module.css';
import { useTriedGames } from './ownSaves.ts';

export default function Learn() {
  const { t } = useTranslation('lessons');
  const tried = useTriedGames();
  const records = useProfiles(({ records }) => records);
  const suggested = GAME_IDS.find((game) => !tried.includes(game)) ?? GAME_IDS[0];
  return (
    <Dialog title={t(tried.length > 0 ? 'hall:guided.title' : 'title')} onClose={closeTop}>
      <div className={styles.tutorials}>
        <p>{t('about')}</p>
        {GAME_IDS.map((game) => (
          <Button
            key={game}
            variant="bare"
            className={styles.game}
            autoFocus={game === suggested}
            onPress={() => attempt(learnGame(game))}
          >
            <span className={styles.emblem}>
              <Icon name={gameEntry(game).icon} />
            </span>
            <span className={styles.words}>
              <strong>{t(`${game}-setup:title`)}</strong>
              <small>{t(`${game}-setup:tagline`)}</small>
            </span>
            {records?.games[game].guided && <Icon name="check" label={t('hall:guided.done')} className={styles.done} />}
            {tried.length > 0 && !tried.includes(game) && <NewBadge className={styles.new} />}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
