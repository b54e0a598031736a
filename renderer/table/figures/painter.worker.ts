import { paintPortrait, type Sitter } from './paint';

export interface Commission {
  key: string;
  sitter: Sitter;
  pixels: number;
}

addEventListener('message', async ({ data: { key, sitter, pixels } }: MessageEvent<Commission>) => {
  const canvas = new OffscreenCanvas(pixels, pixels);
  // A canvas that expects to be read stays off the GPU, which the table may be keeping busy.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(paintPortrait(sitter, pixels), pixels), 0, 0);
  postMessage({ key, picture: await canvas.convertToBlob() });
});
