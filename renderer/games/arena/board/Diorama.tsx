import { useCallback } from 'react';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import { band, styled } from '#renderer/play/board/marks.ts';
import { Outlines } from '#renderer/play/board/Outlines.tsx';
import { LAYERS } from '#renderer/table/layers.ts';
import { Model } from '#renderer/table/Model.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { type Hex, LETHAL } from '#shared/games/arena/field.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { type Floor, GRID } from './floor.ts';
import { altar, firePit, onHex, pave } from './paving.ts';
import { ruins } from './ruins.ts';

interface Props {
  floor: Floor;
  /** Keep these two stable: they are built again whenever they change. */
  tokens: Hex[];
  lethal: Hex[];
  revealed: boolean;
}

const shine = (paint: string) => [...band(0, 0.7, paint, 0.1, 0.36), ...band(0.7, 1.55, paint, 0.36, 0)];

const PIT_RIM = band(0.68, 0.77, SYMBOL_LOOKS.lethal.colour, 0.9);

/** The ruined hall, with the boards and all that lies on them. */
export function Diorama({ floor, tokens, lethal, revealed }: Props) {
  const hall = useCallback(
    (builder: Builder, fine: boolean) => {
      pave(builder, floor, fine);
      ruins(builder, floor, fine);
    },
    [floor],
  );
  const laid = useCallback(
    (builder: Builder) => {
      for (const hex of tokens) onHex(builder, hex, (random) => altar(builder, random, revealed));
      for (const hex of lethal) onHex(builder, hex, (random) => firePit(builder, random));
    },
    [tokens, lethal, revealed],
  );
  const fires = [...floor.field.hexes.filter((hex) => floor.field.ground[hex] === LETHAL), ...lethal];
  const glows = [...styled(fires, shine('#ff7a2e')), ...styled(revealed ? tokens : [], shine(SYMBOL_LOOKS.token.colour))];
  return (
    <>
      <Tabletop bounds={floor.bounds} />
      <Model build={hall} />
      <MarkLayer grid={GRID} marks={glows} />
      <Model build={laid} layer={LAYERS.objects} />
      <Outlines grid={GRID} marks={styled(fires, PIT_RIM)} />
    </>
  );
}
