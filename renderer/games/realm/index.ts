import type { GameScreen } from '#renderer/play/screen.ts';
import type { Saga } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { Backdrop } from './board/Backdrop.tsx';
import { compendium } from './compendium.tsx';
import { Hud } from './Hud.tsx';
import { announce } from './log/announce.tsx';
import { seatName } from './log/names.ts';
import { pace } from './pace.ts';
import { Scene } from './Scene.tsx';
import { saga } from './saga/index.tsx';
import { Setup } from './setup/Setup.tsx';
import { SeatPicture } from './summary/SeatPicture.tsx';
import { Summary } from './summary/Summary.tsx';
import { symbolsOf } from './symbols.ts';
import { topics } from './topics.ts';

const screen: GameScreen<Realm, Saga> = {
  Scene,
  Backdrop,
  Hud,
  Setup,
  Summary,
  SeatPicture,
  hasWindows: true,
  noReactions: true,
  campaign: saga,
  symbolsOf,
  pace,
  announce,
  topics,
  compendium,
  seatName,
};

export default screen;
