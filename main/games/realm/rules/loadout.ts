import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
import { at } from '#main/engine/list.ts';
import { type Ability, isCommon } from '#shared/games/realm/abilities.ts';
import type { AbilityRef } from '#shared/games/realm/actions.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { type CardId, STATS } from '#shared/games/realm/constants.ts';
import type { RealmCards } from './play.ts';
import type { Hero } from './state.ts';

/** An ability with its place on its card. `key` marks it as used. */
export interface Printed<Kind extends Ability = Ability> extends AbilityRef {
  key: string;
  does: Kind;
}

/** What a card gives whoever holds it. */
export interface Traits {
  /** The constant ones. */
  perks: Map<string, number>;
  /** All but the perks. */
  abilities: Printed[];
  /** Its cards with perks that vary, and those with auras, triggers or replacements. */
  varying: CardAbilities[];
  watching: CardAbilities[];
}

/** `printed` may leave out some of the card's abilities. */
export function traitsOf(
  card: Card,
  language: Abilities<RealmCards>,
  printed: (Ability | undefined)[] = 'abilities' in card ? card.abilities : [],
): Traits {
  const compiled = language.compile(
    card.id,
    printed.map((ability) => (ability && isCommon(ability) ? ability : undefined)),
  );
  const perks = new Map(compiled.constants);
  if (card.type === 'hero') for (const stat of STATS) perks.set(stat, card[stat] + (perks.get(stat) ?? 0));
  return {
    perks,
    abilities: printed.flatMap((does, ability) =>
      !does || does.when === 'always' ? [] : { card: card.id, ability, key: `${card.id}:${ability}`, does },
    ),
    varying: compiled.variables.length > 0 ? [compiled] : [],
    watching: compiled.auras.length + compiled.answers.length > 0 ? [compiled] : [],
  };
}

export const NO_TRAITS: Traits = { perks: new Map(), abilities: [], varying: [], watching: [] };

export function joined(first: Traits, { perks, abilities, varying, watching }: Traits): Traits {
  const total = perks.size > 0 ? new Map(first.perks) : first.perks;
  for (const [name, n] of perks) total.set(name, (total.get(name) ?? 0) + n);
  return {
    perks: total,
    abilities: first.abilities.concat(abilities),
    varying: first.varying.concat(varying),
    watching: first.watching.concat(watching),
  };
}

/** What a hero's twists, own card, skills and assets give together. It is shared, and must not be changed. */
export interface Loadout extends Traits {
  cards: CardId[];
  /** The loadouts of one more card that have been asked for. */
  larger: Map<CardId, Loadout>;
}

/** Bots try on a great many loadouts, so all are forgotten now and then. */
const REMEMBERED = 3000;

const loadoutOf = ({ perks, abilities, varying, watching }: Traits, cards: CardId[]): Loadout => ({
  perks,
  abilities,
  varying,
  watching,
  cards,
  larger: new Map(),
});

function wears({ id, skills, assets }: Hero, { cards }: Loadout): boolean {
  if (cards.length !== 1 + skills.length + assets.length || cards[0] !== id) return false;
  let index = 1;
  for (const card of skills) if (cards[index++] !== card) return false;
  for (const card of assets) if (cards[index++] !== card) return false;
  return true;
}

/** Adds each loadout up once, since nearly every rule asks after a perk or an ability. `twisted` is what each seat starts from. */
export function loadoutCache(traits: (card: CardId) => Traits, twisted: Traits[]): (hero: Hero) => Loadout {
  const bare = () => twisted.map((each) => loadoutOf(each, []));
  /** These two are by seat. */
  let smallest = bare();
  const latest: Loadout[] = [];
  let count = 0;

  function adding(loadout: Loadout, card: CardId): Loadout {
    const known = loadout.larger.get(card);
    if (known) return known;
    const larger = loadoutOf(joined(loadout, traits(card)), [...loadout.cards, card]);
    loadout.larger.set(card, larger);
    count++;
    return larger;
  }

  return (hero) => {
    const last = latest[hero.seat];
    if (last && wears(hero, last)) return last;
    if (count > REMEMBERED) {
      smallest = bare();
      count = 0;
    }
    let loadout = adding(at(smallest, hero.seat), hero.id);
    for (const card of hero.skills) loadout = adding(loadout, card);
    for (const card of hero.assets) loadout = adding(loadout, card);
    latest[hero.seat] = loadout;
    return loadout;
  };
}
