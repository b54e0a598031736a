import { useEffect } from 'react';
import { create } from 'zustand';
import type { PortraitSubject } from './paint.ts';
import type { PortraitRequest } from './painter.worker.ts';

/** The address of each portrait painted so far. Keyed by value, so that a second game paints nothing again. */
const useGallery = create<Record<string, string>>(() => ({}));
const commissioned = new Set<string>();
let painter: Worker | undefined;

function portraitRequest(key: string): void {
  if (commissioned.has(key)) return;
  commissioned.add(key);
  if (!painter) {
    painter = new Worker(new URL('./painter.worker.ts', import.meta.url), { type: 'module' });
    painter.addEventListener('message', ({ data }: MessageEvent<{ key: string; picture: Blob }>) =>
      useGallery.setState({ [data.key]: URL.createObjectURL(data.picture) }),
    );
  }
  const subject: PortraitSubject = JSON.parse(key);
  const pixels = Math.round((subject.crop === 'full' ? 512 : 288) * Math.min(2, Math.max(1, devicePixelRatio)));
  painter.postMessage({ key, subject, pixels } satisfies PortraitRequest);
}

/** The address of a portrait, once it has been painted. */
export function usePortrait(subject: PortraitSubject): string | undefined {
  const key = JSON.stringify(subject);
  useEffect(() => portraitRequest(key), [key]);
  return useGallery((gallery) => gallery[key]);
}
