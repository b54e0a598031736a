import { useState } from 'react';
import styles from './Tally.module.css';

/** A number that swells for a moment when it changes. */
export function Tally({ value }: { value: number }) {
  const [last, setLast] = useState({ value, rose: undefined as boolean | undefined });
  if (last.value !== value) setLast({ value, rose: value > last.value });
  return (
    <span key={value} className={styles.tally} data-rose={last.rose}>
      {value}
    </span>
  );
}
