import { create } from 'zustand';
import { countCrashes } from '#shared/crashes.ts';

/** The system gave no WebGL context. */
export class NoWebGL extends Error {}

interface Drawing {
  /** `waiting` is between two tries. The last three are the reasons why the table is not drawn. */
  status: 'on' | 'waiting' | 'noWebGL' | 'crashing' | 'defect';
  /** How many more times a refused context is asked for before the player is told. */
  tries: number;
}

const PAUSE = 1000;
/** In a minute. By then software has taken over from the driver, and is failing too. */
const MOST_LOSSES = 12;

const lost = countCrashes();

export const useDrawing = create<Drawing>(() => ({ status: 'on', tries: 0 }));

export const drawAgain = (): void => useDrawing.setState({ status: 'on' });

export function contextLost(): void {
  // The GPU process may be starting again, and refuse a new context until it has.
  useDrawing.setState(lost() > MOST_LOSSES ? { status: 'crashing' } : { tries: 5 });
}

export function drawingFailed(error: unknown): void {
  const { tries } = useDrawing.getState();
  if (!(error instanceof NoWebGL)) useDrawing.setState({ status: 'defect' });
  else if (tries === 0) useDrawing.setState({ status: 'noWebGL' });
  else {
    useDrawing.setState({ status: 'waiting', tries: tries - 1 });
    setTimeout(drawAgain, PAUSE);
  }
}
