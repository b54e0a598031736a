import type { Card, CardOf } from '#shared/games/dungeon/cards.ts';
import { type CardId, PERKS, type Perk } from '#shared/games/dungeon/constants.ts';
import type { Ability, Attack, Effect, Perks, Reaction } from '#shared/games/dungeon/effects.ts';

type AllPerks = Record<Perk, number>;
const NO_PERKS = Object.fromEntries(PERKS.map((name) => [name, 0])) as AllPerks;

/** What the rules ask of any card, in one shape, so that asking is quick. */
export interface Traits {
  card: Card;
  type: Card['type'];
  ability: Ability | undefined;
  perks: Perks | undefined;
  gives: AllPerks;
  large: boolean;
}

export function traitsOf(card: Card): Traits {
  const printed = 'ability' in card ? card.ability : undefined;
  const ability = printed?.use === 'attack' ? whole(printed) : printed;
  const passive = ability?.use === 'passive' ? ability.perks : undefined;
  const perks = card.type === 'hero' ? card.trait : 'perks' in card ? card.perks : passive;
  const gives = perks ? { ...NO_PERKS, ...perks } : NO_PERKS;
  return { card, type: card.type, ability, perks, gives, large: card.type === 'villain' && card.large === true };
}

function whole({ use, reach, area = false, bonus, damage, miss = 0, hit = [], after = [] }: Attack): Attack {
  return { use, reach, area, bonus, damage, miss, hit, after };
}

/** What follows from a hero's own card and those that it holds, turned over or not. */
export interface Kit {
  printed: CardOf<'hero'>;
  cards: readonly CardId[];
  perks: AllPerks;
  /** The cards for its hero phase: each is an attack, or has effects. */
  deeds: { card: CardId; attack: Attack | undefined; effects: readonly Effect[] }[];
  answers: { card: CardId; to: Reaction; near: boolean }[];
}

export function kitOf(hero: Traits, cards: readonly CardId[], traits: (card: CardId) => Traits): Kit {
  const kit: Kit = {
    printed: hero.card as CardOf<'hero'>,
    cards: cards.slice(),
    perks: { ...hero.gives },
    deeds: [],
    answers: [],
  };
  for (const card of cards) {
    const { ability, gives } = traits(card);
    if (!ability) continue;
    if (ability.use === 'attack') kit.deeds.push({ card, attack: ability, effects: [] });
    else if (ability.use === 'action') kit.deeds.push({ card, attack: undefined, effects: ability.effects });
    else if (ability.use !== 'passive') kit.answers.push({ card, to: ability.use, near: ability.near === true });
    else {
      for (const name of Object.keys(ability.perks) as Perk[]) {
        // D18. Of a hero's items, only the best attack bonus and the best defence bonus count.
        if (name === 'attack' || name === 'defence') kit.perks[name] = Math.max(kit.perks[name], hero.gives[name] + gives[name]);
        else kit.perks[name] += gives[name];
      }
    }
  }
  return kit;
}
