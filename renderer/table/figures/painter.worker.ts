import { paintPortrait, type Sitter } from './paint.ts';

export interface Commission {
  key: string;
  sitter: Sitter;
  pixels: number;
}

async function fulfil({ key, sitter, pixels }: Commission): Promise<void> {
  const canvas = new OffscreenCanvas(pixels, pixels);
  // A canvas that expects to be read stays off the GPU, which the table may be keeping busy.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(paintPortrait(sitter, pixels), pixels), 0, 0);
  postMessage({ key, picture: await canvas.convertToBlob() });
}

let easel = Promise.resolve();

// One at a time: a finished picture would otherwise wait behind every commission that has already come.
addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  easel = easel.then(() => fulfil(data)).catch(reportError);
});
