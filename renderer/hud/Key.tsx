import type { ComponentProps } from 'react';
import { usePad } from '#renderer/input/device.ts';
import { keyName } from '#renderer/input/gamepad/buttons.ts';

/** A key, as `keyOf` names it. While a gamepad is in use it shows the button for that key, or nothing if there is none. */
export function Key({ name, ...kbd }: { name: string } & ComponentProps<'kbd'>) {
  const shown = usePad((make) => keyName(name, make));
  return shown && <kbd {...kbd}>{shown}</kbd>;
}
