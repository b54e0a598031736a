import { useEffect } from 'react';
import { Hint } from '#renderer/play/Hint.tsx';
import type { Asked, Hinted } from '#renderer/play/hinted.ts';
import { useForecast, useHint } from '#renderer/play/hints.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { HEADING } from '#shared/games/realm/advice.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { standingPoint } from '../board/ground.ts';
import { LineText } from '../log/LineText.tsx';
import { showWay } from '../panels/pointing.ts';
import { libraryOf, realmNow } from '../state.ts';
import { hintLines } from './lines.ts';
import { hexesOf, thingsOf } from './marks.ts';

const placeOf = (hex: Hex) => standingPoint(libraryOf(realmNow()).board, hex);

function describe({ decision, view }: Asked<Realm>, move: RealmAction[], heading?: Hex): Hinted {
  const position = { ...decision, view, library: libraryOf(realmNow()), heading };
  // Being done with a later prompt is not this prompt's button.
  const shown = move.filter(({ type }, index) => index === 0 || type !== 'done');
  return {
    words: <LineText line={hintLines(position, move)} />,
    places: hexesOf(position, move).map(placeOf),
    things: shown.flatMap((action) => thingsOf(position, action)).join(),
  };
}

export function RealmHint() {
  const moves = useHint<Realm>();
  const hinted = moves !== undefined;
  const forecast = useForecast(hinted);
  const heading = hinted ? forecast?.[HEADING] : undefined;
  const rolls = moves?.[0]?.[0]?.type === 'roll';
  // The ring alone may lie so far away that the hero would be lost from sight.
  useEffect(() => void (rolls && heading !== undefined && showWay([heading])), [rolls, heading]);
  return <Hint<Realm> describe={(asked, move) => describe(asked, move, heading)} placeOf={placeOf} />;
}
