import { signed } from '#renderer/hud/formats.ts';
import { RichText } from '#renderer/hud/RichText.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { Narrator } from '#renderer/play/log/narrator.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { isThrown } from '../dice/Throws.tsx';
import { useLibrary } from '../library.ts';
import { arenaNow, useSelection } from '../state.ts';
import { LineText } from './LineText.tsx';
import { lineOfRun } from './lines.ts';
import { newsOf, passagesOf, placeOf } from './passages.ts';

function GloryOf({ id }: { id: string }) {
  const card = useLibrary().card(id);
  return card.type === 'objective' && <RichText text={` ${signed(card.glory)}\u00a0[glory]`} />;
}

export const narrator: Narrator<Arena> = {
  roundTitle: (round) => i18next.t(round ? 'arena:clock.round' : 'arena:clock.setup', { round }),
  openRounds: 1,
  isSuspenseful: isThrown,
  group: (turn) => passagesOf(turn, arenaNow().view),

  words: ({ events }) => (
    <>
      <LineText line={lineOfRun(events, arenaNow().view)} />
      {events[0].type === 'scored' && <GloryOf id={events[0].card} />}
    </>
  ),

  subject(row) {
    if (placeOf(row, arenaNow().view) === undefined) return undefined;
    return {
      highlight() {
        useSelection.setState({ pointed: placeOf(row, arenaNow().view) ?? null });
        return () => useSelection.setState({ pointed: null });
      },
    };
  },

  news: ({ viewer, view, turns, from, prompt }) =>
    prompt ? { title: i18next.t('arena:meanwhile'), passages: newsOf(turns, from, viewer, view) } : null,
  recapReturns: 'nextEvent',
};
