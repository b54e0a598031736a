import type { ComponentType, ReactNode } from 'react';
import { Symbols } from '#renderer/hud/RichText.tsx';
import type { GameScreen } from '#renderer/play/screen.ts';
import type { ArenaContent } from '#shared/games/arena/content.ts';
import type { Ladder } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { Backdrop } from './board/Backdrop.tsx';
import { compendium } from './compendium.tsx';
import { Hud } from './Hud.tsx';
import { ladder } from './ladder/index.tsx';
import { Content } from './library.ts';
import { seatName } from './log/names.ts';
import { pace } from './pace.ts';
import { SeatPicture } from './panels/SeatPicture.tsx';
import { Scene } from './Scene.tsx';
import { Setup } from './setup/Setup.tsx';
import { useArena } from './state.ts';
import { Summary } from './summary/Summary.tsx';
import { SYMBOL_LOOKS } from './symbols.ts';

const Surround = ({ content, children }: { content: ArenaContent; children: ReactNode }) => (
  <Symbols value={SYMBOL_LOOKS}>
    <Content value={content}>{children}</Content>
  </Symbols>
);

const atTable = <Props extends object>(Part: ComponentType<Props>) =>
  function AtTable(props: Props) {
    return (
      <Surround content={useArena(({ content }) => content)}>
        <Part {...props} />
      </Surround>
    );
  };

const screen: GameScreen<Arena, Ladder> = {
  Scene,
  Backdrop,
  Hud: atTable(Hud),
  Setup: (props) => (
    <Surround content={props.content}>
      <Setup {...props} />
    </Surround>
  ),
  Summary: atTable(Summary),
  SeatPicture,
  pace,
  compendium,
  seatName,
  campaign: { ...ladder, Carried: atTable(ladder.Carried) },
  canDraw: true,
  hasWindows: true,
};

export default screen;
