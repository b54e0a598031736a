import { useCallback } from 'react';
import { Model } from '#renderer/table/Model.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Field } from '#renderer/table/terrain/field.ts';
import type { RealmTile } from './ground.ts';
import { buildDiorama } from './scenery.ts';

export function Diorama({ field }: { field: Field<RealmTile> }) {
  return (
    <>
      <Tabletop bounds={field.bounds} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildDiorama(builder, field, fine), [field])} />
    </>
  );
}
