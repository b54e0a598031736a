import type { RealmAction } from '../../../../shared/games/realm/actions';
import type { Realm } from '../../../../shared/games/realm/terms';
import type { Hex } from '../../../../shared/games/realm/words';
import { Hint } from '../../../hud/Hint';
import type { Hinted } from '../../../hud/Marks';
import { standingPoint } from '../board/ground';
import { Words } from '../log/Words';
import { libraryOf, realmNow } from '../state';
import { hintLines } from './lines';
import { hexesOf, thingsOf } from './marks';

const placeOf = (hex: Hex) => standingPoint(libraryOf(realmNow().content).board, hex);

function describe(move: RealmAction[]): Hinted {
  const { decision, view, content } = realmNow();
  if (!decision) return { words: null };
  const position = { ...decision, view, library: libraryOf(content) };
  // Being done with a later prompt is not this prompt's button.
  const shown = move.filter(({ type }, index) => index === 0 || type !== 'done');
  return {
    words: <Words line={hintLines(position, move)} />,
    places: hexesOf(position, move).map(placeOf),
    things: shown.flatMap((action) => thingsOf(position, action)).join(),
  };
}

export const RealmHint = () => <Hint<Realm> describe={describe} placeOf={placeOf} />;
