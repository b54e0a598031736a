import { lazy, Suspense } from 'react';
import { useScreens } from '#renderer/games/registry.ts';
import { GameProvider } from '#renderer/play/context.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { PacksSlot, useChosen } from '#renderer/play/setup/chosenPacks.ts';
import { goToHall, startGame, useShell } from './navigation.ts';

const PacksButton = lazy(() => import('./packs/PacksButton.tsx'));

export function SetupPage() {
  const game = useShell(({ game }) => game);
  const content = useShell(({ contents }) => contents[game]);
  const version = useChosen((chosen) => chosen[game]?.version);
  const screen = useScreens((screens) => screens[game]);
  return (
    screen && (
      <PacksSlot
        value={
          <Suspense>
            <PacksButton />
          </Suspense>
        }
      >
        <GameProvider screen={screen} content={content}>
          <screen.Setup
            key={version}
            content={content}
            onBack={() => attempt(goToHall())}
            onStart={(players, options, campaign) => attempt(startGame(game, players, options, campaign))}
          />
        </GameProvider>
      </PacksSlot>
    )
  );
}
