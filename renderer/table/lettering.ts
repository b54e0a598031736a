import { useEffect } from 'react';
import { create } from 'zustand';
import { useLanguage } from '#renderer/language.ts';
import { LANGUAGE_NAMES, type Language } from '#shared/language.ts';
import type { Pen, Picture } from './atlas.ts';

export const DISPLAY = '"Alegreya SC", "Noto Serif JP", serif';
export const BODY = '"Alegreya Sans", "Noto Sans JP", sans-serif';

const FONTS = [`700 1px ${DISPLAY}`, `italic 1px ${BODY}`, `700 1px ${BODY}`];
const useLettered = create<Partial<Record<Language, true>>>(() => ({}));

/** A canvas does not wait for fonts, so nothing should be lettered until this is true. */
export function useFontsReady(): boolean {
  const language = useLanguage();
  useEffect(() => {
    // Only the fonts that hold these letters are fetched.
    const loading = FONTS.map((font) => document.fonts.load(font, `A${LANGUAGE_NAMES[language]}`));
    void Promise.allSettled(loading).then(() => useLettered.setState({ [language]: true }));
  }, [language]);
  return useLettered((lettered) => lettered[language] ?? false);
}

function widthOf(pen: Pen, text: string, font: string): number {
  Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  return pen.measureText(text).width;
}

/** A name on a ribbon with notched ends. */
export function ribbon(text: string, size: number, { ink, ground, edge }: Record<'ink' | 'ground' | 'edge', string>): Picture {
  const font = `700 ${size}px ${DISPLAY}`;
  return {
    measure: (pen) => [widthOf(pen, text, font) + size * 1.3 + 2, size * 1.2 + 2],
    paint(pen) {
      const [x, y, notch] = [widthOf(pen, text, font) / 2 + size * 0.65, size * 0.6, size * 0.28];
      const outline = new Path2D(`M${-x} ${-y}H${x}l${-notch} ${y}l${notch} ${y}H${-x}l${notch} ${-y}z`);
      Object.assign(pen, { fillStyle: ground, strokeStyle: edge, lineWidth: 1 });
      pen.fill(outline);
      pen.stroke(outline);
      pen.fillStyle = ink;
      pen.fillText(text, 0, size * 0.02);
    },
  };
}

/** Light letters with a dark halo, written straight on the land. */
export function inscription(text: string, size: number, manner: 'bold' | 'faint'): Picture {
  const bold = manner === 'bold';
  // Japanese has no italic, and a canvas would slant it regardless.
  const slant = useLanguage.getState() === 'ja' ? '' : 'italic';
  const font = bold ? `700 ${size}px ${DISPLAY}` : `${slant} ${size}px ${BODY}`;
  return {
    measure: (pen) => [widthOf(pen, text, font) + 6, size * 1.2 + 4],
    paint(pen) {
      widthOf(pen, text, font);
      Object.assign(pen, {
        strokeStyle: `rgb(30 22 14 / ${bold ? 90 : 55}%)`,
        lineWidth: bold ? 3.6 : 2.8,
        fillStyle: bold ? '#fff3d6' : '#f6f0dc',
      });
      pen.strokeText(text, 0, 0);
      pen.fillText(text, 0, 0);
    },
  };
}
