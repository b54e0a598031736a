import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { CardBack } from './Card.tsx';
import styles from './Deal.module.css';

interface Props {
  /** It flies from the element whose `data-deck` is this. */
  deck: string;
  back: { colour: string; icon: string };
  /** Its place among cards that are dealt together. */
  order?: number;
  /** It was here before it came into view, so it is not dealt. */
  held?: boolean;
  children: ReactNode;
}

const FLIGHT = 620;
const GAP = 140;

const still = () => reducedMotion() || useSettings.getState().speed === 'instant';

/** What comes of cards that are dealt as it mounts. It appears once the one at `order` has turned over. */
export function AfterDeal({ order, className, children }: { order: number; className?: string; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const delay = useRef(order * GAP + FLIGHT);
  useLayoutEffect(() => {
    if (still()) return;
    const fade = ref.current?.animate({ opacity: [0, 1] }, { duration: GAP, delay: delay.current, fill: 'backwards' });
    return () => fade?.cancel();
  }, []);
  return (
    <div ref={ref} className={className}>
      {children}
    </div>
  );
}

/** As it mounts, its card flies in from its deck and turns over. */
export function Deal({ deck, back, order = 0, held, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const stays = useRef(held);
  const delay = useRef(order * GAP);
  useLayoutEffect(() => {
    if (stays.current) return;
    const card = ref.current;
    const from = document.querySelector(`[data-deck="${deck}"]`)?.getBoundingClientRect();
    if (!card || !from || still()) return;
    const to = card.getBoundingClientRect();
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    const pose = (part: number, scale: number, turn: number) =>
      `translate(${x * part}px, ${y * part}px) perspective(60em) scale(${scale}) rotateY(${turn}deg)`;
    const flight = card.animate(
      [
        { transform: pose(1, from.width / to.width, 180), easing: 'ease-out' },
        { transform: pose(0, 1.04, 180), offset: 0.5, easing: 'ease-in-out' },
        { transform: pose(0, 1, 0) },
      ],
      { duration: FLIGHT, delay: delay.current, fill: 'backwards' },
    );
    return () => flight.cancel();
  }, [deck]);
  return (
    <div ref={ref} className={styles.deal}>
      <div className={styles.face}>{children}</div>
      <CardBack {...back} className={styles.back} />
    </div>
  );
}
