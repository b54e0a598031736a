import type { Carried } from '../../../shared/games/dungeon/campaign';
import type { Dungeon } from '../../../shared/games/dungeon/terms';
import { drawing } from '../../hud/RichText';
import type { GameScreen } from '../screen';
import { Backdrop } from './board/Backdrop';
import { compendium } from './compendium';
import { Hud } from './Hud';
import { seatName } from './log/lines';
import { pace } from './pace';
import { SeatPicture } from './panels/Face';
import { Scene } from './Scene';
import { Setup } from './setup/Setup';
import { campaign } from './summary/campaign';
import { Summary } from './summary/Summary';
import { SYMBOLS } from './symbols';

const withSymbols = drawing(SYMBOLS);

const screen: GameScreen<Dungeon, Carried> = {
  Scene,
  Backdrop,
  Hud: withSymbols(Hud),
  Setup: withSymbols(Setup),
  Summary,
  SeatPicture,
  pace,
  compendium,
  seatName,
  campaign,
  noSecrets: true,
  hasWindows: true,
};

export default screen;
