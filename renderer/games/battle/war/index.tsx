import { useTranslation } from 'react-i18next';
import { Picture } from '#renderer/hud/Picture.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { CampaignScreen } from '#renderer/play/screen.ts';
import type { CampaignView } from '#shared/campaign.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import { BATTLES, footingOf, scoreOf, victorOf, type War } from '#shared/games/battle/war.ts';
import { seatName } from '../log/names.ts';
import { Face } from '../panels/Plates.tsx';
import styles from './War.module.css';

const SEASONS = {
  spring: { colour: '#6fae4f', ground: 'land', icons: ['gi:knight-banner'] },
  harvest: { colour: '#d98a2b', ground: 'land', icons: ['gi:crossed-swords', 'gi:wheat', 'gi:wheat'] },
  winter: { colour: '#5b8fd0', ground: 'night', icons: ['gi:crown', 'gi:pine-tree', 'gi:pine-tree'] },
} as const;

const COLUMNS = ['honours', 'points', 'muster', 'drawn'] as const;

const say = (key: string, values = {}) => i18next.t(`battle-setup:war.${key}`, values);
const namesOf = (winner: number) => ({ winner: seatName(winner), loser: seatName(1 - winner) });

function ChapterPicture({ id }: { id: string }) {
  return <Picture seed={id} {...SEASONS[id as keyof typeof SEASONS]} />;
}

function ending({ fought }: War): string {
  const victor = victorOf(fought);
  if (victor === null) return say('end.drawn');
  return say(scoreOf(fought, 0).honours === scoreOf(fought, 1).honours ? 'end.points' : 'end.honours', namesOf(victor));
}

/** Each battle that is fought is told by its result, and the one at hand by its opening. */
function story({ chapters, passed, status, carried }: CampaignView<War>): string {
  const told = carried.fought.map(({ winner }, index) =>
    winner === null ? say(`${chapters[index]}.drawn`) : say(`${chapters[index]}.told`, namesOf(winner)),
  );
  return [...told, status === 'going' ? say(`${chapters[passed]}.opening`) : ending(carried)].join('\n');
}

/** B40, B41: the score and, while a battle is left, what each side brings to it. */
function Carried({ campaign: { status, passed, carried } }: { campaign: CampaignView<War> }) {
  const { t } = useTranslation('battle-setup');
  const going = status === 'going';
  const columns = going ? COLUMNS : COLUMNS.slice(0, 2);
  const winner = carried.fought.at(-1)?.winner ?? null;
  return (
    <>
      <table className={styles.score}>
        <thead>
          <tr>
            <th scope="col">{t('war.column.side')}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(`war.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => {
            const { points: muster, drawn } = footingOf(carried, seat);
            const cells = { ...scoreOf(carried.fought, seat), muster, drawn };
            return (
              <tr key={seat}>
                <th scope="row">
                  <span className={styles.side}>
                    <Face seat={seat} />
                    <bdi>{seatName(seat)}</bdi>
                  </span>
                </th>
                {columns.map((column) => (
                  <td key={column}>{cells[column]}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {going && (
        <p className={styles.note}>
          {winner === null ? t('war.even') : t('war.spoils', namesOf(winner))}{' '}
          {t('war.stake', { count: BATTLES[passed]?.honours })}
        </p>
      )}
    </>
  );
}

export const war: CampaignScreen<War> = {
  name: () => say('name'),
  chapterName: (id) => say(`${id}.name`),
  chapterResult({ carried }, index) {
    const winner = carried.fought[index]?.winner ?? null;
    return winner === null ? say('drawn') : say('wonBy', namesOf(winner));
  },
  ChapterPicture,
  story,
  Carried,
};
