import { Glyph } from '#renderer/hud/RichText.tsx';
import { type Family, familyCardId } from '#shared/games/realm/families.ts';
import { wordsOf } from '../text/names.ts';

export const FamilySign = ({ family: { id, art, colour } }: { family: Family }) => (
  <Glyph symbol={{ icon: `gi:${art[0]}`, colour, label: `${wordsOf(familyCardId(id))}.name` }} />
);
