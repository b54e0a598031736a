import type { GameScreen } from '#renderer/play/screen.ts';
import type { ArenaCampaign } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { Backdrop } from './board/Backdrop.tsx';
import { TwistRules } from './cards/Twists.tsx';
import { compendium } from './compendium.tsx';
import { Hud } from './Hud.tsx';
import { ladder } from './ladder/index.tsx';
import { announce } from './log/announce.tsx';
import { seatName } from './log/names.ts';
import { pace } from './pace.ts';
import { SeatPicture } from './panels/SeatPicture.tsx';
import { Scene } from './Scene.tsx';
import { Setup } from './setup/Setup.tsx';
import { Summary } from './summary/Summary.tsx';
import { SYMBOL_LOOKS } from './symbols.ts';
import { topics } from './topics.ts';

const screen: GameScreen<Arena, ArenaCampaign> = {
  Scene,
  Backdrop,
  Hud,
  Setup,
  Summary,
  SeatPicture,
  symbolsOf: () => SYMBOL_LOOKS,
  pace,
  compendium,
  announce,
  topics,
  seatName,
  campaign: ladder,
  TwistRules,
  canDraw: true,
  hasWindows: true,
};

export default screen;
