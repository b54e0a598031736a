import { useEffect } from 'react';
import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { Fault } from '#shared/fault.ts';
import type { GameTypes } from '#shared/game.ts';
import type { Forecast, Request } from '#shared/ipc.ts';
import { promptSerial, usePlayback } from './playback.ts';

/** What the computer has thought for the prompt on the table. Null while it thinks, and absent until it is asked. */
interface Hints {
  hint?: GameTypes['action'][][] | null;
  forecast?: Forecast | null;
}

const useHints = create<Hints>(() => ({}));

usePlayback.subscribe(({ shown }, { shown: before }) => {
  if (shown?.decision !== before?.decision) useHints.setState({}, true);
});

async function requestHelp(kind: keyof Hints): Promise<void> {
  const serial = promptSerial();
  if (serial === undefined || useHints.getState()[kind] !== undefined) return;
  const wanted = () => serial === promptSerial() && useHints.getState()[kind] === null;
  useHints.setState({ [kind]: null });
  try {
    const answer = await request(kind, serial);
    if (wanted()) useHints.setState({ [kind]: answer });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (!wanted()) return;
    useHints.setState({ [kind]: undefined });
    // Nobody asked for a forecast, so nobody is told that there is none.
    if (kind === 'hint') usePlayback.setState({ fault: error });
  }
}

/** The game's answer to a question at the viewer's prompt. Undefined where there is none, or it has passed meanwhile. */
export async function consult<Answer>(question: Request<'consult'>['question']): Promise<Answer | undefined> {
  const serial = promptSerial();
  if (serial === undefined) return undefined;
  try {
    const answer = await request('consult', { serial, question });
    return serial === promptSerial() ? (answer as Answer) : undefined;
  } catch (error) {
    if (serial === promptSerial()) throw error;
    return undefined;
  }
}

/** Asks for a hint, or puts away the one that is shown. */
export function toggleHint(): void {
  if (useHints.getState().hint === undefined) void requestHelp('hint');
  else useHints.setState({ hint: undefined });
}

/** The best move and the next best. */
export const useHint = <T extends GameTypes>() => useHints(({ hint }) => hint as T['action'][][] | null | undefined);

/** The game's estimates for the viewer's prompt, once they have come. They are asked for only while something `wants` them. */
export function useForecast(wants = true): Forecast | undefined {
  const decision = usePlayback(({ shown }) => shown?.decision);
  useEffect(() => {
    if (wants && decision) void requestHelp('forecast');
  }, [wants, decision]);
  return useHints(({ forecast }) => forecast ?? undefined);
}
