import type { Ability, Perk } from '#shared/games/realm/abilities.ts';
import type { AbilityRef } from '#shared/games/realm/actions.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { type Attribute, type CardId, type DamageKind, STATS, type Terrain } from '#shared/games/realm/constants.ts';
import type { Hero } from './state.ts';

export type PerkName =
  | Exclude<Perk['perk'], 'test' | 'stride' | 'might' | 'armour' | 'pierce'>
  | `test:${Attribute}`
  | `stride:${Terrain}`
  | `${'might' | 'armour' | 'pierce'}:${DamageKind}`;

/** An ability with its place on its card. `key` marks it as used. */
export interface Printed<Kind extends Ability = Ability> extends AbilityRef {
  key: string;
  does: Kind;
}

/** What a card gives whoever holds it. */
export interface Traits {
  perks: Map<PerkName, number>;
  /** All but the perks. */
  abilities: Printed[];
}

function perkName(perk: Perk): PerkName {
  if (perk.perk === 'test') return `test:${perk.attribute}`;
  if (perk.perk === 'stride') return `stride:${perk.terrain}`;
  return 'kind' in perk ? `${perk.perk}:${perk.kind}` : perk.perk;
}

export function traitsOf(card: Card): Traits {
  const traits: Traits = { perks: new Map(card.type === 'hero' ? STATS.map((stat) => [stat, card[stat]]) : []), abilities: [] };
  for (const [ability, does] of ('abilities' in card ? card.abilities : []).entries()) {
    if (does.when === 'always')
      traits.perks.set(perkName(does), (traits.perks.get(perkName(does)) ?? 0) + ('n' in does ? does.n : 1));
    else traits.abilities.push({ card: card.id, ability, key: `${card.id}:${ability}`, does });
  }
  return traits;
}

/** What a hero's own card, skills and assets give together. It is shared, and must not be changed. */
export interface Loadout extends Traits {
  cards: CardId[];
  /** The loadouts of one more card that have been asked for. */
  larger: Map<CardId, Loadout>;
}

/** Bots try on a great many loadouts, so all are forgotten now and then. */
const REMEMBERED = 3000;

const bare = (): Loadout => ({ perks: new Map(), abilities: [], cards: [], larger: new Map() });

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
  let latest = smallest;
  let count = 0;

  function adding(loadout: Loadout, card: CardId): Loadout {
    const known = loadout.larger.get(card);
    if (known) return known;
    const { perks, abilities } = traits(card);
    const larger: Loadout = {
      perks: perks.size > 0 ? new Map(loadout.perks) : loadout.perks,
      abilities: loadout.abilities.concat(abilities),
      cards: [...loadout.cards, card],
      larger: new Map(),
    };
    for (const [name, n] of perks) larger.perks.set(name, (larger.perks.get(name) ?? 0) + n);
    loadout.larger.set(card, larger);
    count++;
    return larger;
  }

  return (hero) => {
    if (wears(hero, latest)) return latest;
    if (count > REMEMBERED) {
      smallest = bare();
      count = 0;
    }
    latest = adding(smallest, hero.id);
    for (const card of hero.skills) latest = adding(latest, card);
    for (const card of hero.assets) latest = adding(latest, card);
    return latest;
  };
}
