import type { Figure } from '../../../shared/figure';
import { usePortrait } from './gallery';
import styles from './Portrait.module.css';
import { figureOrStandIn } from './standIn';

export interface PortraitProps {
  figure: Figure | undefined;
  /** The rim of the base. */
  colour?: string;
  crop?: 'bust' | 'full';
  className?: string;
  alt?: string;
}

const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

/** A square picture of a figure on a clear ground. It fills its parent unless its class says otherwise. */
export function Portrait({ figure, colour, crop = 'bust', className = '', alt = '' }: PortraitProps) {
  const picture = usePortrait({ figure: figureOrStandIn(figure), crop, colour: crop === 'full' ? colour : undefined });
  // An image keeps its old picture until the new one is decoded, which would put one hero's face by another's name.
  return <img key={picture} className={`${styles.portrait} ${className}`} src={picture ?? BLANK} alt={alt} draggable={false} />;
}
