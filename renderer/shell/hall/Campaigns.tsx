import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { needRepertoire, useRepertoire } from '#renderer/play/repertoire.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { CampaignCard } from './CampaignCard.tsx';
import styles from './Campaigns.module.css';
import { campaignsOf } from './campaignList.ts';
import { useOwnSaves } from './ownSaves.ts';

/** More than this can be narrowed to one game's. */
const FEW = 6;

export default function Campaigns() {
  const { t } = useTranslation('hall');
  const repertoire = useRepertoire();
  const saves = useOwnSaves();
  useEffect(() => attempt(needRepertoire()), []);
  const [shown, setShown] = useState<GameId | 'all'>('all');
  if (GAME_IDS.some((game) => !repertoire[game])) return null;
  const entries = campaignsOf(repertoire, saves);
  const many = entries.length > FEW;
  const games = GAME_IDS.map((value) => ({ value, label: t(`${value}-setup:title`) }));
  const filter = many && (
    <div className={styles.filter}>
      <Choice<GameId | 'all'>
        label={t('campaigns.show')}
        options={[{ value: 'all', label: t('library:all') }, ...games]}
        value={shown}
        onChange={setShown}
      />
    </div>
  );
  return (
    <Dialog
      wide
      title={t('campaigns.title')}
      onClose={closeTop}
      footer={filter}
      className={classes(styles.dialog, many && styles.many)}
    >
      <ul className={styles.list}>
        {entries.map((entry, index) => (
          <li key={`${entry.game} ${entry.id}`} hidden={shown !== 'all' && shown !== entry.game}>
            <CampaignCard entry={entry} first={index === 0} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
