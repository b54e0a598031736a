import { useState } from 'react';
import { Label, Slider, SliderOutput, SliderThumb, SliderTrack } from 'react-aria-components';
import styles from './Controls.module.css';

interface Props {
  label: string;
  hint: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** Called when the thumb is let go, so that a change of size never moves the slider under the pointer. */
  onChange(value: number): void;
}

/** A percentage. */
export function Range({ label, hint, min, max, step, value, onChange }: Props) {
  const [dragged, setDragged] = useState<number | null>(null);
  const drop = (chosen: number) => {
    setDragged(null);
    onChange(chosen);
  };
  return (
    <Slider
      className={styles.row}
      minValue={min}
      maxValue={max}
      step={step}
      formatOptions={{ style: 'percent' }}
      value={dragged ?? value}
      onChange={setDragged}
      onChangeEnd={drop}
    >
      <div className={styles.words}>
        <Label>{label}</Label>
        <span>{hint}</span>
      </div>
      <div className={styles.range}>
        <SliderTrack className={styles.track}>
          {({ state }) => (
            <>
              <span className={styles.fill} style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
              <SliderThumb className={styles.thumb} />
            </>
          )}
        </SliderTrack>
        <SliderOutput />
      </div>
    </Slider>
  );
}
