import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vector3 } from 'three';
import type { Terms } from '../../shared/game';
import { reveal } from '../table/camera';
import { toggleHint, useHint } from '../table/counsel';
import { usePinned } from '../table/pinned';
import { act } from '../table/sitting';
import { Button } from './Button';
import styles from './Hint.module.css';

/** One move of a hint, as a game shows it. */
export interface Hinted {
  /** What to do, as a whole sentence. */
  words: ReactNode;
  /** On the board: the figure that acts, the way that it takes, and where it ends or whom it aims at. */
  places?: Vector3[];
  /** A CSS selector for the cards, tokens or buttons that it is made with. */
  things?: string;
}

const RANKS = ['best', 'next'] as const;
type Rank = (typeof RANKS)[number];

function Mark({ at, rank, last }: { at: Vector3; rank: Rank; last: boolean }) {
  return (
    <span ref={usePinned(at)} className={last ? styles.pin : styles.step} data-rank={rank} aria-hidden>
      {last && RANKS.indexOf(rank) + 1}
    </span>
  );
}

function Row({ hinted: { words, places = [], things }, rank, onPlay }: { hinted: Hinted; rank: Rank; onPlay(): void }) {
  const { t } = useTranslation('hud');
  const look = useEffectEvent(() => {
    const end = places.at(-1);
    if (end && rank === 'best') reveal(end);
  });
  useEffect(() => look(), []);
  useEffect(() => {
    const marked = things ? document.querySelectorAll(things) : [];
    for (const each of marked) each.toggleAttribute(`data-hint-${rank}`, true);
    return () => {
      for (const each of marked) each.removeAttribute(`data-hint-${rank}`);
    };
  }, [things, rank]);
  return (
    <li className={styles.row}>
      <span className={styles.number} data-rank={rank} role="img" aria-label={t(`hint.${rank}`)}>
        {RANKS.indexOf(rank) + 1}
      </span>
      <span>{words}</span>
      <Button variant={rank === 'best' ? 'primary' : 'normal'} data-hint={rank} onPress={onPlay}>
        {t('hint.play')}
      </Button>
      {places.map((at, index) => (
        <Mark key={index} at={at} rank={rank} last={index === places.length - 1} />
      ))}
    </li>
  );
}

/** What the hard computer would do in the viewer's seat, and its next best move, in words and on the things themselves. */
export function Hint<T extends Terms>({ describe }: { describe(move: T['action'][]): Hinted }) {
  const { t } = useTranslation('hud');
  const moves = useHint<T>();
  if (moves === undefined) return null;
  return (
    <section className={styles.hint} aria-label={t('hint.title')}>
      <div role="status">
        {moves ? (
          <ol>
            {RANKS.map((rank, index) => {
              const move = moves[index];
              return move && <Row key={rank} rank={rank} hinted={describe(move)} onPlay={() => act(...move)} />;
            })}
          </ol>
        ) : (
          <p>{t('hint.thinking')}</p>
        )}
      </div>
      <Button variant="quiet" icon="close" aria-label={t('hint.dismiss')} onPress={toggleHint} />
    </section>
  );
}
