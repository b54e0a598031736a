import { createContext, type ReactNode, use } from 'react';
import { Symbols } from '#renderer/hud/RichText.tsx';
import type { GameScreen } from './screen.ts';

const Screen = createContext<GameScreen | null>(null);

/** What cards are drawn from: the content of the match, or that of the set-up or the compendium. */
export const Content = createContext<unknown>(undefined);

interface Props {
  screen: GameScreen;
  content: unknown;
  children: ReactNode;
}

/** Goes around any of a game's panels, and gives them the game's screen, content and symbols. */
export const GameProvider = ({ screen, content, children }: Props) => (
  <Screen value={screen}>
    <Content value={content}>
      <Symbols value={screen.symbolsOf(content)}>{children}</Symbols>
    </Content>
  </Screen>
);

export function useScreen(): GameScreen {
  const screen = use(Screen);
  if (!screen) throw new Error('no game is provided');
  return screen;
}
