import { addTail, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { request } from '#renderer/bridge.ts';
import { useScreens } from '#renderer/games/registry.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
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

/** `across` is where the picture's middle lies, as a share of the canvas's width. */
function photograph(canvas: HTMLCanvasElement, across: number): string {
  const picture = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const width = Math.min(canvas.width * MIDDLE, (canvas.height * WIDTH) / HEIGHT);
  const height = (width * HEIGHT) / WIDTH;
  const pen = Object.assign(picture.getContext('2d') as CanvasRenderingContext2D, { imageSmoothingQuality: 'high' });
  pen.drawImage(canvas, canvas.width * across - width / 2, (canvas.height - height) * 0.45, width, height, 0, 0, WIDTH, HEIGHT);
  return picture.toDataURL('image/jpeg', 0.8);
}

/** Now and then, as the table comes to rest, takes its picture for the save that `sitter` names. `urgent` takes one at once. */
function usePictures(sitter: () => string | undefined, across: number, urgent: boolean): void {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const leaving = useOverlays(({ menu, top }) => menu || top === 'saveAs');
  const film = useRef({ drawn: false, due: 0, pause: FIRST_PAUSE }).current;

  // A canvas can be read only in the task that drew it.
  useFrame(() => {
    film.drawn = true;
    queueMicrotask(() => {
      film.drawn = false;
    });
  });

  useEffect(() => {
    if (!leaving && !urgent) return;
    film.due = 0;
    invalidate();
  }, [leaving, urgent, film, invalidate]);

  useEffect(
    () =>
      addTail(() => {
        const id = film.drawn && performance.now() >= film.due && sitter();
        if (!id) return;
        film.due = performance.now() + film.pause;
        film.pause = Math.min(film.pause * 4, LONGEST_PAUSE);
        attempt(request('setPicture', { id, picture: photograph(gl.domElement, across) }));
      }),
    [gl, film, sitter, across],
  );
}

/** Anyone at the screen may see the library, so a match is taken only while it shows no secret. */
function publicMatch(): string | undefined {
  const { shown } = usePlayback.getState();
  if (!shown || shown.replay || shown.playing) return undefined;
  if (!isPublic(shown) || useScreens.getState()[shown.game]?.showsSecret?.()) return undefined;
  return Object.values(useTrays.getState()).some(({ dimsBoard }) => dimsBoard) ? undefined : shown.id;
}

/** Takes a match's picture for the library. */
export function Photographer() {
  const invalidate = useThree((state) => state.invalidate);
  const over = usePlayback(({ shown }) => Boolean(shown?.outcome));
  const curtain = usePlayback(({ shown }) => shown?.curtain ?? null);
  usePictures(publicMatch, 0.5, over);
  useEffect(() => {
    if (curtain !== null) invalidate();
  }, [curtain, invalidate]);
  return null;
}

function restingCampaign(): string | undefined {
  const { shown, travelling } = useCampaign.getState();
  return travelling ? undefined : shown?.id;
}

/** Takes the picture of a campaign's map, which lies to the left of its page. */
export function MapPhotographer() {
  usePictures(restingCampaign, MIDDLE / 2, false);
  return null;
}
