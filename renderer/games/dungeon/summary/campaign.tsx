import { useTranslation } from 'react-i18next';
import { Picture } from '#renderer/hud/Picture.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { CampaignScreen } from '#renderer/play/screen.ts';
import type { CampaignView } from '#shared/campaign.ts';
import type { Carried } from '#shared/games/dungeon/campaign.ts';
import { CardChip } from '../cards/DungeonCard.tsx';
import { seatName } from '../log/lines.ts';
import { Face } from '../panels/Face.tsx';
import { Stat } from '../panels/Plates.tsx';
import { useDungeon } from '../state.ts';
import { tale } from '../text/names.ts';
import styles from './campaign.module.css';

function ChapterPicture({ id }: { id: string }) {
  const art = useDungeon(({ content }) => content.adventures.find((adventure) => adventure.id === id)?.art);
  return <Picture seed={id} colour="#b8632f" ground="night" icons={art ?? []} />;
}

function Party({ campaign: { carried } }: { campaign: CampaignView<Carried> }) {
  const { t } = useTranslation('dungeon-setup');
  const { party, purse, surges } = carried.options;
  return (
    <>
      <div className={styles.head}>
        <h3>{t('carried.title')}</h3>
        <Stat of="gold" value={purse?.gold ?? 0} />
        <Stat of="surge" value={surges} />
      </div>
      <ul className={styles.party}>
        {party.map(({ level = 1, items = [] }, seat) => (
          <li key={seat}>
            <Face seat={seat} />
            <bdi>{seatName(seat)}</bdi>
            <small>{t('carried.level', { level })}</small>
            <div className={styles.items}>
              {items.map((id) => (
                <CardChip key={id} id={id} named placement="top" />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export const campaign: CampaignScreen<Carried> = {
  name: (id) => i18next.t(`dungeon-story:campaigns.${id}.name`),
  chapterName: (id) => tale(id, 'name'),
  ChapterPicture,
  story: ({ id, status, passed }) =>
    i18next.t(`dungeon-story:campaigns.${id}.${status === 'going' ? `chapters.${passed}` : status}`),
  Carried: Party,
};
