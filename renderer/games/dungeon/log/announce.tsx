import type { ReactNode } from 'react';
import { RichText } from '#renderer/hud/RichText.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { dungeonNow, libraryOf } from '../state.ts';
import { rulesText } from '../text/rules.ts';
import { lineOf } from './lines.ts';

const ANNOUNCED: DungeonEvent['type'][] = ['encounter', 'treasure', 'told', 'site', 'enraged', 'cancelled', 'gained'];

export const isAnnounced = ({ type }: DungeonEvent): boolean => ANNOUNCED.includes(type);

/** A drawn card with its rules, and the story's moments. The recap tells the opening. */
export function announce(event: DungeonEvent): ReactNode {
  const shown = dungeonNow();
  if (event.type !== 'encounter' && event.type !== 'treasure') return isAnnounced(event) && <p>{lineOf(shown, event)}</p>;
  return (
    <p>
      <b>{lineOf(shown, event)}</b> <RichText text={sentences(...rulesText(libraryOf(shown.content).card(event.card)))} />
    </p>
  );
}
