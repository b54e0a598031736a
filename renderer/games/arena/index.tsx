import type { ComponentType, ReactNode } from 'react';
import type { ArenaContent } from '../../../shared/games/arena/content';
import type { Ladder } from '../../../shared/games/arena/ladder';
import type { Arena } from '../../../shared/games/arena/terms';
import { Symbols } from '../../hud/RichText';
import type { GameScreen } from '../screen';
import { Backdrop } from './board/Backdrop';
import { compendium } from './compendium';
import { Hud } from './Hud';
import { ladder } from './ladder';
import { Content } from './library';
import { seatName } from './log/names';
import { pace } from './pace';
import { SeatPicture } from './panels/SeatPicture';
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
