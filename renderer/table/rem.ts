import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useState } from 'react';
import { useSettings } from '#renderer/settings.ts';

const measure = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Inside the canvas: the pixels in a rem, which follow the window's height and the text scale. */
export function useRem(): number {
  const height = useThree(({ size }) => size.height);
  const textScale = useSettings((settings) => settings.textScale);
  const [rem, setRem] = useState(measure);
  useLayoutEffect(() => setRem(measure()), [height, textScale]);
  return rem;
}
