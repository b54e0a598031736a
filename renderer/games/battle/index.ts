import type { GameScreen } from '#renderer/play/screen.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { BattleCampaign } from '#shared/games/battle/war.ts';
import { Backdrop } from './board/Backdrop.tsx';
import { TwistRules } from './cards/TwistRules.tsx';
import { compendium } from './compendium.tsx';
import { Hud } from './Hud.tsx';
import { announce } from './log/announce.tsx';
import { seatName } from './log/names.ts';
import { pace } from './pace.ts';
import { SeatPicture } from './panels/Plates.tsx';
import { Scene } from './Scene.tsx';
import { Setup } from './setup/Setup.tsx';
import { battleNow, useSelection } from './state.ts';
import { Summary } from './summary/Summary.tsx';
import { SYMBOL_LOOKS } from './symbols.ts';
import { topics } from './topics.ts';
import { war } from './war/screen.tsx';

const screen: GameScreen<Battle, BattleCampaign> = {
  Scene,
  Backdrop,
  Hud,
  Setup,
  Summary,
  SeatPicture,
  hasWindows: true,
  canDraw: true,
  // Units that are laid face down, or those that a card in the hand lights.
  showsSecret: () => Boolean(battleNow().view.own?.laid.length) || useSelection.getState().card !== null,
  symbolsOf: () => SYMBOL_LOOKS,
  pace,
  announce,
  topics,
  compendium,
  seatName,
  campaign: war,
  TwistRules,
};

export default screen;
