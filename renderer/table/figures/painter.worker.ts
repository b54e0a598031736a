import { type PortraitSubject, paintPortrait } from './paint.ts';

export interface PortraitRequest {
  key: string;
  subject: PortraitSubject;
  pixels: number;
}

async function fulfil({ key, subject, pixels }: PortraitRequest): Promise<void> {
  const canvas = new OffscreenCanvas(pixels, pixels);
  // A canvas that expects to be read stays off the GPU, which the table may be keeping busy.
  canvas
    .getContext('2d', { willReadFrequently: true })
    ?.putImageData(new ImageData(paintPortrait(subject, pixels), pixels), 0, 0);
  postMessage({ key, picture: await canvas.convertToBlob() });
}

let easel = Promise.resolve();

// One at a time: a finished picture would otherwise wait behind every request that has already come.
addEventListener('message', ({ data }: MessageEvent<PortraitRequest>) => {
  easel = easel.then(() => fulfil(data)).catch(reportError);
});
