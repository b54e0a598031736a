import { useScreens } from '../../games/registry';
import { attempt } from '../notices';
import { startGame, useRooms } from '../rooms';

export function SetupRoom() {
  const game = useRooms(({ game }) => game);
  const content = useRooms(({ contents }) => contents[game]);
  const screen = useScreens((screens) => screens[game]);
  return screen && <screen.Setup content={content} onStart={(players, options) => attempt(startGame(game, players, options))} />;
}
