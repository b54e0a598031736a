import { create } from 'zustand';

/** The system gave no WebGL context. */
export class NoWebGL extends Error {}

interface Drawing {
  /** `waiting` is between two tries. The other two are the reasons why the table is not drawn. */
  status: 'on' | 'waiting' | 'noWebGL' | 'defect';
  /** How many more times a refused context is asked for before the player is told. */
  tries: number;
}

const PAUSE = 1000;

export const useDrawing = create<Drawing>(() => ({ status: 'on', tries: 0 }));

export const drawAgain = (): void => useDrawing.setState({ status: 'on' });

/** The GPU process may be starting again, and refuse a new context until it has. */
export const contextLost = (): void => useDrawing.setState({ tries: 5 });

export function drawingFailed(error: unknown): void {
  const { tries } = useDrawing.getState();
  if (!(error instanceof NoWebGL)) useDrawing.setState({ status: 'defect' });
  else if (tries === 0) useDrawing.setState({ status: 'noWebGL' });
  else {
    useDrawing.setState({ status: 'waiting', tries: tries - 1 });
    setTimeout(drawAgain, PAUSE);
  }
}
