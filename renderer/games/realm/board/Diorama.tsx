import { useCallback, useMemo } from 'react';
import { Model } from '#renderer/table/Model.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Field } from '#renderer/table/terrain/field.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { libraryOf } from '../state.ts';
import { fieldOf, type RealmTile } from './ground.ts';
import { buildDiorama } from './scenery.ts';

export const useField = (content: RealmContent) => useMemo(() => fieldOf(content.map, libraryOf(content).board), [content]);

export function Diorama({ field }: { field: Field<RealmTile> }) {
  return (
    <>
      <Tabletop bounds={field.bounds} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildDiorama(builder, field, fine), [field])} />
    </>
  );
}
