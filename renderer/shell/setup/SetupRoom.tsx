import { lazy, Suspense } from 'react';
import { useScreens } from '../../games/registry';
import { attempt } from '../notices';
import { PacksSlot, useChosen } from '../packs/chosen';
import { goToHall, startGame, useRooms } from '../rooms';

const PacksButton = lazy(() => import('../packs/PacksButton'));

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
