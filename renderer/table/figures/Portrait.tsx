import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import styles from './Portrait.module.css';
import { figureOrStandIn } from './standIn.ts';
import { usePortrait } from './usePortrait.ts';

export interface PortraitProps {
  figure: Figure | undefined;
  /** Whose base a full portrait stands on. */
  seat?: Seat;
  /** Gives it a round base of this colour instead. */
  colour?: string;
  crop?: 'bust' | 'full';
  className?: string;
  alt?: string;
}

/** A faint head and shoulders, shown while the portrait is being painted. */
const SKETCH = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#fff" opacity=".16" d="M12 4a4.5 4.5 0 1 0 .01 0zM4 22c0-10 16-10 16 0z"/></svg>',
)}`;

/** A square picture of a figure on a clear ground. It fills its parent unless its class says otherwise. */
export function Portrait({ figure, seat, colour, crop = 'bust', className = '', alt = '' }: PortraitProps) {
  const picture = usePortrait({ figure: figureOrStandIn(figure), crop, ...(crop === 'full' && { seat, colour }) });
  // An image keeps its old picture until the new one is decoded, which would put one hero's face by another's name.
  return (
    <img
      key={picture}
      className={`${styles.portrait} ${className}`}
      src={picture ?? SKETCH}
      data-sketch={!picture || undefined}
      alt={alt}
      draggable={false}
    />
  );
}
