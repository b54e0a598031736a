import type { Battle } from '../../../shared/games/battle/terms';
import type { War } from '../../../shared/games/battle/war';
import { drawing } from '../../hud/RichText';
import type { GameScreen } from '../screen';
import { Backdrop } from './board/Backdrop';
import { compendium } from './compendium';
import { Hud } from './Hud';
import { seatName } from './log/names';
import { pace } from './pace';
import { SeatPicture } from './panels/Plates';
import { Scene } from './Scene';
import { Summary } from './Summary';
import { Setup } from './setup/Setup';
import { battleNow, useAttention } from './state';
import { SYMBOL_LOOKS } from './symbols';
import { war } from './war';

const withSymbols = drawing(SYMBOL_LOOKS);

const screen: GameScreen<Battle, War> = {
  Scene,
  Backdrop,
  Hud: withSymbols(Hud),
  Setup: withSymbols(Setup),
  Summary,
  SeatPicture,
  hasWindows: true,
  canDraw: true,
  // Units that are laid face down, or those that a card in the hand lights.
  showsSecret: () => Boolean(battleNow().view.own?.laid.length) || useAttention.getState().card !== null,
  campaign: war,
  pace,
  compendium,
  seatName,
};

export default screen;
