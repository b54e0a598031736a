import type { CSSProperties, ReactNode } from 'react';
import styles from './Card.module.css';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

export interface CardProps {
  /** Its deck's colour. */
  colour: string;
  title: string;
  picture: ReactNode;
  /** One line on what sort of card it is. */
  kind?: ReactNode;
  /** Badges in the picture's corners: top left, top right, and along its foot. */
  corners?: { left?: ReactNode; right?: ReactNode; foot?: ReactNode };
  flavour?: string;
  /**
   * `small` shows only the title and picture, and `held` the rules too, in little room. A `strip` has its rules beside its picture,
   * and is as wide as its place. A `spread` lies on its side where its container is low, and a `wide` one always.
   */
  size?: 'small' | 'held' | 'strip' | 'full' | 'spread' | 'wide';
  className?: string;
  /** The rules text. */
  children?: ReactNode;
}

const LONG_TITLE = 17;

/** A card's face. It is drawn in em, so the font size around it sets its size. */
export function Card({ colour, title, picture, kind, corners = {}, flavour, size = 'full', className, children }: CardProps) {
  const motto = flavour && <p className={styles.flavour}>{flavour}</p>;
  return (
    <div className={classes(styles.card, styles[size], className)} style={{ '--deck': colour } as CSSProperties} data-card={size}>
      <div className={classes(styles.title, title.length > LONG_TITLE && styles.long)}>{title}</div>
      <div className={styles.picture}>
        {picture}
        {corners.left && <span className={classes(styles.corner, styles.left)}>{corners.left}</span>}
        {corners.right && <span className={classes(styles.corner, styles.right)}>{corners.right}</span>}
        {corners.foot && <span className={classes(styles.corner, styles.foot)}>{corners.foot}</span>}
      </div>
      {size !== 'small' && (
        <>
          <div className={styles.kind}>{kind}</div>
          <div className={styles.text}>
            {children}
            {(size === 'full' || size === 'spread') && motto}
          </div>
          {size === 'wide' && motto}
        </>
      )}
    </div>
  );
}

export function CardBack({ colour, icon, className }: { colour: string; icon: string; className?: string }) {
  return (
    <div className={classes(styles.back, className)} style={{ '--deck': colour } as CSSProperties}>
      <Icon name={icon} />
    </div>
  );
}
