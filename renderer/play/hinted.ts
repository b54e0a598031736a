import { type ReactNode, useEffect } from 'react';
import type { Vector3 } from 'three';
import type { Rank } from './board/Trail.tsx';

/** One move of a hint or a lesson, as a game shows it. */
export interface Hinted {
  /** What to do, as a whole sentence. */
  words: ReactNode;
  /** On the board: the figure that acts, the way that it takes, and where it ends or whom it aims at. */
  places?: Vector3[];
  /** The same for each other figure, where a move has several. */
  further?: Vector3[][];
  /** A CSS selector for the cards, tokens or buttons that it is made with. */
  things?: string;
}

/** Outlines what a selector finds, now or once a first click has brought it out. */
export function useOutline(things: string | undefined, rank: Rank): void {
  useEffect(() => {
    if (!things) return;
    const mark = `data-hint-${rank.name}`;
    const outlineAll = () => {
      for (const each of document.querySelectorAll(things)) each.toggleAttribute(mark, true);
    };
    const observer = new MutationObserver(outlineAll);
    observer.observe(document.body, { childList: true, subtree: true });
    outlineAll();
    return () => {
      observer.disconnect();
      for (const each of document.querySelectorAll(`[${mark}]`)) each.removeAttribute(mark);
    };
  }, [things, rank]);
}
