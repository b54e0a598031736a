import { useScreens } from '../../games/registry';
import { attempt } from '../notices';
import { goToHall, startGame, useRooms } from '../rooms';

export function SetupRoom() {
  const game = useRooms(({ game }) => game);
  const content = useRooms(({ contents }) => contents[game]);
  const screen = useScreens((screens) => screens[game]);
  return (
    screen && (
      <screen.Setup
        content={content}
        onBack={() => attempt(goToHall())}
        onStart={(players, options, campaign) => attempt(startGame(game, players, options, campaign))}
      />
    )
  );
}
