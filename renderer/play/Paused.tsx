import { useEffect } from 'react';
import { pause } from './playback.ts';

/** While this is mounted the computer waits, so that nothing is missed behind a dialog. */
export function Paused() {
  useEffect(pause, []);
  return null;
}
