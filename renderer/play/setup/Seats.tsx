import type { CSSProperties } from 'react';
import { Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice } from '#renderer/hud/Controls.tsx';
import { SeatBadge } from '#renderer/hud/SeatBadge.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { LEVELS } from '#shared/game.ts';
import { playerSchema } from '#shared/ipc.ts';
import { useOccasion } from './challenge.ts';
import type { Picker, SideLook } from './picker.tsx';
import { changed, movedUp, type SeatPlan, withSeat } from './plan.ts';
import styles from './Seats.module.css';
import { Panel } from './SetupSheet.tsx';

interface Props {
  /** For a game whose turn order is not that of the seats. */
  title?: string;
  picker: Picker;
  fewest: number;
  most: number;
  /** No curtain falls between two people. */
  noSecrets?: boolean;
  onChange(seats: SeatPlan[]): void;
  /** Shown for a seat in place of its side. `label` names its button. */
  standIn?(index: number): (SideLook & { label: string }) | undefined;
}

function SeatRow({ seat, index, picker, title, fewest, onChange, standIn }: Props & { seat: SeatPlan; index: number }) {
  const { t } = useTranslation('shell');
  const { key, control, name } = seat;
  const number = index + 1;
  const { game, seats, key: picking, pick, lookOf } = picker;
  const look = lookOf(seat.side);
  const side = standIn?.(index) ?? { ...look, label: t(`${game}-setup:pickFor`, { number, name: look.name }) };
  const kinds = (['person', 'computer'] as const).map((value) => ({ value, label: t(`setup.${value}`) }));
  return (
    <li className={styles.seat} data-picking={picking === key} style={seatStyle(index)}>
      <Button
        variant="bare"
        className={styles.side}
        aria-label={side.label}
        aria-pressed={picking === key}
        onPress={() => pick(key)}
      >
        <span className={styles.picture}>{side.picture}</span>
        <span className={styles.name}>
          <SeatBadge seat={index} />
          {side.name}
        </span>
      </Button>
      <div className={styles.tools}>
        {index > 0 && !title && (
          <Button
            variant="quiet"
            icon="gi:plain-arrow"
            className={styles.up}
            label={t('setup.earlier', { number })}
            onPress={() => onChange(movedUp(seats, index))}
          />
        )}
        {seats.length > fewest && (
          <Button
            variant="quiet"
            icon="close"
            label={t('setup.remove', { number })}
            onPress={() => onChange(seats.toSpliced(index, 1))}
          />
        )}
      </div>
      <div className={styles.player}>
        <Choice
          label={t('setup.control', { number })}
          options={kinds}
          value={control === 'person' ? 'person' : 'computer'}
          onChange={(kind) => onChange(changed(seats, key, { control: kind === 'person' ? kind : 'normal' }))}
        />
        {control === 'person' ? (
          <TextField
            aria-label={t('setup.name', { number })}
            maxLength={playerSchema.shape.name.maxLength ?? undefined}
            value={name}
            onChange={(typed) => onChange(changed(seats, key, { name: typed }))}
          >
            <Input className={styles.input} placeholder={t('setup.namePlaceholder')} spellCheck={false} />
          </TextField>
        ) : (
          <Choice
            label={t('setup.level', { number })}
            options={LEVELS.map((value) => ({ value, label: t(`setup.levels.${value}`) }))}
            value={control}
            onChange={(level) => onChange(changed(seats, key, { control: level }))}
          />
        )}
      </div>
    </li>
  );
}

/** The seats of any game, in turn order: who plays each, and with which side. */
export function Seats(props: Props) {
  const { t } = useTranslation('shell');
  const { picker, most, onChange } = props;
  const { seats } = picker;
  // A campaign's terms take the room that makes a few seats tall.
  const { campaign } = useOccasion();
  const people = seats.filter(({ control }) => control === 'person').length;
  const add = () => {
    const more = withSeat(seats, 'normal');
    onChange(more);
    picker.pick(more.at(-1)?.key ?? picker.key);
  };
  return (
    <Panel title={props.title ?? t('setup.seats')}>
      <ol className={styles.seats} data-most={campaign ? undefined : most}>
        {seats.map((seat, index) => (
          <SeatRow key={seat.key} {...props} seat={seat} index={index} />
        ))}
        {seats.length < most && (
          <li className={styles.free} style={{ '--free': most - seats.length } as CSSProperties}>
            <Button variant="bare" icon="gi:wooden-chair" className={styles.add} onPress={add}>
              {t('setup.add')}
            </Button>
          </li>
        )}
      </ol>
      {(people === 0 || (people > 1 && !props.noSecrets)) && (
        <p className={styles.note}>{t(people === 0 ? 'setup.watching' : 'setup.sharing')}</p>
      )}
    </Panel>
  );
}
