import { addTail, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { request } from '#renderer/bridge.ts';
import { useScreens } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/play/notices.ts';
import { useOverlays } from '#renderer/play/overlays.ts';
import { isPublic, usePlayback } from '#renderer/play/playback.ts';
import { useTrays } from '#renderer/table/throws/trays.ts';

const WIDTH = 560;
const HEIGHT = 280;
/** The share of the canvas's width that is taken: its edges lie under the panels, and hold little but table. */
const MIDDLE = 0.72;
/** In milliseconds. The pause between pictures grows, since the first may show a scene that is still being laid. */
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 30_000;

function photograph(canvas: HTMLCanvasElement): string {
  const picture = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const width = Math.min(canvas.width * MIDDLE, (canvas.height * WIDTH) / HEIGHT);
  const height = (width * HEIGHT) / WIDTH;
  const pen = Object.assign(picture.getContext('2d') as CanvasRenderingContext2D, { imageSmoothingQuality: 'high' });
  pen.drawImage(canvas, (canvas.width - width) / 2, (canvas.height - height) * 0.45, width, height, 0, 0, WIDTH, HEIGHT);
  return picture.toDataURL('image/jpeg', 0.8);
}

/** Now and then, as the table comes to rest, takes its picture for the library, where anyone at the screen may see it. */
export function Photographer() {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const leaving = useOverlays(({ menu, top }) => menu || top === 'saveAs');
  const over = usePlayback(({ shown }) => Boolean(shown?.outcome));
  const curtain = usePlayback(({ shown }) => shown?.curtain ?? null);
  const film = useRef({ drawn: false, due: 0, pause: FIRST_PAUSE }).current;

  // A canvas can be read only in the task that drew it.
  useFrame(() => {
    film.drawn = true;
    queueMicrotask(() => {
      film.drawn = false;
    });
  });

  useEffect(() => {
    if (!leaving && !over) return;
    film.due = 0;
    invalidate();
  }, [leaving, over, film, invalidate]);

  useEffect(() => {
    if (curtain !== null) invalidate();
  }, [curtain, invalidate]);

  useEffect(
    () =>
      addTail(() => {
        const { shown } = usePlayback.getState();
        if (!film.drawn || !shown || shown.replay || shown.playing || performance.now() < film.due) return;
        if (!isPublic(shown) || useScreens.getState()[shown.game]?.showsSecret?.()) return;
        if (Object.values(useTrays.getState()).some(({ dimsBoard }) => dimsBoard)) return;
        film.due = performance.now() + film.pause;
        film.pause = Math.min(film.pause * 4, LONGEST_PAUSE);
        attempt(request('setPicture', { id: shown.id, picture: photograph(gl.domElement) }));
      }),
    [gl, film],
  );
  return null;
}
