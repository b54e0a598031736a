// The card language in Dungeon's words.
import { signed } from '#renderer/hud/formats.ts';
import { inline, merged, type Paragraph, sentences } from '#renderer/play/cards/prose.ts';
import { cardText } from '#renderer/play/cards/text.ts';
import { type Composed, isPassive, isReplacement, type Option } from '#shared/cards/effects.ts';
import { filterOf, type Selector, splitWord } from '#shared/cards/terms.ts';
import {
  type Ability,
  type Blow,
  type Effect,
  type Team,
  type Teams,
  teamOf,
  teamsFor,
  teamsIn,
  type Verb,
} from '#shared/games/dungeon/language.ts';
import { cardName, placeName } from './names.ts';

export function blowText({ bonus, damage, miss, condition }: Blow): string {
  return sentences(
    text(miss ? 'blowOrMiss' : 'blow', { bonus: signed(bonus), damage, miss }),
    condition && text(`inflicts.${condition}`),
  );
}

/** A selector without its ids, such as `heroes-within1`. A message under such a key words a common card better than the language could. */
export function shapeOf(selector: Selector): string {
  const { who, named, with: traits = [], within, except } = filterOf(selector);
  const words = traits.map((trait) => splitWord(trait)[0].replace(':', ''));
  return [who, named && 'named', ...words, within !== undefined && `within${within}`, except && `except-${except}`]
    .filter(Boolean)
    .join('-');
}

/** The message under a key, if there is one. */
export const idiom = (key: string, values: Record<string, unknown> = {}): string | undefined =>
  plain.knows(key, 1) ? text(key, values) : undefined;

function composedIdiom(effect: Composed<Verb>, teams: Teams, afterHit: boolean): string | undefined {
  if (effect.do === 'boost') {
    const { stat, n, until } = effect;
    const gain = teams.target === 'heroes' && typeof n === 'number' && n > 0 && !effect.while;
    return gain ? idiom(`boost.${stat}-${until}`, { count: n }) : undefined;
  }
  if (effect.do === 'later') return idiom(`later.${effect.when}`, { effects: inline(voiceOf(teams).effects(effect.effects)) });
  if (effect.do !== 'each' && effect.do !== 'choose') return undefined;
  const { of, nearest, count = 1, effects } = effect;
  const inner = { ...teams, target: teamOf(of, teams) };
  const inside = () => inline(voiceOf(inner).effects(effects));
  if (of === 'other' && teams.target === 'foes' && teams.other === 'heroes') return text('foe.slayer', { effects: inside() });
  const [{ within, from = 'self' }, [only, more]] = [filterOf(of), effects];
  const fromFoe = within !== undefined && teams[from] === 'foes';
  if (!nearest && count === 1 && (!fromFoe || from === 'self')) {
    const key = `${fromFoe ? 'fromFoe.' : ''}${effect.do}-${shapeOf(of)}`;
    const n = only && !more && ('n' in only ? only.n : 1);
    const whole = (kind: string) => typeof n === 'number' && idiom(`${kind}.${key}-${only?.do}`, { count: n });
    const told = (afterHit && whole('more')) || whole('whole') || idiom(`whom.${key}`, { effects: inside() });
    if (told) return told;
  }
  // The foe has just been spoken of.
  if (of === 'other' && inner.target === 'foes') return inside();
  return inner.target === teams.target ? undefined : inline(voiceOf(inner).effects([effect]));
}

/** A hero is spoken to, as "you", and a foe is spoken of, as "it". */
function voiceOf(teams: Teams, afterHit = false): ReturnType<typeof cardText<Verb>> {
  const context = teams.target === 'foes' ? 'foe' : undefined;
  const say = (key: string, values: Record<string, unknown>) => text(key, { ...values, context });
  return cardText<Verb>({
    namespace: 'dungeon-text',
    context,
    addressesTarget: true,
    cardName,
    counters: 'dungeon-story:counters',
    argumentName: (word, id) => (word.startsWith('ground') ? text(`grounds.${id}`) : placeName(id)),
    verb(verb, amount) {
      if (verb.do === 'strike') return sentences(text('effect.strike'), blowText(verb.blow));
      if (verb.do === 'flood' || verb.do === 'drain') return say(`effect.${verb.do}${verb.near ? 'Near' : ''}`, {});
      if (verb.do === 'afflict') return text(`suffers.${verb.condition}`);
      return verb.do === 'place' ? text(`place.${verb.at}`, { card: cardName(verb.card) }) : say(`effect.${verb.do}`, amount);
    },
    stat: (stat, { count, less, n }) => say(`stat.${stat}`, { n: typeof count === 'number' ? signed(less ? -count : count) : n }),
    idiom: (effect) => composedIdiom(effect, teams, afterHit),
  });
}

/** For what has no target, or a hero for one. */
export const plain = voiceOf(teamsFor('heroes'));
export const text = plain.say;

export const effectsText = (effects: readonly Effect[] | undefined, target: Team = 'heroes'): string =>
  inline(voiceOf(teamsFor(target)).effects(effects));

/** Damage to the foe that was hit comes on top of the attack's own, and is worded so. */
export const hitText = (effects: readonly Effect[]): string => inline(voiceOf(teamsFor('heroes'), true).effects(effects));

export const optionText = (option: Option<Verb>, onFoe = false): string =>
  voiceOf(teamsFor(onFoe ? 'foes' : 'heroes')).option(option);

function abilityText(ability: Ability, holder: Team | undefined): Paragraph[] {
  const voice = voiceOf(teamsIn(ability, holder));
  const forEveryone = !holder && ability.who === 'heroes';
  const isYours = forEveryone || (holder === 'heroes' && !ability.who);
  let told: string | undefined;
  if (isPassive(ability)) {
    const { who, stat, n } = ability;
    const key = holder === 'foes' && typeof who === 'object' ? 'foe.aura' : 'aura';
    if (who && typeof n === 'number' && !ability.while) told = idiom(`${key}.${shapeOf(who)}.${stat}`, { n: signed(n) });
  } else if (holder === 'foes' && ability.who && !isReplacement(ability) && !ability.cost && !ability.if)
    told = idiom(`foe.toll.${ability.when}-${shapeOf(ability.who)}`, { effects: inline(voice.effects(ability.effects)) });
  else if (isYours && !isReplacement(ability) && !ability.cost && typeof ability.if === 'string')
    told = idiom(`toll.${ability.when}-${splitWord(ability.if)[0].replace(':', '')}`, { effects: effectsText(ability.effects) });
  return told ? [{ text: told }] : voice.ability(forEveryone ? { ...ability, who: undefined } : ability);
}

/** The modifiers run together, and any other ability has a paragraph of its own. */
export function abilitiesText(abilities: Ability[] = [], holder?: Team): string[] {
  const modifiers = merged(abilities.filter(isPassive).flatMap((ability) => abilityText(ability, holder)));
  const others = abilities.filter((ability) => !isPassive(ability)).map((ability) => abilityText(ability, holder));
  return [...modifiers.map((paragraph) => [paragraph]), ...others].map(inline);
}
