import { useEffect } from 'react';
import { create } from 'zustand';
import { Fault } from '../../shared/fault';
import type { Terms } from '../../shared/game';
import type { Forecast } from '../../shared/ipc';
import { request } from '../bridge';
import { promptSerial, useSitting } from './sitting';

/** What the computer has thought for the prompt on the table. Null while it thinks, and absent until it is asked. */
interface Counsel {
  hint?: Terms['action'][][] | null;
  forecast?: Forecast | null;
}

const useCounsel = create<Counsel>(() => ({}));

useSitting.subscribe(({ shown }, { shown: before }) => {
  if (shown?.decision !== before?.decision) useCounsel.setState({}, true);
});

async function consult(matter: keyof Counsel): Promise<void> {
  const serial = promptSerial();
  if (serial === undefined || useCounsel.getState()[matter] !== undefined) return;
  const wanted = () => serial === promptSerial() && useCounsel.getState()[matter] === null;
  useCounsel.setState({ [matter]: null });
  try {
    const answer = await request(matter, serial);
    if (wanted()) useCounsel.setState({ [matter]: answer });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (!wanted()) return;
    useCounsel.setState({ [matter]: undefined });
    // Nobody asked for a forecast, so nobody is told that there is none.
    if (matter === 'hint') useSitting.setState({ fault: error });
  }
}

/** Asks for a hint, or puts away the one that is shown. */
export function toggleHint(): void {
  if (useCounsel.getState().hint === undefined) void consult('hint');
  else useCounsel.setState({ hint: undefined });
}

/** The best move and the next best. */
export const useHint = <T extends Terms>() => useCounsel(({ hint }) => hint as T['action'][][] | null | undefined);

/** The game's estimates for the viewer's prompt, once they have come. They are asked for only while something `wants` them. */
export function useForecast(wants = true): Forecast | undefined {
  const decision = useSitting(({ shown }) => shown?.decision);
  useEffect(() => {
    if (wants && decision) void consult('forecast');
  }, [wants, decision]);
  return useCounsel(({ forecast }) => forecast ?? undefined);
}
