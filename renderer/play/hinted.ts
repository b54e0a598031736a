import { type ReactNode, useEffect } from 'react';
import type { Vector3 } from 'three';
import type { Decision, GameTypes } from '#shared/game.ts';
import type { Rank } from './board/Trail.tsx';
import type { Shown } from './playback.ts';

/** The prompt at which a move would be made, with all that the viewer sees there. */
export interface Asked<T extends GameTypes> extends Pick<Shown<T>, 'content' | 'players' | 'view'> {
  decision: Decision<T>;
  advice: T['advice'];
}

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

/** The selector of the buttons that make one kind of choice, for a hint to outline. */
export const choiceButton = (kind: string): string => `[data-choice="${kind}"]`;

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
