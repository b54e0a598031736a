// Dungeon's words in the card language.
import { z } from 'zod';
import { type Ability as AnyAbility, type Effect as AnyEffect, effectSchemas } from '#shared/cards/effects.ts';
import { filterOf, isReference, type Reference, type Selector, termSchemas } from '#shared/cards/terms.ts';
import { idSchema } from '#shared/id.ts';
import { CONDITIONS, STATS } from './constants.ts';

export const MOST_AMOUNT = 30;
export const amount = z.int().min(1).max(MOST_AMOUNT);
export const MOST_DAMAGE = 9;
export const damage = z.int().min(0).max(MOST_DAMAGE);
export const bonus = z.int().min(0).max(20);

/** An attack on a hero. */
export const blowSchema = z.strictObject({ bonus, damage, miss: damage.optional(), condition: z.enum(CONDITIONS).optional() });
export type Blow = z.infer<typeof blowSchema>;

/** D32. The kinds of card that each group holds. A villain counts as a monster; a fixture does not. */
export const GROUPS = {
  heroes: ['hero'],
  monsters: ['monster', 'villain'],
  villains: ['villain'],
  fixtures: ['fixture'],
  foes: ['monster', 'villain', 'fixture'],
} satisfies Record<string, string[]>;
export type Group = keyof typeof GROUPS;

// biome-ignore format: a list of words reads best filled
export const TRAITS = [
  'standing', 'wounded', 'afflicted', 'alone', 'accompanied', 'still', 'carrying', 'inChamber', 'on:', 'ground:',
  'marked', 'adjacent', 'engaged', 'bloodied', 'moved', 'ran',
] as const;
export const MEASURES = ['turn', 'tiles', 'sites', 'kills', 'broughtOut', 'surges', 'experience', 'wounds', 'heroes'] as const;
export type Measure = (typeof MEASURES)[number];

const HERO_MOMENTS = [
  'turn',
  'phaseEnd',
  'turnEnd',
  'explored',
  'opened',
  'found',
  'pickedUp',
  'hit',
  'slew',
  'missed',
  'struck',
  'dodged',
  'snared',
  'down',
  'operated',
] as const;
const FOE_MOMENTS = ['acts', 'slain'] as const;
export const MOMENTS = [...HERO_MOMENTS, ...FOE_MOMENTS] as const;
export type Moment = (typeof MOMENTS)[number];

const HERO_AMOUNTS = ['shift', 'flung', 'aim'] as const;
const HERO_PLAIN = ['cure', 'again', 'recharge', 'tire', 'treasure', 'loseItem', 'encounter', 'ambush', 'rouse'] as const;
const FOE_VERBS = ['push', 'pull', 'stun', 'mark', 'act', 'banish'] as const;
const PARTY_PLAIN = ['surge', 'experience', 'loseExperience', 'monster', 'scout', 'rise', 'ebb'] as const;
export const SEAT_VERBS = [...PARTY_PLAIN, 'place', 'tell'] as const;

export const terms = termSchemas({ groups: Object.keys(GROUPS), traits: TRAITS, measures: MEASURES });

const pieceVerbs = [
  z.strictObject({ do: z.enum(['damage', 'heal', ...HERO_AMOUNTS]), n: terms.amount(30) }),
  z.strictObject({ do: z.enum(['snare', ...HERO_PLAIN, ...FOE_VERBS]) }),
  z.strictObject({ do: z.literal('afflict'), condition: z.enum(CONDITIONS) }),
  z.strictObject({ do: z.literal('strike'), blow: blowSchema }),
  /** D49. The target's tile and, with `near`, those within 1 tile of it. */
  z.strictObject({ do: z.enum(['flood', 'drain']), near: z.boolean().optional() }),
] as const;
const seatVerbs = [
  z.strictObject({ do: z.enum(PARTY_PLAIN) }),
  /** A monster, a villain or an object. `site` is the one found last. */
  z.strictObject({ do: z.literal('place'), card: idSchema, at: z.enum(['stairs', 'here', 'site']) }),
  z.strictObject({ do: z.literal('tell'), scene: idSchema }),
] as const;

export const language = effectSchemas(
  terms,
  {
    stats: STATS,
    change: [-5, 30],
    moments: MOMENTS,
    durations: ['turn', 'turnEnd', 'adventure'],
    replaceable: ['damage', 'afflict'],
    costs: ['hp', 'surge', 'experience', 'power', 'item'],
    tests: [],
  },
  [...pieceVerbs, ...seatVerbs],
);
export const abilitiesSchema = z.array(language.ability).max(16).optional();

export type PieceVerb = z.infer<(typeof pieceVerbs)[number]>;
export type SeatVerb = z.infer<(typeof seatVerbs)[number]>;
export type Verb = PieceVerb | SeatVerb;
export type Effect = AnyEffect<Verb>;
export type Ability = AnyAbility<Verb>;

/** Every piece is a hero or a foe, and a card's data tells which each of its references is. */
export type Team = 'heroes' | 'foes';
export type Teams = Record<Reference, Team>;

export const teamsFor = (self: Team, target = self): Teams => ({ self, target, other: target === 'heroes' ? 'foes' : 'heroes' });

export function teamOf(selector: Selector, teams: Teams): Team {
  const { who } = filterOf(selector);
  return isReference(who) ? teams[who] : who === 'heroes' ? who : 'foes';
}

const ONE_TEAM: Record<Team, readonly string[]> = {
  heroes: [...HERO_AMOUNTS, ...HERO_PLAIN, 'afflict', 'strike', ...HERO_MOMENTS],
  foes: [...FOE_VERBS, ...FOE_MOMENTS],
};

/** Of a verb or a moment that is only for heroes, or only for foes. */
export const teamWith = (word: string): Team | undefined =>
  ONE_TEAM.heroes.includes(word) ? 'heroes' : ONE_TEAM.foes.includes(word) ? 'foes' : undefined;

/** `holder` is absent for a card that belongs to no piece. */
export function teamsIn({ when, who }: Ability, holder?: Team): Teams {
  const target = who ? teamOf(who, teamsFor('heroes')) : (holder ?? teamWith(when) ?? 'heroes');
  return teamsFor(holder ?? target, target);
}
