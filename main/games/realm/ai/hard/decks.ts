import { sum } from '#main/engine/list.ts';
import type { Card, Enemy } from '#shared/games/realm/cards.ts';
import type { Colour } from '#shared/games/realm/constants.ts';
import { enemyIn } from '#shared/games/realm/families.ts';
import { cannotPay } from '../../rules/costs.ts';
import { stat } from '../../rules/hero.ts';
import { actOf, heroScope } from '../../rules/play.ts';
import { waysToLearn } from '../../rules/skills.ts';
import type { Hero } from '../../rules/state.ts';
import { testSize } from '../../rules/tests.ts';
import type { Bot } from '../bot.ts';
import { questWorth } from '../goals.ts';
import { cardWorth, loadoutWorth } from '../loadout.ts';
import { edge, enemyStrength, heroStrength, winChance } from '../strength.ts';
import { costWorth, effectsWorth } from '../worth.ts';
import { HABITS } from './habits.ts';

/** Of a card that is kept for its action. */
const KEPT = 2.5;

function fightWorth(bot: Bot, hero: Hero, enemy: Enemy): number {
  const { prices } = bot;
  const health = Math.max(1, stat(bot, hero, 'health') - hero.damage);
  const met = enemyIn(bot.world.content, enemy, actOf(bot));
  const advantage = edge(heroStrength(bot, hero), health, enemyStrength(bot, enemy, hero), met.health);
  const chance = winChance(advantage);
  const won = prices.trophy + effectsWorth(bot, hero, met.reward);
  const lost = effectsWorth(bot, hero, enemy.defeat) - prices.action;
  return chance * won + (1 - chance) * lost - prices.damage * health * Math.min(1, Math.exp(-advantage));
}

function drawWorth(bot: Bot, hero: Hero, card: Card): number {
  if (card.type === 'enemy') return fightWorth(bot, hero, card);
  if (card.type === 'quest') {
    const { worth, attempts } = questWorth(bot, hero, card.id);
    return Math.max(0.2, worth - bot.prices.action * (attempts + HABITS.wayToQuest));
  }
  if (card.type !== 'event') return KEPT;
  const worths = card.options.map(({ if: condition, test, cost, reward, failure, discard }) => {
    if (cannotPay(bot, hero, cost) || !bot.world.cards.holds(bot, condition, heroScope(hero, card.id))) return 0;
    const chance = test ? 1 - (1 - bot.world.successRate) ** (testSize(bot, hero, test) + Math.min(1, hero.hand.length)) : 1;
    const won = effectsWorth(bot, hero, reward) + (discard ? 0 : bot.prices.trophy);
    return chance * won + (1 - chance) * effectsWorth(bot, hero, failure) - costWorth(bot, hero, cost);
  });
  return Math.max(...worths);
}

/** What this hero can expect of the cards that are left in an adventure deck. */
export function deckWorth(bot: Bot, hero: Hero, colour: Colour): number {
  const { cards, discards } = bot.state.decks[colour];
  const pile = cards.length > 0 ? cards : discards;
  return (HABITS.decks[colour] * sum(pile, (card) => drawWorth(bot, hero, bot.world.card(card)))) / Math.max(1, pile.length);
}

/** Training fills the hand, and may turn up a skill that the hero's trophies pay for. */
export function trainingWorth(bot: Bot, hero: Hero): number {
  const { world, prices } = bot;
  const size = stat(bot, hero, 'hand');
  const now = loadoutWorth(bot, hero);
  const gains = world.decks.skill
    .filter((card) => !hero.skills.includes(card) && waysToLearn(bot, hero, card).length > 0)
    .map((card) => cardWorth(bot, hero, card, now) - prices.learning * prices.trophy * world.the('skill', card).orbs.length)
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
