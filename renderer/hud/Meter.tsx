import type { CSSProperties } from 'react';
import styles from './Meter.module.css';

/** A bar of `most` notches, of which `value` are lit. Whoever uses it gives the figures in words. */
export function Meter({ value, most, colour = '#d9483f' }: { value: number; most: number; colour?: string }) {
  return <span className={styles.meter} style={{ '--value': value, '--most': most, '--lit': colour } as CSSProperties} />;
}
