import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vector3 } from 'three';
import type { Terms } from '../../shared/game';
import { reveal, toScreen, watchCamera } from '../table/camera';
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
  /** The same for each other figure, where a move has several. */
  further?: Vector3[][];
  /** A CSS selector for the cards, tokens or buttons that it is made with. */
  things?: string;
}

/** The rings differ in size and their numbers in side, so that both show where they share a place. */
const RANKS = [
  { name: 'best', number: 1, key: 'J', radius: 0.74, side: -1 },
  { name: 'next', number: 2, key: 'K', radius: 0.9, side: 1 },
] as const;
type Rank = (typeof RANKS)[number];

const RING = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);

function through(points: Vector3[]): string {
  const seen = points.map(toScreen);
  return seen.length > 1 && seen.every(({ ahead }) => ahead) ? `M${seen.map(({ x, y }) => `${x} ${y}`).join('L')}` : '';
}

/** A line along the ground to a ring, which leaves the figure in it to be seen. */
function outline(way: Vector3[], end: Vector3, radius: number): string {
  const ring = through(RING.map((angle) => end.clone().add({ x: radius * Math.cos(angle), y: 0, z: radius * Math.sin(angle) })));
  const rim = way.slice(-1).map((last) => last.clone().sub(end).clampLength(0, radius).add(end));
  return through([...way, ...rim]) + (ring && `${ring}Z`);
}

function Trail({ way, end, rank, radius }: { way: Vector3[]; end: Vector3; rank: Rank; radius: number }) {
  const picture = useRef<SVGSVGElement>(null);
  const number = usePinned<HTMLSpanElement>(end.clone().add({ x: rank.side * radius, y: 0, z: -radius / 2 }));
  const look = useEffectEvent(() => rank.name === 'best' && reveal(end));
  useEffect(() => void look(), []);
  useLayoutEffect(() => {
    const draw = () => {
      const shape = outline(way, end, radius);
      for (const stroke of picture.current?.children ?? []) stroke.setAttribute('d', shape);
    };
    draw();
    return watchCamera(draw);
  }, [way, end, radius]);
  return (
    <div className={styles.trail} data-rank={rank.name} aria-hidden>
      <svg ref={picture} aria-hidden>
        <path />
        <path />
      </svg>
      <span ref={number} className={styles.number}>
        {rank.number}
      </span>
    </div>
  );
}

function Row({ hinted: { words, things }, rank, onPlay }: { hinted: Hinted; rank: Rank; onPlay(): void }) {
  const { t } = useTranslation('hud');
  useEffect(() => {
    const marked = things ? document.querySelectorAll(things) : [];
    for (const each of marked) each.toggleAttribute(`data-hint-${rank.name}`, true);
    return () => {
      for (const each of marked) each.removeAttribute(`data-hint-${rank.name}`);
    };
  }, [things, rank]);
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

interface Props<T extends Terms> {
  describe(move: T['action'][]): Hinted;
  /** Whether a next best move is an alternative worth showing. */
  worthShowing?(move: T['action'][]): boolean;
  /** The size of a place on the board, beside that of a hex. */
  scale?: number;
}

/** What the hard computer would do in the viewer's seat, and its next best move, in words and on the things themselves. */
export function Hint<T extends Terms>({ describe, worthShowing = () => true, scale = 1 }: Props<T>) {
  const { t } = useTranslation('hud');
  const moves = useHint<T>();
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
            end && <Trail key={rank.name + index} way={way.slice(0, -1)} end={end} rank={rank} radius={rank.radius * scale} />
          );
        }),
      )}
    </>
  );
}
