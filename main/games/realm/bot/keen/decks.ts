import type { Card, Enemy } from '../../../../../shared/games/realm/cards';
import type { Colour } from '../../../../../shared/games/realm/words';
import { sum } from '../../../../engine/list';
import { stat } from '../../hero';
import { waysToLearn } from '../../skills';
import type { Hero } from '../../state';
import { testSize } from '../../tests';
import { cannotPay } from '../../triggers';
import { questWorth } from '../goals';
import type { Mind } from '../mind';
import { edge, enemyStrength, heroStrength, winChance } from '../strength';
import { cardWorth, costWorth, effectsWorth, outfitWorth } from '../worth';
import { HABITS } from './habits';

/** Of a card that is kept for its action. */
const KEPT = 2.5;

function fightWorth(mind: Mind, hero: Hero, enemy: Enemy): number {
  const { prices } = mind;
  const health = Math.max(1, stat(mind, hero, 'health') - hero.damage);
  const advantage = edge(heroStrength(mind, hero), health, enemyStrength(mind, enemy), enemy.health);
  const chance = winChance(advantage);
  const won = prices.trophy + effectsWorth(mind, hero, enemy.reward);
  const lost = effectsWorth(mind, hero, enemy.defeat) - prices.action;
  return chance * won + (1 - chance) * lost - prices.damage * health * Math.min(1, Math.exp(-advantage));
}

function drawWorth(mind: Mind, hero: Hero, card: Card): number {
  if (card.type === 'enemy') return fightWorth(mind, hero, card);
  if (card.type === 'quest') {
    const { worth, attempts } = questWorth(mind, hero, card.id);
    return Math.max(0.2, worth - mind.prices.action * (attempts + HABITS.wayToQuest));
  }
  if (card.type !== 'event') return KEPT;
  const worths = card.options.map(({ test, cost, reward, failure, discard }) => {
    if (cannotPay(mind, hero, cost)) return 0;
    const chance = test ? 1 - (1 - mind.world.successRate) ** (testSize(mind, hero, test) + Math.min(1, hero.hand.length)) : 1;
    const won = effectsWorth(mind, hero, reward) + (discard ? 0 : mind.prices.trophy);
    return chance * won + (1 - chance) * effectsWorth(mind, hero, failure) - costWorth(mind, hero, cost);
  });
  return Math.max(...worths);
}

/** What this hero can expect of the cards that are left in an adventure deck. */
export function deckWorth(mind: Mind, hero: Hero, colour: Colour): number {
  const { cards, discards } = mind.state.decks[colour];
  const pile = cards.length > 0 ? cards : discards;
  return (HABITS.decks[colour] * sum(pile, (card) => drawWorth(mind, hero, mind.world.card(card)))) / Math.max(1, pile.length);
}

/** Training fills the hand, and may turn up a skill that the hero's trophies pay for. */
export function trainingWorth(mind: Mind, hero: Hero): number {
  const { world, prices } = mind;
  const size = stat(mind, hero, 'hand');
  const now = outfitWorth(mind, hero);
  const gains = world.decks.skill
    .filter((card) => !hero.skills.includes(card) && waysToLearn(mind, hero, card).length > 0)
    .map((card) => cardWorth(mind, hero, card, now) - prices.learning * prices.trophy * world.the('skill', card).orbs.length)
    .filter((gain) => gain > 0)
    .sort((a, b) => b - a);
  let expected = 0;
  let noneBetter = 1;
  for (const [place, gain] of gains.entries()) {
    const drawn = Math.min(1, size / (world.decks.skill.length - place));
    expected += noneBetter * drawn * gain;
    noneBetter *= 1 - drawn;
  }
  return prices.card * Math.max(0, size - hero.hand.length) + HABITS.training * expected;
}
