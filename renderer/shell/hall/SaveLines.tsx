import { useTranslation } from 'react-i18next';
import { describeSave } from '#renderer/games/registry.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { SeatEmblem } from '#renderer/hud/SeatEmblem.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { seatColour } from '#renderer/table/seats.ts';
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

/** Where a saved game stands, and who plays it. With `untitled`, whoever shows this has given the game's name or line. */
export function SaveLines({ save, untitled }: { save: SaveSummary; untitled?: boolean }) {
  const { t } = useTranslation('shell');
  const { name, campaign, copy } = save;
  const { line, seats } = describeSave(save);
  // A game may have its own words for this.
  const progress = `campaign.save.${campaign?.status}`;
  return (
    <>
      {!untitled && <bdi className={styles.title}>{name || line}</bdi>}
      {name && <span>{line}</span>}
      {campaign && (
        <span>{t([`${save.game}-setup:${progress}`, progress], { passed: campaign.wins, count: campaign.matches })}</span>
      )}
      <span className={styles.seats}>
        {seats.map((name, seat) => (
          <span key={seatColour(seat)} className={styles.seat} style={seatStyle(seat)}>
            <SeatEmblem />
            <bdi>{name}</bdi>
            {save.outcome?.winners.includes(seat) && <Icon name="gi:laurel-crown" label={t('library:winner')} />}
          </span>
        ))}
      </span>
      {copy && (
        <span className={styles.copy}>
          {copy === 'replaced' ? t('library:copy.replaced') : t('library:copy.file', { file: shortName(copy.file) })}
        </span>
      )}
      <SavedAt time={save.savedAt} events={save.events} />
    </>
  );
}
