import type { CardId } from '#shared/games/realm/constants.ts';
import { eliteOf, familyAbilities, familyOf } from '#shared/games/realm/families.ts';
import { useContent, useLibrary, useView } from '../state.ts';

/** R54, R55: a fighter's family, whether it is an elite now, and the abilities that it has from them. */
export function useFamily(id: CardId) {
  const content = useContent();
  const card = useLibrary().card(id);
  const act = useView((view) => view.act);
  return {
    family: familyOf(content, card),
    elite: eliteOf(content, card, act),
    abilities: card.type === 'enemy' ? familyAbilities(content, card, act) : [],
  };
}
