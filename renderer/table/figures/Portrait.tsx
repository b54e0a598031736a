import type { Figure } from '../../../shared/figure';

export interface PortraitProps {
  figure: Figure | undefined;
  /** The rim of the base. */
  colour?: string;
  crop?: 'bust' | 'full';
  className?: string;
  alt?: string;
}

export function Portrait({ className }: PortraitProps) {
  return <span className={className} />;
}
