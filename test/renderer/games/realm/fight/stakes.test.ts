import { expect, test } from 'vitest';
import { stakesOf } from '#renderer/games/realm/fight/stakes.ts';
import { effectsText } from '#renderer/games/realm/text/rules.ts';
import { scene } from '#test/main/games/realm/scene.ts';
import { card, cards } from '#test/support/realm-cards.ts';

const stakes = (game, downfall = null) => {
  const { fight } = game.view();
  return stakesOf(fight, card(fight.sides[1].card), downfall);
};

test('R38 a fight shows its reward, and the penalty for losing it', () => {
  expect(stakes(scene({ cards: [card('highwayman')] }).meets('highwayman'))).toEqual({
    reward: 'Reward: Gain 3 [gold]. Move with 2 dice.',
    penalty: 'If it defeats you: Lose 2 [gold].',
  });
});

test('R38 every enemy with a penalty shows it, and no other does', () => {
  for (const enemy of cards.filter(({ type }) => type === 'enemy')) {
    const { penalty } = stakesOf({ reward: [] }, enemy, 'lastStand');
    expect(penalty, enemy.id).toEqual(enemy.defeat.length > 0 ? expect.stringContaining(effectsText(enemy.defeat)) : undefined);
  }
});

test('R41 a challenge shows what the challenger would win', () => {
  const game = scene({ heroes: ['corbin', 'hawthorne'] }).do('challenge', { rival: 1 });
  expect(stakes(game)).toEqual({ reward: expect.stringMatching(/^If Corbin wins: Gain 2 \[gold\]\..*trophy/) });
});

test('R42 a last stand says that defeat puts the hero out of the game', () => {
  const game = scene().until(13).at('stronghold').do('fightVillain');
  expect([stakes(game, 'lastStand'), stakes(game)]).toEqual([{ penalty: 'If it defeats you: You are out of the game.' }, {}]);
});

test('R42 a fight with the villain says what a rout would cost', () => {
  const game = scene().until(13).at('stronghold').do('fightVillain');
  expect(stakes(game, game.view().heroes[0].routCost).penalty).toMatch(/^If it defeats you: You are routed.*asset/);
});

test('R38 a choice of rewards gives each its name, and R55 an elite’s own reward follows', () => {
  const wolves = card('grey-wolves');
  const { reward } = stakes(
    scene({ cards: [wolves] })
      .until(13)
      .meets('grey-wolves'),
  );
  expect(reward).toMatch(/^Reward: “Sell the pelts”: You may take .* Or “Feed the cub”: .* Either way: Gain a trophy/);
});
