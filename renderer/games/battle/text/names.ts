import { i18next } from '#renderer/i18n.ts';
import type { Seat } from '#shared/game.ts';
import { twistOfCard } from '#shared/games/battle/twists.ts';
import type { Player } from '#shared/ipc.ts';

export function nameOf(id: string): string {
  const twist = twistOfCard(id);
  return i18next.t([twist ? `battle-story:twists.${twist}.name` : `battle-cards:names.${id}`, 'battle-text:unnamed']);
}
export const flavourOf = (id: string): string => i18next.t(`battle-cards:flavour.${id}`, { defaultValue: '' });

/** Its player's name, or else its faction's, numbered where both seats have the same. */
export function sideName(players: Player[], sides: { faction: string }[], seat: Seat): string {
  const faction = sides[seat]?.faction ?? '';
  const twins = sides.every((side) => side.faction === faction) && players.every(({ name }) => !name);
  return (
    players[seat]?.name ||
    (twins ? i18next.t('battle-text:numbered', { name: nameOf(faction), number: seat + 1 }) : nameOf(faction))
  );
}
