import { Hint } from '#renderer/play/Hint.tsx';
import type { Asked, Hinted } from '#renderer/play/hinted.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { standingPoint } from '../board/ground.ts';
import { LineText } from '../log/LineText.tsx';
import { libraryOf, realmNow } from '../state.ts';
import { hintLines } from './lines.ts';
import { hexesOf, thingsOf } from './marks.ts';

const placeOf = (hex: Hex) => standingPoint(libraryOf(realmNow()).board, hex);

function describe({ decision, view }: Asked<Realm>, move: RealmAction[]): Hinted {
  const position = { ...decision, view, library: libraryOf(realmNow()) };
  // Being done with a later prompt is not this prompt's button.
  const shown = move.filter(({ type }, index) => index === 0 || type !== 'done');
  return {
    words: <LineText line={hintLines(position, move)} />,
    places: hexesOf(position, move).map(placeOf),
    things: shown.flatMap((action) => thingsOf(position, action)).join(),
  };
}

export const RealmHint = () => <Hint<Realm> describe={describe} placeOf={placeOf} />;
