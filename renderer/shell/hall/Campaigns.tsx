import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { needRepertoire, useRepertoire } from '#renderer/play/repertoire.ts';
import { CampaignCard } from './CampaignCard.tsx';
import styles from './Campaigns.module.css';
import { campaignsOf } from './campaignList.ts';
import { useOwnSaves } from './ownSaves.ts';

export default function Campaigns() {
  const { t } = useTranslation('hall');
  const repertoire = useRepertoire();
  const saves = useOwnSaves();
  useEffect(() => attempt(needRepertoire()), []);
  if (!repertoire.realm) return null;
  return (
    <Dialog wide title={t('campaigns.title')} onClose={closeTop} className={styles.dialog}>
      <ul className={styles.list}>
        {campaignsOf(repertoire, saves).map((entry, index) => (
          <CampaignCard key={`${entry.game} ${entry.id}`} entry={entry} first={index === 0} />
        ))}
      </ul>
    </Dialog>
  );
}
