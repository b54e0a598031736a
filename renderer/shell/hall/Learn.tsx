import { useTranslation } from 'react-i18next';
import { gameEntry } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { GAME_IDS } from '#shared/game.ts';
import { learnGame } from '../navigation.ts';
import styles from './Hall.module.css';

export default function Learn() {
  const { t } = useTranslation('lessons');
  return (
    <Dialog title={t('title')} onClose={closeTop}>
      <div className={styles.tutorials}>
        <p>{t('about')}</p>
        {GAME_IDS.map((game, index) => (
          <Button
            key={game}
            variant="bare"
            className={styles.game}
            autoFocus={index === 0}
            onPress={() => attempt(learnGame(game))}
          >
            <span className={styles.emblem}>
              <Icon name={gameEntry(game).icon} />
            </span>
            <span className={styles.words}>
              <strong>{t(`${game}-setup:title`)}</strong>
              <small>{t(`${game}-setup:tagline`)}</small>
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
