import type { ComponentType, ReactNode } from 'react';
import type { ArenaContent } from '../../../shared/games/arena/content';
import type { Arena } from '../../../shared/games/arena/terms';
import { Symbols } from '../../hud/RichText';
import type { GameScreen } from '../screen';
import { Backdrop } from './board/Backdrop';
import { Hud } from './Hud';
import { Content } from './library';
import { seatName } from './log/names';
import { pace } from './pace';
import { SeatPicture } from './panels/Prompt';
import { Scene } from './Scene';
import { Summary } from './Summary';
import { Setup } from './setup/Setup';
import { useArena } from './state';
import { SYMBOL_LOOKS } from './symbols';

const Surround = ({ content, children }: { content: ArenaContent; children: ReactNode }) => (
  <Symbols value={SYMBOL_LOOKS}>
    <Content value={content}>{children}</Content>
  </Symbols>
);

const atTable = (Part: ComponentType) =>
  function AtTable() {
    return (
      <Surround content={useArena(({ content }) => content)}>
        <Part />
      </Surround>
    );
  };

const screen: GameScreen<Arena> = {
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
  seatName,
  canDraw: true,
  hasWindows: true,
};

export default screen;
