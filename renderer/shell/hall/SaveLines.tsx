import { useTranslation } from 'react-i18next';
import { describeSave } from '#renderer/games/registry.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { SeatEmblem } from '#renderer/hud/SeatEmblem.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { ownerOf, profileName, useProfiles } from '#renderer/play/profile.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { CampaignProgress } from '#shared/campaign/progress.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import styles from './SaveLines.module.css';

/** A copy's name begins with its game's id, which tells a player nothing. */
const shortName = (file: string) => file.replace(/^[\da-f-]{36}/i, '…');

export function SavedAt({ time, events }: { time: number; events?: number }) {
  const { t } = useTranslation('library');
  const formatParams = { time: { dateStyle: 'medium', timeStyle: 'short' } };
  return (
    <span className={styles.time}>{t(events ? 'savedAtEvent' : 'savedAt', { events, time: new Date(time), formatParams })}</span>
  );
}

export function Progress({ campaign: { status, wins, difficulty, oneLife } }: { campaign: CampaignProgress }) {
  const { t } = useTranslation('hall');
  const parts = [
    status !== 'going' && t(`campaign:over.${status}`),
    t('campaigns.wins', { count: wins }),
    t(`campaign:difficulty.${difficulty}`),
    oneLife && t('campaign:oneLife'),
  ];
  return <span>{parts.filter(Boolean).join(' · ')}</span>;
}

interface Props {
  save: SaveSummary;
  /** Whoever shows this has given the game's name or line. */
  untitled?: boolean;
  /** Leaves out the marks, whose it is, and when it was saved. */
  brief?: boolean;
}

/** Where a saved game stands, and who plays it. */
export function SaveLines({ save, untitled, brief }: Props) {
  const { t } = useTranslation('shell');
  const { name, campaign, copy } = save;
  const { line, stands, seats } = describeSave(save);
  const owner = useProfiles(({ all }) => (all.length > 1 ? ownerOf(save, all) : undefined));
  return (
    <>
      {!untitled && <bdi className={styles.title}>{name || line}</bdi>}
      {name && <span>{line}</span>}
      {save.daily && <span>{t('codes:daily.title')}</span>}
      {stands && <bdi>{stands}</bdi>}
      {campaign && <Progress campaign={campaign} />}
      <span className={styles.seats}>
        {seats.map((name, seat) => (
          <span key={seatColour(seat)} className={styles.seat} style={seatStyle(seat)}>
            <SeatEmblem />
            <bdi>{name}</bdi>
            {save.outcome?.winners.includes(seat) && <Icon name="gi:laurel-crown" label={t('library:winner')} />}
          </span>
        ))}
      </span>
      {!brief && save.marks && save.marks.length > 0 && (
        <span className={styles.copy}>{save.marks.map((mark) => t(`campaign:marks.${mark}`)).join(' · ')}</span>
      )}
      {!brief && owner && <span className={styles.copy}>{t('hall:owner', { name: profileName(owner) })}</span>}
      {copy && (
        <span className={styles.copy}>
          {copy === 'replaced' ? t('library:copy.replaced') : t('library:copy.file', { file: shortName(copy.file) })}
        </span>
      )}
      {!brief && <SavedAt time={save.savedAt} events={save.events} />}
    </>
  );
}
