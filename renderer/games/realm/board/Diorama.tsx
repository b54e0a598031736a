import { useCallback, useMemo } from 'react';
import type { RealmContent } from '../../../../shared/games/realm/content';
import { Model } from '../../../table/Model';
import { Tabletop } from '../../../table/Tabletop';
import type { Builder } from '../../../table/terrain/builder';
import type { Field } from '../../../table/terrain/field';
import { libraryOf } from '../state';
import { fieldOf, type RealmTile } from './ground';
import { buildDiorama } from './scenery';

export const useField = (content: RealmContent) => useMemo(() => fieldOf(content.map, libraryOf(content).board), [content]);

export function Diorama({ field }: { field: Field<RealmTile> }) {
  return (
    <>
      <Tabletop bounds={field.bounds} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildDiorama(builder, field, fine), [field])} />
    </>
  );
}
