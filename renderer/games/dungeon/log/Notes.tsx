import { useState } from 'react';
import { Note } from '#renderer/hud/Note.tsx';
import { useHeld } from '#renderer/play/held.ts';
import { useAsking, useDungeon } from '../state.ts';
import { say, tale } from '../text/names.ts';
import { goalText } from '../text/rules.ts';
import { Entry } from './Chronicle.tsx';
import { newsOf } from './news.ts';

/** The adventure's opening and then, as each of a person's phases begins, what has happened since that person last ended one. */
export function Notes() {
  const view = useDungeon((shown) => shown.view);
  const log = useDungeon((shown) => shown.log);
  const viewer = useDungeon((shown) => shown.viewer);
  const asked = useAsking(({ decision }) => decision?.prompt.ask === 'hero' && decision.actions.length > 0);
  const since = useHeld(({ seen }) => seen[viewer]);
  const [closed, setClosed] = useState<number>();
  const { adventure, turns, heroes } = view;
  const fresh = asked && log.findLastIndex(({ type }) => type === 'turn') >= (since ?? 0);
  if (!fresh || closed === turns) return null;
  if (turns < heroes.length) {
    return (
      <Note title={tale(adventure.id, 'name')} onClose={() => setClosed(turns)}>
        <p>{tale(adventure.id, 'opening')}</p>
        <b>{goalText(adventure)}</b>
      </Note>
    );
  }
  const news = newsOf(log, since ?? 0, viewer);
  return (
    since !== undefined &&
    news.length > 0 && (
      <Note title={say('recap')} onClose={() => setClosed(turns)}>
        {news.map((event, index) => (
          <Entry key={index} event={event} plain />
        ))}
      </Note>
    )
  );
}
