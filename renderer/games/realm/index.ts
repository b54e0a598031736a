import type { Saga } from '../../../shared/games/realm/saga';
import type { Realm } from '../../../shared/games/realm/terms';
import { drawing } from '../../hud/RichText';
import type { GameScreen } from '../screen';
import { Backdrop } from './board/Backdrop';
import { compendium } from './compendium';
import { Hud } from './Hud';
import { seatName } from './log/names';
import { pace } from './pace';
import { Scene } from './Scene';
import { saga } from './saga';
import { Setup } from './setup/Setup';
import { SeatPicture } from './summary/SeatPicture';
import { Summary } from './summary/Summary';
import { SYMBOL_LOOKS } from './symbols';

const withSymbols = drawing(SYMBOL_LOOKS);

const screen: GameScreen<Realm, Saga> = {
  Scene,
  Backdrop,
  Hud: withSymbols(Hud),
  Setup: withSymbols(Setup),
  Summary: withSymbols(Summary),
  SeatPicture,
  hasWindows: true,
  noReactions: true,
  campaign: saga,
  pace,
  compendium,
  seatName,
};

export default screen;
