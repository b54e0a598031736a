import type { GameScreen } from '#renderer/play/screen.ts';
import type { RealmCampaign } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { Backdrop } from './board/Backdrop.tsx';
import { TwistRules } from './cards/TwistRules.tsx';
import { compendium } from './compendium.tsx';
import { Hud } from './Hud.tsx';
import { announce } from './log/announce.tsx';
import { seatName } from './log/names.ts';
import { pace } from './pace.ts';
import { Scene } from './Scene.tsx';
import { campaign } from './saga/screen.ts';
import { Setup } from './setup/Setup.tsx';
import { SeatPicture } from './summary/SeatPicture.tsx';
import { Summary } from './summary/Summary.tsx';
import { symbolsOf } from './symbols.ts';
import { topics } from './topics.ts';

const screen: GameScreen<Realm, RealmCampaign> = {
  Scene,
  Backdrop,
  Hud,
  Setup,
  Summary,
  SeatPicture,
  hasWindows: true,
  noReactions: true,
  symbolsOf,
  pace,
  announce,
  topics,
  compendium,
  campaign,
  TwistRules,
  seatName,
};

export default screen;
