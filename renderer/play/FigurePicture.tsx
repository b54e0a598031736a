import type { ComponentProps } from 'react';
import { Picture } from '#renderer/hud/Picture.tsx';
import { Portrait, type PortraitProps } from '#renderer/table/figures/Portrait.tsx';

type Props = Omit<ComponentProps<typeof Picture>, 'icons'> & Pick<PortraitProps, 'figure'> & { icons?: readonly string[] };

/** A figure on a painted ground. Where there is no figure, `icons` take its place. */
export function FigurePicture({ figure, icons, ...ground }: Props) {
  if (icons && !figure) return <Picture {...ground} icons={icons} />;
  return (
    <>
      <Picture {...ground} icons={[]} />
      <Portrait figure={figure} crop="full" />
    </>
  );
}
