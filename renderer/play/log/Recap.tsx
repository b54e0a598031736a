import { useState } from 'react';
import { Note } from '#renderer/hud/Note.tsx';
import type { GameTypes } from '#shared/game.ts';
import { useHeld } from '../held.ts';
import { type Shown, usePlayback } from '../playback.ts';
import type { Narrator } from './narrator.ts';
import { Passages, Rows } from './Rows.tsx';
import { useLog } from './turns.ts';

/** What has happened since the viewer last chose. It stays until the next choice, whatever the speed of play. */
export function Recap<T extends GameTypes>({ narrator, className }: { narrator: Narrator<T>; className?: string }) {
  const shown = usePlayback((state) => state.shown as Shown<T> | null);
  const { seen, opened, decision } = useHeld();
  const { log, turns } = useLog(narrator.isSuspenseful);
  const [closedAt, close] = useState<number>();
  const now = narrator.recapReturns === 'nextTurn' ? turns.length : log.length;
  if (!shown || opened === null || closedAt === now) return null;

  const { viewer, view, playing, unseen } = shown;
  const prompt = decision?.actions.length ? decision.prompt : undefined;
  const news = narrator.news({
    viewer,
    view,
    playing,
    unseen,
    log,
    turns,
    prompt,
    from: seen[viewer] ?? opened,
    hasChosen: viewer in seen,
  });
  if (!news) return null;
  const { title, lead, passages = [], rows = [], text } = news;
  if (passages.length + rows.length === 0 && !text) return null;
  return (
    <Note title={title} className={className} onClose={() => close(now)}>
      {lead}
      <Passages narrator={narrator} place="recap" passages={passages} />
      <Rows narrator={narrator} place="recap" rows={rows} />
      {text}
    </Note>
  );
}
