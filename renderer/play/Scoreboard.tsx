import { type CSSProperties, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { verdictOf } from '#renderer/hud/luck.ts';
import { Symbols } from '#renderer/hud/RichText.tsx';
import { Ring } from '#renderer/hud/Ring.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { Luck } from '#shared/luck.ts';
import { useConcession } from './concession.ts';
import { useScreen } from './context.tsx';
import { usePlayback } from './playback.ts';
import styles from './Scoreboard.module.css';

/** A row of the table. Its label is the message `summary.<name>`. */
export type ScoreRow<Side, Value> = [name: string, icon: string, of: (side: Side, seat: number) => Value];

interface Props<Side> {
  /** The namespace of the rows' labels. */
  namespace: string;
  /** How the story ended. It is not asked of a match that was conceded. */
  ending(): string;
  rounds: number;
  /** Each seat's hero or army. */
  sides: Side[];
  nameOf(side: Side): string;
  counts: ScoreRow<Side, number>[];
  luck: ScoreRow<Side, Luck>[];
}

/** The bar sets a count beside the rivals', so a lone seat has none. */
function CountCell({ counts, seat }: { counts: number[]; seat: number }) {
  const count = counts[seat] ?? 0;
  const bar = { '--seat': seatColour(seat), '--share': count / Math.max(1, ...counts) } as CSSProperties;
  return (
    <td>
      <div className={styles.count}>
        <b>{count}</b>
        {counts.length > 1 && <span style={bar} />}
      </div>
    </td>
  );
}

function LuckCell({ luck }: { luck: Luck }) {
  const { t } = useTranslation('hud');
  const { tries, got, expected } = luck;
  if (tries === 0) return <td className={styles.dim}>{t('summary.untried')}</td>;
  const verdict = verdictOf(luck);
  return (
    <td data-verdict={verdict}>
      <div className={styles.figures}>
        <b>{t('summary.got', { got, tries })}</b>
        <span className={styles.dim}>{t(`summary.${verdict}`, { expected })}</span>
      </div>
      {/* The mark in the middle is what was expected. */}
      <div className={styles.gauge}>
        <span style={{ width: `${Math.min(100, (50 * got) / (expected || 1))}%` }} />
      </div>
    </td>
  );
}

function SideHead({ name, seat }: { name: string; seat: number }) {
  const { t } = useTranslation('hud');
  const { SeatPicture } = useScreen();
  const won = usePlayback(({ shown }) => shown?.outcome?.winners.includes(seat));
  const player = usePlayback(({ shown }) => shown?.players[seat]);
  return (
    <th scope="col" style={seatStyle(seat)}>
      <div className={styles.side} data-won={won}>
        <Ring className={styles.portrait}>
          <SeatPicture seat={seat} />
        </Ring>
        <span className={styles.names}>
          <b>{name}</b>
          <bdi className={styles.dim}>{player?.control === 'person' ? player.name : t('shell:setup.computer')}</bdi>
          {won && (
            <span className={styles.victor}>
              <Icon name="gi:laurel-crown" /> {t('summary.victor')}
            </span>
          )}
        </span>
      </div>
    </th>
  );
}

/** The end screen's table: how each seat fared, and its luck beside what was to be expected. */
export function Scoreboard<Side>({ namespace, ending, rounds, sides, nameOf, counts, luck }: Props<Side>) {
  const { t } = useTranslation('hud');
  const concession = useConcession();
  const symbols = Object.values(use(Symbols));

  function row<Value>([name, icon, of]: ScoreRow<Side, Value>, cell: (value: Value, seat: number, all: Value[]) => ReactNode) {
    return (
      <tr key={name}>
        <th scope="row">
          <Icon name={icon} colour={symbols.find((symbol) => symbol.icon === icon)?.colour} /> {t(`${namespace}:summary.${name}`)}
        </th>
        {sides.map(of).map(cell)}
      </tr>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: large text makes it scroll, and the keyboard must be able to
    <div className={styles.summary} style={{ '--seats': sides.length } as CSSProperties} tabIndex={0}>
      <p className={styles.ending}>{concession ?? ending()}</p>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col" className={styles.corner}>
              {t('summary.rounds', { count: rounds })}
            </th>
            {sides.map((side, seat) => (
              <SideHead key={seat} name={nameOf(side)} seat={seat} />
            ))}
          </tr>
        </thead>
        <tbody>{counts.map((each) => row(each, (_, seat, all) => <CountCell key={seat} counts={all} seat={seat} />))}</tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colSpan={sides.length + 1} className={styles.group}>
              {t('summary.luck')}
            </th>
          </tr>
          {luck.map((each) => row(each, (value, seat) => <LuckCell key={seat} luck={value} />))}
        </tbody>
      </table>
    </div>
  );
}
