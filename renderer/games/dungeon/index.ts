import type { GameScreen } from '#renderer/play/screen.ts';
import type { DungeonCampaign } from '#shared/games/dungeon/campaign.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { Backdrop } from './board/Backdrop.tsx';
import { campaign } from './campaign/screen.tsx';
import { TwistRules } from './cards/TwistRules.tsx';
import { compendium } from './compendium.tsx';
import { Hud } from './Hud.tsx';
import { announce } from './log/announce.tsx';
import { seatName } from './log/lines.ts';
import { pace } from './pace.ts';
import { SeatPicture } from './panels/Face.tsx';
import { Scene } from './Scene.tsx';
import { Setup } from './setup/Setup.tsx';
import { Summary } from './summary/Summary.tsx';
import { SYMBOLS } from './symbols.ts';
import { topics } from './topics.ts';

const screen: GameScreen<Dungeon, DungeonCampaign> = {
  Scene,
  Backdrop,
  Hud,
  Setup,
  Summary,
  SeatPicture,
  symbolsOf: () => SYMBOLS,
  pace,
  compendium,
  campaign,
  TwistRules,
  announce,
  topics,
  seatName,
  noSecrets: true,
  hasWindows: true,
};

export default screen;
