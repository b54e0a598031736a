import { headings, ownWording, present, sentences, withSign } from '#renderer/play/cards/prose.ts';
import type { Condition, Variable } from '#shared/cards/terms.ts';
import {
  type Asset,
  type Card,
  type Enemy,
  type EventCard,
  type EventOption,
  mayWalkAway,
  type Quest,
  type Test,
  type Trial,
  type Villain,
} from '#shared/games/realm/cards.ts';
import { BOONS } from '#shared/games/realm/constants.ts';
import { abilityText, actionsHeading, actionText, costHeading, discardSentence } from './abilities.ts';
import { callingText } from './callings.ts';
import { headed, say } from './compose.ts';
import { huntText, marchText } from './courses.ts';
import { cardLanguage, effectsText, kindIn, VOICES } from './effects.ts';
import { familyText } from './family.ts';
import { cardName, placeName, wordsOf } from './names.ts';
import { sayOfMarker } from './own-words.ts';
import { spoilsText } from './spoils.ts';
import { twistText } from './twist.ts';

export { abilityText, effectsText };

const testHeading = ({ attribute, modifier }: Test) =>
  say(modifier ? 'heading.modifiedTest' : 'heading.test', { attribute, modifier: withSign(modifier) });

/** As much of an option as tells it from the other. */
export const choiceText = ({ if: condition, cost, test, reward, discard }: EventOption): string =>
  headed(
    [cardLanguage.heading('if', condition), costHeading(cost), test && testHeading(test)],
    sentences(effectsText(reward), discardSentence(discard)),
  );

export function optionText(option: EventOption): string {
  const { failure } = option;
  return sentences(choiceText(option), failure.length > 0 && headed([say('heading.ifYouFail')], effectsText(failure)));
}

export function tierText(trial: Trial, index: number): string {
  const tier = trial.tiers[index];
  if (!tier) throw new RangeError(`The trial has no tier ${index}`);
  const next = trial.by === 'test' ? trial.tiers[index + 1] : undefined;
  const heading =
    'dice' in tier ? tier.dice.map((die) => `[${die}]`).join('') : cardLanguage.tier(tier.successes, next?.successes);
  return headed([heading], sentences(effectsText(tier.effects), discardSentence(tier.discard)));
}

const eventText = (event: EventCard) => [
  event.options.length > 1 && say('card.chooseOne'),
  ...event.options.map(optionText),
  mayWalkAway(event) && say('card.walkAway'),
];

const questText = ({ place, actions, trial, lore, allies }: Quest) => [
  headings(placeName(place), actionsHeading(actions), trial.by === 'test' ? testHeading(trial) : say('heading.explore')),
  ...trial.tiers.map((_, index) => tierText(trial, index)),
  lore > 0 && say('card.questLore', { count: lore }),
  allies > 0 && say('card.questAllies', { count: allies }),
];

function tradeText({ gold, at, actions, effects }: NonNullable<Asset['trade']>): string {
  return headed(
    [actionsHeading(actions), typeof at === 'string' ? cardLanguage.heading('if', at) : placeName(at.place)],
    sentences(say('card.trade', { count: gold }), effects.length > 0 && effectsText(effects)),
  );
}

function healthChangeText(change: Variable, { leastHealth: least, softLeast }: Villain): string {
  const { times = 1, most } = change;
  const kind = 'count' in change && kindIn(change.count);
  const boon = 'measure' in change && BOONS.find((each) => each === change.measure);
  if (kind && !most && times > 0) return sayOfMarker(kind, 'addsHealth', { count: times });
  if (softLeast && times < 0)
    return boon && !most
      ? say('card.softWeakness', { boon, n: -times, half: -times / 2, least })
      : say('card.healthFallsSoftly', { amount: VOICES.piece.amount(change), least });
  if (boon && !most && times < 0) return say(`card.weakness.${boon}`, { count: -times, least });
  return say(times < 0 ? 'card.healthFalls' : 'card.healthRises', { amount: VOICES.piece.amount(change), least });
}

function paragraphsOf(card: Card): (string | false | undefined)[] {
  const voice = card.type === 'enemy' || card.type === 'villain' ? 'enemy' : 'hero';
  const abilities = 'abilities' in card ? card.abilities.map((ability) => abilityText(ability, voice)) : [];
  switch (card.type) {
    case 'enemy':
      return [
        ...abilities,
        card.reward.length > 0 && headed([say('heading.reward')], spoilsText(card)),
        card.defeat.length > 0 && headed([say('heading.ifDefeated')], effectsText(card.defeat)),
      ];
    case 'villain':
      return [
        sentences(...card.healthChanges.map((change) => healthChangeText(change, card))),
        ...abilities,
        card.hunt && huntText(card.hunt),
        card.march && marchText(card.march),
        card.until && headed([VOICES.piece.heading('if', card.until)], say('card.nextPhase')),
        card.reward.length > 0 && headed([say('heading.reward')], effectsText(card.reward)),
      ];
    case 'twist':
      return twistText(card.twist);
    case 'family':
      return familyText(card.family);
    case 'event':
      return eventText(card);
    case 'quest':
      return questText(card);
    case 'kept':
      return [say(card.abilities[0].discard ? 'card.keep' : 'card.keepForTrophy'), actionText(card.abilities[0], false)];
    case 'skill':
    case 'action':
      return abilities;
    case 'asset':
      return [...abilities, card.trade && tradeText(card.trade)];
    case 'hero': {
      const setup = sentences(say(`startsAt.${card.startsAt}`), card.setup.length > 0 && effectsText(card.setup));
      return [...abilities, ...callingText(card), headed([say('heading.setup')], setup)];
    }
  }
}

function facesText(faces: Condition): string {
  const isWorded = typeof faces === 'string' && cardLanguage.knows(`faces.${faces}`);
  return isWorded ? say(`faces.${faces}`) : headed([cardLanguage.heading('if', faces)], say('faces.you'));
}

/** What happens as a card comes into play, and who faces it. */
export function preambleOf(card: Card): string[] {
  const omens =
    'omens' in card &&
    card.omens.length > 0 &&
    headed([say(card.type === 'villain' ? 'heading.whenRisen' : 'heading.whenDrawn')], effectsText(card.omens, 'piece'));
  return present([omens, 'faces' in card && facesText(card.faces)]);
}

/** The paragraphs of a card: all that its frame does not show. An asset that only brings a token has none. */
export function rulesText(card: Card): string[] {
  const own = ownWording(`${wordsOf(card.id)}.text`);
  if (own) return own.map(({ text }) => text);
  return present([...preambleOf(card), ...paragraphsOf(card)]);
}

/** R70: the enemy that is fought at a marker. */
export const guardText = (enemy: Enemy): string[] => [
  say('course.guard', { card: cardName(enemy.id), health: enemy.health }),
  ...rulesText(enemy),
];
