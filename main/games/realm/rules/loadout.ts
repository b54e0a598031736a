import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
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

export function traitsOf(card: Card, language: Abilities<RealmCards>): Traits {
  const printed: Ability[] = 'abilities' in card ? card.abilities : [];
  const compiled = language.compile(
    card.id,
    printed.map((ability) => (isCommon(ability) ? ability : undefined)),
  );
  const perks = new Map(compiled.constants);
  if (card.type === 'hero') for (const stat of STATS) perks.set(stat, card[stat] + (perks.get(stat) ?? 0));
  return {
    perks,
    abilities: printed.flatMap((does, ability) =>
      does.when === 'always' ? [] : { card: card.id, ability, key: `${card.id}:${ability}`, does },
    ),
    varying: compiled.variables.length > 0 ? [compiled] : [],
    watching: compiled.auras.length + compiled.answers.length > 0 ? [compiled] : [],
  };
}

/** What a hero's own card, skills and assets give together. It is shared, and must not be changed. */
export interface Loadout extends Traits {
  cards: CardId[];
  /** The loadouts of one more card that have been asked for. */
  larger: Map<CardId, Loadout>;
}

/** Bots try on a great many loadouts, so all are forgotten now and then. */
const REMEMBERED = 3000;

const bare = (): Loadout => ({ perks: new Map(), abilities: [], varying: [], watching: [], cards: [], larger: new Map() });

function wears({ id, skills, assets }: Hero, { cards }: Loadout): boolean {
  if (cards.length !== 1 + skills.length + assets.length || cards[0] !== id) return false;
  let index = 1;
  for (const card of skills) if (cards[index++] !== card) return false;
  for (const card of assets) if (cards[index++] !== card) return false;
  return true;
}

/** Adds each loadout up once, since nearly every rule asks after a perk or an ability. */
export function loadoutCache(traits: (card: CardId) => Traits): (hero: Hero) => Loadout {
  let smallest = bare();
  /** By seat. */
  const latest: Loadout[] = [];
  let count = 0;

  function adding(loadout: Loadout, card: CardId): Loadout {
    const known = loadout.larger.get(card);
    if (known) return known;
    const { perks, abilities, varying, watching } = traits(card);
    const larger: Loadout = {
      perks: perks.size > 0 ? new Map(loadout.perks) : loadout.perks,
      abilities: loadout.abilities.concat(abilities),
      varying: loadout.varying.concat(varying),
      watching: loadout.watching.concat(watching),
      cards: [...loadout.cards, card],
      larger: new Map(),
    };
    for (const [name, n] of perks) larger.perks.set(name, (larger.perks.get(name) ?? 0) + n);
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
    let loadout = adding(smallest, hero.id);
    for (const card of hero.skills) loadout = adding(loadout, card);
    for (const card of hero.assets) loadout = adding(loadout, card);
    latest[hero.seat] = loadout;
    return loadout;
  };
}
