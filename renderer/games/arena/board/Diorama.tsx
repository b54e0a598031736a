import { useCallback } from 'react';
import { LAYERS } from '#renderer/table/layers.ts';
import { Model } from '#renderer/table/Model.tsx';
import { Overlay } from '#renderer/table/Overlay.tsx';
import { Tabletop } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Marks } from '#renderer/table/terrain/marks.ts';
import { coordinatesOf, type Hex, LETHAL } from '#shared/games/arena/field.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import type { Floor } from './floor.ts';
import { altar, firePit, onHex, pave } from './paving.ts';
import { ruins } from './ruins.ts';

interface Props {
  floor: Floor;
  /** Keep these two stable: they are built again whenever they change. */
  tokens: Hex[];
  lethal: Hex[];
  revealed: boolean;
}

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
      for (const hex of tokens) onHex(builder, hex, (chance) => altar(builder, chance, revealed));
      for (const hex of lethal) onHex(builder, hex, (chance) => firePit(builder, chance));
    },
    [tokens, lethal, revealed],
  );
  const glows = useCallback(
    (marks: Marks) => {
      const shine = (hex: Hex, colour: string) => {
        marks.band(coordinatesOf(hex), [0, 0.7], colour, [0.1, 0.36]);
        marks.band(coordinatesOf(hex), [0.7, 1.55], colour, [0.36, 0]);
      };
      const fires = floor.field.hexes.filter((hex) => floor.field.ground[hex] === LETHAL);
      for (const hex of [...fires, ...lethal]) shine(hex, '#ff7a2e');
      if (revealed) for (const hex of tokens) shine(hex, SYMBOL_LOOKS.token.colour);
    },
    [floor, tokens, lethal, revealed],
  );
  return (
    <>
      <Tabletop bounds={floor.bounds} />
      <Model build={hall} />
      <Overlay field={floor.land} draw={glows} />
      <Model build={laid} layer={LAYERS.props} />
    </>
  );
}
