import { stringsIn } from '#shared/cards/validate.ts';
import { idsOf } from '#shared/id.ts';
import { placed, type Refuse, validateIds, validateName } from '#shared/validate.ts';
import type { RealmContent } from './content.ts';

/** The field of a hero's card that each of these words needs. */
const NEEDS = new Map<string, 'shape' | 'pack' | 'flasks'>([
  ['changeShape', 'shape'],
  ['tame', 'pack'],
  ['tameable', 'pack'],
  ['loseFollower', 'pack'],
  ['flasks', 'flasks'],
]);

export function validateHeroes(content: RealmContent, refuse: Refuse): void {
  for (const [hero, path] of placed(content.heroes, 'heroes')) {
    const { shape, pack, abilities, setup } = hero;
    validateName(shape?.figure, Object.keys(content.figures), 'figure', [...path, 'shape', 'figure'], refuse);
    for (const [index, { health }] of pack?.ranks.entries() ?? [])
      if (health <= (pack?.ranks[index - 1]?.health ?? 0)) refuse([...path, 'pack', 'ranks', index, 'health'], 'ranksRise');
    for (const [word, at] of stringsIn({ abilities, setup }, path)) {
      const field = NEEDS.get(word);
      if (field && !hero[field]) refuse(at, 'heroLacks', { word, field });
    }
  }
}

/** Refuses a card that belongs to a build that is not listed, or counts one. */
export function validateBuilds(content: RealmContent, refuse: Refuse): void {
  validateIds(placed(content.builds, 'builds'), refuse);
  const known = idsOf(content.builds);
  const { heroes, skills, assets, prizes, adventures, sequels } = content;
  for (const [text, at] of stringsIn({ heroes, skills, assets, prizes, adventures, sequels })) {
    if (at.at(-1) === 'build') validateName(text, known, 'build', at, refuse);
    else if (text.startsWith('build:')) validateName(text.slice('build:'.length), known, 'build', at, refuse);
  }
}
