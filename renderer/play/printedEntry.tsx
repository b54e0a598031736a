import type { ReactNode } from 'react';
import { Card, type CardProps } from '#renderer/hud/Card.tsx';
import { type Ground, Picture } from '#renderer/hud/Picture.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import type { Entry } from './compendium.ts';

interface Printed extends Pick<CardProps, 'colour' | 'flavour'> {
  kind: string;
  /** Its rules text, a paragraph each. */
  lines: string[];
  /** Drawn in place of the lines, which are still searched. */
  body?: ReactNode;
  /** Without one, `icons` are painted on the `ground`. */
  picture?: ReactNode;
  icons?: readonly string[];
  ground?: Ground;
}

/** Prints a card for the compendium, for what has none at the table: an army, a scenario, a place. */
export function printedEntry(id: string, name: string, printed: Printed): Entry {
  const { colour, flavour, kind, lines, body, picture, icons = [], ground = 'night' } = printed;
  const art = picture ?? <Picture seed={id} colour={colour} ground={ground} icons={icons} />;
  const card = (
    <Card colour={colour} title={name} kind={kind} picture={art} flavour={flavour}>
      {body ?? <RichLines lines={lines} />}
    </Card>
  );
  return { id, name, card, words: [kind, ...lines, flavour] };
}
