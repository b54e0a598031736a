import { Picture } from '#renderer/hud/Picture.tsx';
import type { GameId } from '#shared/game.ts';

const COLOURS: Record<GameId, string> = { realm: '#b5562c', dungeon: '#6b4aa0', arena: '#3a6ea8', battle: '#4f8a3d' };

/** A campaign's picture: its own icons, over a ground in its game's colour. */
export function CampaignCover({ game, id, art, className }: { game: GameId; id: string; art: string[]; className?: string }) {
  const ground = game === 'realm' || game === 'battle' ? 'land' : 'night';
  return <Picture seed={id} colour={COLOURS[game]} ground={ground} icons={art.slice(0, 1)} className={className} />;
}
