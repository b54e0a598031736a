import type { ReactNode } from 'react';
import { i18next } from '#renderer/i18n.ts';
import type { Figure } from '#shared/figure.ts';

/** What an entry may lack is left out with `false` or `undefined`. */
export type Maybe<Part> = Part | false | undefined;

/** One thing in the compendium. Its texts may hold `[symbols]`. */
export interface Entry {
  id: string;
  name: string;
  card: ReactNode;
  /** The card's other side. */
  reverse?: Maybe<{ title: string; card: ReactNode }>;
  /** What is written on the card, for the search. */
  words: Maybe<string>[];
  figures?: Maybe<{ figure: Figure; caption?: string; colour?: string }>[];
  /** What the card does not say. A label is a key of `facts` in the compendium's messages. */
  facts?: Maybe<[label: string, value: string | number | string[]]>[];
  /** Paragraphs too long for the card. */
  tale?: Maybe<string>[];
}

/** An entry may stand in several sections. The first is its home. */
export interface Section {
  title: string;
  entries: Entry[];
}

export const given = <Part>(parts: Maybe<Part>[] = []): Part[] => parts.filter((part): part is Part => Boolean(part));

export const term = (key: string, values: Record<string, unknown> = {}): string => i18next.t(`compendium:${key}`, values);

export const section = (key: string, entries: Entry[]): Section => ({ title: term(`sections.${key}`), entries });
