import { type ReactNode, useId } from 'react';
import { Label, Radio, RadioGroup, Switch, Text } from 'react-aria-components';
import styles from './Controls.module.css';
import { classes } from './classes.ts';

interface ChoiceProps<Value extends string> {
  label: string;
  /** With none, the label is only read out. */
  hint?: string;
  options: { value: Value; label: string; badge?: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few options, all in view. */
export function Choice<Value extends string>({ label, hint, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <RadioGroup
      className={classes(hint && styles.row)}
      aria-label={hint ? undefined : label}
      orientation="horizontal"
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      {hint && (
        <div className={styles.words}>
          <Label>{label}</Label>
          <Text slot="description">{hint}</Text>
        </div>
      )}
      <div className={styles.segments}>
        {options.map((option) => (
          <Radio key={option.value} value={option.value} className={styles.segment}>
            {option.label}
            {option.badge}
          </Radio>
        ))}
      </div>
    </RadioGroup>
  );
}

export function Toggle({
  label,
  hint,
  value,
  onChange,
}: {
  label: string;
  hint: string;
  value: boolean;
  onChange(value: boolean): void;
}) {
  const id = useId();
  return (
    <Switch
      className={classes(styles.row, styles.toggle)}
      aria-label={label}
      aria-describedby={id}
      isSelected={value}
      onChange={onChange}
    >
      <span className={styles.words}>
        <span>{label}</span>
        <span id={id}>{hint}</span>
      </span>
      <span className={styles.lever} />
    </Switch>
  );
}

interface TogglesProps<Name extends string> {
  names: readonly Name[];
  /** Gives the words for `<name>.label` and `<name>.hint`. */
  say(key: string): string;
  values: Record<Name, boolean>;
  onChange(values: Record<Name, boolean>): void;
}

export function Toggles<Name extends string>({ names, say, values, onChange }: TogglesProps<Name>) {
  return names.map((name) => (
    <Toggle
      key={name}
      label={say(`${name}.label`)}
      hint={say(`${name}.hint`)}
      value={values[name]}
      onChange={(value) => onChange({ ...values, [name]: value })}
    />
  ));
}
