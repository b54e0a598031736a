import { useTranslation } from 'react-i18next';
import type { Vector3 } from 'three';
import { Button } from '#renderer/hud/Button.tsx';
import type { GameTypes } from '#shared/game.ts';
import type { Lesson } from '#shared/lesson.ts';
import { RANKS, type Rank, Trail } from './board/Trail.tsx';
import styles from './Hint.module.css';
import { type Asked, type Hinted, useOutline } from './hinted.ts';
import { toggleHint, useHint } from './hints.ts';
import { LessonPanel } from './Lesson.tsx';
import { act, type Shown, usePlayback } from './playback.ts';

function Row({ hinted: { words, things }, rank, onPlay }: { hinted: Hinted; rank: Rank; onPlay(): void }) {
  const { t } = useTranslation('hud');
  useOutline(things, rank);
  return (
    <li className={styles.row} data-rank={rank.name}>
      <span className={styles.number} role="img" aria-label={t(`hint.${rank.name}`)}>
        {rank.number}
      </span>
      <span>{words}</span>
      <Button variant={rank.name === 'best' ? 'primary' : 'normal'} shortcut={rank.key} data-hint={rank.name} onPress={onPlay}>
        {t('hint.play')}
      </Button>
    </li>
  );
}

interface Props<T extends GameTypes> {
  describe(asked: Asked<T>, move: T['action'][]): Hinted;
  /** Whether a next best move is an alternative worth showing. */
  worthShowing?(move: T['action'][]): boolean;
  /** Where a place that a lesson rings lies on the table. */
  placeOf?(place: number): Vector3;
  /** The size of a place on the board, beside that of a hex. */
  scale?: number;
}

/** What the hard computer would do in the viewer's seat, and its next best move, in words and on the things themselves. In a guided game, the lesson. */
export function Hint<T extends GameTypes>({ describe: describeAt, worthShowing = () => true, placeOf, scale = 1 }: Props<T>) {
  const { t } = useTranslation('hud');
  const moves = useHint<T>();
  const lesson = usePlayback(({ shown }) => shown?.lesson as Lesson<T> | undefined);

  function describe(move: T['action'][]): Hinted {
    const shown = usePlayback.getState().shown as Shown<T> | null;
    return shown?.decision ? describeAt({ ...shown, decision: shown.decision }, move) : { words: null };
  }

  if (lesson) return <LessonPanel lesson={lesson} describe={describe} placeOf={placeOf} scale={scale} />;
  if (moves === undefined) return null;
  const rows = RANKS.flatMap((rank, index) => {
    const move = moves?.[index];
    return move && (rank.name === 'best' || worthShowing(move)) ? [{ rank, move, hinted: describe(move) }] : [];
  });
  return (
    <>
      <section className={styles.hint} aria-label={t('hint.title')}>
        <header>
          <h2>{t('hint.title')}</h2>
          <Button variant="quiet" icon="close" aria-label={t('hint.dismiss')} onPress={toggleHint} />
        </header>
        <div role="status">
          {moves ? (
            <ol>
              {rows.map(({ rank, move, hinted }) => (
                <Row key={rank.name} rank={rank} hinted={hinted} onPlay={() => act(...move)} />
              ))}
            </ol>
          ) : (
            <p>{t('hint.thinking')}</p>
          )}
        </div>
      </section>
      {rows.toReversed().flatMap(({ rank, hinted: { places = [], further = [] } }) =>
        [...further, places].map((way, index) => {
          const end = way.at(-1);
          return (
            end && (
              <Trail
                key={rank.name + index}
                way={way.slice(0, -1)}
                end={end}
                rank={rank}
                number={rank.number}
                radius={rank.radius * scale}
              />
            )
          );
        }),
      )}
    </>
  );
}
