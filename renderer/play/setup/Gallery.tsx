import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { SeatBadge } from '#renderer/hud/SeatBadge.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import styles from './Gallery.module.css';
import type { Picker } from './picker.tsx';
import { Tick } from './Tick.tsx';

/** The most sides that have pictures and names at full size. */
const ROOMY = 9;

interface Props {
  label: string;
  picker: Picker;
  /** Null stands for chance. */
  sides: (string | null)[];
  /** Each name stands beside a small portrait, in two rows, to leave room below. */
  low?: boolean;
  onChange(side: string | null): void;
}

/** No id can be this. */
const CHANCE = '?';

/** The heroes or armies that a seat may take, each marked with the seat that holds it. */
export function Gallery({ label, picker: { seats, index, lookOf }, sides, low, onChange }: Props) {
  const { t } = useTranslation('shell');
  return (
    <RadioGroup
      className={classes(styles.gallery, low && styles.low, !low && sides.length > ROOMY && styles.crowded)}
      style={seatStyle(index)}
      aria-label={label}
      orientation="horizontal"
      value={seats[index]?.side ?? CHANCE}
      onChange={(side) => onChange(side === CHANCE ? null : side)}
    >
      {sides.map((id) => {
        const { name, picture } = lookOf(id);
        const holder = seats.findIndex(({ side }, at) => side === id && (id !== null || at === index));
        const taken = holder >= 0 && holder !== index;
        return (
          <Radio
            key={id}
            value={id ?? CHANCE}
            className={styles.side}
            aria-label={taken ? t('setup.taken', { name, number: holder + 1 }) : name}
          >
            <span className={styles.picture}>{picture}</span>
            <span className={styles.name}>{name}</span>
            {id && <Tick of="sides" id={id} className={styles.tick} />}
            {holder >= 0 && (
              <span className={styles.holder}>
                <SeatBadge seat={holder} />
              </span>
            )}
          </Radio>
        );
      })}
    </RadioGroup>
  );
}
