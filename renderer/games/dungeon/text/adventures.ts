// An adventure's goal and terms, put into words from its data.
import { i18next } from '#renderer/i18n.ts';
import { inline, ownWording, sentences } from '#renderer/play/cards/prose.ts';
import type { Trigger } from '#shared/cards/effects.ts';
import { type Condition, type Filter, filterOf } from '#shared/cards/terms.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import { same } from '#shared/game.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { isCommonEnding } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import {
  cardsAt,
  clockOf,
  hasCaptive,
  partsOf,
  pursuerIn,
  sourcesOf,
  thresholdOf,
  tileIn,
  turnOf,
} from '#shared/games/dungeon/goal.ts';
import type { Ability, Verb } from '#shared/games/dungeon/language.ts';
import { type Region, regionOf } from '#shared/games/dungeon/regions.ts';
import { libraryOf } from '../state.ts';
import { abilitiesText, idiom, plain, shapeOf, text } from './language.ts';
import { cardName, placeName, say } from './names.ts';

/** A condition as the key of a message, with the values for that message. */
interface Phrase {
  key: string;
  values: Record<string, unknown>;
}

function piecesPhrase(is: string, filter: Filter, { sites }: Adventure): Phrase {
  const { named = [], with: traits } = filter;
  const tile = tileIn(traits) ?? sites.findLast(({ villain = '' }) => named.includes(villain))?.tile;
  // Where the villain comes from no site, there is no place to find.
  const key = `${is}-${shapeOf(filter)}${named.length > 0 && !tile ? '-elsewhere' : ''}`;
  return { key, values: { ...(tile && { place: placeName(tile) }), ...(named.length > 0 && { villains: named.map(cardName) }) } };
}

/** The one trigger of a counter, if all that it does is count the turns that end in a certain way. */
function turnCounter(adventure: Adventure, counter: string): Trigger<Verb> | undefined {
  const [source, another] = sourcesOf(adventure, counter);
  const [effect, more] = source?.effects ?? [];
  const counts = source?.when === 'turnEnd' && !source.who && !source.cost && effect?.do === 'add' && effect.n === 1;
  return counts && !another && !more ? source : undefined;
}

function phraseOf(condition: Condition | undefined, adventure: Adventure): Phrase | undefined {
  if (typeof condition === 'object' && (condition.is === 'any' || condition.is === 'none'))
    return piecesPhrase(condition.is, filterOf(condition.of), adventure);
  const { of, n: count } = thresholdOf(condition) ?? {};
  if (!of || of.times || of.most) return undefined;
  if ('measure' in of) return { key: of.measure, values: { count } };
  const counted = 'counter' in of ? turnCounter(adventure, of.counter)?.if : undefined;
  const each = thresholdOf(counted) ? undefined : phraseOf(counted, adventure);
  return each && { key: `turns-${each.key}`, values: { ...each.values, count } };
}

/** The goal's sentences, where there are messages for all its parts. */
function goalIdiom(adventure: Adventure, content: DungeonContent): string | undefined {
  const { card } = libraryOf(content);
  const parts = partsOf(adventure.win);
  const phrases = parts.flatMap((part) => phraseOf(part, adventure) ?? []);
  if (phrases.length < parts.length) return undefined;
  const tell = (key: string, values: Phrase['values']) => {
    const carried = key === 'broughtOut';
    const objects = cardsAt(adventure.sites).filter((id) => card(id).type === (carried ? 'burden' : 'fixture'));
    if (carried ? objects.length !== values.count : key === 'none-fixtures' && objects.length === 0) return undefined;
    const [exit, context] = [placeName(adventure.exit ?? ''), hasCaptive(adventure, card) ? 'captive' : undefined];
    return idiom(`goals.${key}`, { ...values, exit, context, objects: objects.map(cardName) });
  };
  const together = tell(phrases.map(({ key }) => key).join('+'), Object.assign({}, ...phrases.map(({ values }) => values)));
  const apart = phrases.map(({ key, values }) => tell(key, values));
  return together ?? (apart.every(Boolean) ? sentences(...apart) : undefined);
}

export function goalText(adventure: Adventure, content: DungeonContent): string {
  const own = ownWording(`dungeon-story:adventures.${adventure.id}.goal`);
  return own ? inline(own) : (goalIdiom(adventure, content) ?? text('goals.general', { clause: plain.clause(adventure.win) }));
}

/** D42. */
export function sideGoalText({ id, sideGoal }: Adventure): string | undefined {
  if (!sideGoal) return undefined;
  const own = ownWording(`dungeon-story:adventures.${id}.sideGoal`);
  return own ? text('terms.ownSideGoal', { goal: inline(own) }) : text('terms.sideGoal', { clause: plain.clause(sideGoal) });
}

/** An event that tells a scene is a surprise, and is not given away. */
function eventText(event: Trigger<Verb>): string | undefined {
  const pursuer = pursuerIn(event);
  if (pursuer) return text('terms.pursuer', { villain: cardName(pursuer.card), count: pursuer.after });
  const surprises = effectsIn(event.effects).some(({ effect }) => effect.do === 'tell');
  return surprises ? undefined : text('terms.once', { event: sentences(...abilitiesText([event])) });
}

/** Its region's abilities and then its own, each in their author's words where there are any. */
function standingText(adventure: Adventure, content: DungeonContent): string[] {
  const { id, win, abilities = [] } = adventure;
  const region = regionOf(content, adventure);
  const counters = goalIdiom(adventure, content) ? partsOf(win).flatMap((part) => thresholdOf(part)?.of ?? []) : [];
  const toldByGoal: unknown[] = counters.flatMap((of) => ('counter' in of ? sourcesOf(adventure, of.counter) : []));
  const isRegional = (ability: Ability) => region?.abilities?.some((each) => same(each, ability));
  const own = abilities.filter((ability) => !isRegional(ability) && !toldByGoal.includes(ability));
  return [...rulesOf(`regions.${region?.id}`, abilities.filter(isRegional)), ...rulesOf(`adventures.${id}`, own)];
}

function rulesOf(key: string, abilities: Ability[]): string[] {
  const own = abilities.length > 0 && ownWording(`dungeon-story:${key}.rules`);
  return own ? own.map((paragraph) => paragraph.text) : abilitiesText(abilities);
}

export const regionText = ({ id, abilities = [] }: Region): string[] => rulesOf(`regions.${id}`, abilities);

/** All else that an adventure sets down. */
export function termsText(adventure: Adventure, content: DungeonContent): string[] {
  const { lose = [], sites, doors, events = [], items, experience, mostHeroes } = adventure;
  const clock = clockOf(adventure);
  return [
    ...sites.map(({ tile, depth: [first, last] }) => text('terms.site', { place: placeName(tile), first, last })),
    clock !== undefined && text('terms.clock', { count: clock }),
    ...lose.map((loss) => turnOf(loss.if) === undefined && text('terms.lose', { clause: plain.clause(loss.if) })),
    ...standingText(adventure, content),
    ...events.map(eventText),
    sideGoalText(adventure),
    doors && text('terms.doors'),
    items && text('terms.items', { count: items }),
    experience && text('terms.experience', { count: experience }),
    mostHeroes === 1 && text('terms.alone'),
  ].filter((each) => typeof each === 'string');
}

/** `key` has the messages of the endings that every adventure has. Any other is told by the adventure's author. */
export const endingText = (ending: string, key = 'dungeon:log.over'): string =>
  isCommonEnding(ending)
    ? i18next.t(`${key}.${ending}`)
    : i18next.t(`dungeon-story:endings.${ending}`, { defaultValue: say('log.over.lost') });
