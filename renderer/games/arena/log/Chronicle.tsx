import { memo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { signed } from '#renderer/hud/formats.ts';
import { LogEntry } from '#renderer/hud/Log.tsx';
import { Note } from '#renderer/hud/Note.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { useHeld } from '#renderer/play/held.ts';
import { Rounds, Turns } from '#renderer/play/Rounds.tsx';
import { isThrown } from '../dice/Throws.tsx';
import { useLibrary } from '../library.ts';
import { arenaNow, useArena, useAttention, useDecision } from '../state.ts';
import { lineOfRun } from './lines.ts';
import { newsOf, type Run, roundsOf, turnsOf } from './passages.ts';
import { Words } from './Words.tsx';

function Line({ run }: { run: Run }) {
  const [event] = run;
  const library = useLibrary();
  const scored = event.type === 'scored' ? library.card(event.card) : undefined;
  const point = (pointing: boolean) =>
    useAttention.setState({ pointed: (pointing && 'fighter' in event && arenaNow().view.fighters[event.fighter]?.hex) || null });
  return (
    <LogEntry onPoint={point}>
      <Words line={lineOfRun(run)} />
      {scored?.type === 'objective' && <RichText text={` ${signed(scored.glory)}\u00a0[glory]`} />}
    </LogEntry>
  );
}

const Entry = memo(Line, (a, b) => a.run[0] === b.run[0] && a.run.length === b.run.length);

const draw = (run: Run) => <Entry run={run} />;

export function Chronicle() {
  const { t } = useTranslation('arena');
  const log = useArena((shown) => shown.log);
  // Dice that are still tumbling are not given away.
  const rolling = useArena(({ playing }) => playing !== null && isThrown(playing.event));
  const told = rolling ? log.slice(0, -1) : log;
  const rounds = roundsOf(told, arenaNow().view).map((passages, round) => ({ round, turns: turnsOf(passages) }));
  const title = (round: number) => t(round ? 'clock.round' : 'clock.setup', { round });
  return <Rounds rounds={rounds} length={told.length} open={1} title={title} draw={draw} />;
}

/** What the rivals have done since the viewer last chose. */
export function Recap() {
  const { t } = useTranslation('arena');
  const log = useArena((shown) => shown.log);
  const viewer = useArena((shown) => shown.viewer);
  const from = useHeld(({ seen, opened }) => seen[viewer] ?? opened);
  const asked = Boolean(useDecision()?.actions.length);
  const [dismissed, dismiss] = useState<number>();
  if (from === null || !asked || dismissed === log.length) return null;
  const news = newsOf(log, from, viewer, arenaNow().view);
  if (news.length === 0) return null;
  return (
    <Note title={t('meanwhile')} onClose={() => dismiss(log.length)}>
      <Turns turns={turnsOf(news)} draw={draw} />
    </Note>
  );
}
