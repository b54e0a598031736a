import { useTranslation } from 'react-i18next';
import { GAME_IDS } from '../../../shared/game';
import { gameEntry } from '../../games/registry';
import { Button } from '../../hud/Button';
import { Dialog } from '../../hud/Dialog';
import { Icon } from '../../hud/Icon';
import { attempt } from '../notices';
import { closeTop } from '../overlays';
import { learnGame } from '../rooms';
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
