import { useCallback } from 'react';
import { Model } from '#renderer/table/Model.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { RealmField } from './ground.ts';
import { buildDiorama, buildSites } from './scenery.ts';

const NONE: Hex[] = [];

/** Keep `burnt` the same list while it holds the same hexes. */
export function Diorama({ field, burnt = NONE }: { field: RealmField; burnt?: Hex[] }) {
  return (
    <>
      <Tabletop bounds={field.bounds} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildSites(builder, field, fine, burnt), [field, burnt])} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildDiorama(builder, field, fine), [field])} />
    </>
  );
}
