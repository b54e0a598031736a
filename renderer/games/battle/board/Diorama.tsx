import { useCallback } from 'react';
import { LAYERS } from '#renderer/table/layers.ts';
import { Model } from '#renderer/table/Model.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { BOUNDS, type Ground } from './ground.ts';
import { buildObjects, type FieldObjects } from './objects.ts';
import { buildField } from './scenery.ts';

export function Diorama({ ground, objects }: { ground: Ground; objects: FieldObjects }) {
  return (
    <>
      <Tabletop bounds={BOUNDS} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildField(builder, ground.field, fine), [ground])} />
      <Model
        build={useCallback((builder: Builder) => buildObjects(builder, ground, objects), [ground, objects])}
        layer={LAYERS.objects}
      />
    </>
  );
}
