import { lazy, Suspense } from 'react';
import { useScreens } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/play/notices.ts';
import { PacksSlot, useChosen } from '#renderer/play/setup/chosenPacks.ts';
import { goToHall, startGame, useRooms } from '../rooms.ts';

const PacksButton = lazy(() => import('../packs/PacksButton.tsx'));

export function SetupRoom() {
  const game = useRooms(({ game }) => game);
  const content = useRooms(({ contents }) => contents[game]);
  const edition = useChosen((chosen) => chosen[game]?.edition);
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
        <screen.Setup
          key={edition}
          content={content}
          onBack={() => attempt(goToHall())}
          onStart={(players, options, campaign) => attempt(startGame(game, players, options, campaign))}
        />
      </PacksSlot>
    )
  );
}
