import { useTranslation } from 'react-i18next';
import { describeSave, gameEntry } from '#renderer/games/registry.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { SeatEmblem } from '#renderer/hud/SeatEmblem.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { withMessages } from '#renderer/packAssets.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { Preview } from '#shared/codes.ts';
import { isShared, type Player } from '#shared/ipc.ts';
import styles from './Codes.module.css';

/** What a game will be, before it begins. */
export function PreviewCard({ preview: { summary, trial } }: { preview: Preview }) {
  const { t } = useTranslation('codes');
  const { game, scenario, players, campaign, messages = {} } = summary;
  const { line, seats } = describeSave(summary);
  const terms = [
    t(`${game}-setup:title`),
    trial > 0 && t('hall:trials.name', { count: trial }),
    campaign && t(`campaign:difficulty.${campaign.difficulty}`),
    campaign?.oneLife && t('campaign:oneLife'),
  ];
  const playedBy = (control: Player['control']) => {
    if (control === 'person') return t(isShared(players) ? 'shell:setup.person' : 'you');
    return control === 'random' ? t('shell:setup.computer') : t('computer', { level: t(`shell:setup.levels.${control}`) });
  };
  return (
    <div className={styles.card}>
      <Icon name={gameEntry(game).icon} className={styles.emblem} />
      <div className={styles.words}>
        <span className={styles.terms}>{terms.filter(Boolean).join(' · ')}</span>
        <bdi className={styles.title}>
          {campaign ? line : withMessages(messages, () => gameEntry(game).scenarioName(scenario))}
        </bdi>
        {players.map(({ control }, seat) => (
          <span key={seatColour(seat)} className={styles.seat} style={seatStyle(seat)}>
            <SeatEmblem />
            {seats[seat] && <bdi>{seats[seat]}</bdi>}
            <span className={styles.terms}>{playedBy(control)}</span>
          </span>
        ))}
      </div>
    </div>
  );
}
