import { useCallback } from 'react';
import { LAYERS } from '../../../table/layers';
import { Model } from '../../../table/Model';
import { Tabletop } from '../../../table/Tabletop';
import type { Builder } from '../../../table/terrain/builder';
import { type Ground, groundOf } from './ground';
import { buildProps, type Props } from './props';
import { buildField } from './scenery';

/** Whatever its terrain. */
export const BOUNDS = groundOf('', 0).field.bounds;

export function Diorama({ ground, props }: { ground: Ground; props: Props }) {
  return (
    <>
      <Tabletop bounds={BOUNDS} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildField(builder, ground.field, fine), [ground])} />
      <Model
        build={useCallback((builder: Builder) => buildProps(builder, ground, props), [ground, props])}
        layer={LAYERS.props}
      />
    </>
  );
}
