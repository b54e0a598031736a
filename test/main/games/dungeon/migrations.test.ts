import { expect, test } from 'vitest';
import { nextOptions } from '#main/engine/campaign.ts';
import { Match } from '#main/engine/match.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { migrateSave } from '#main/storage/migrate-save.ts';
import { campaignOf, decodeSave } from '#main/storage/save.ts';
import { releasedSaves } from '#test/support/released.ts';

const saves = releasedSaves(1, 'dungeon');
const migrated = (name, change) => {
  const { save } = JSON.parse(saves[name]);
  change(save.record);
  migrateSave(save, 1, dungeon.migrations);
  return save.record.state;
};

test('an area attack that 1.0.0 saved halfway rolls once against each target that is left', () => {
  const { match } = decodeSave(saves['pending/swing.hexhall']);
  const targets = match.state.steps.flatMap(({ step, foe }) => (step === 'swing' ? foe : [])).toReversed();
  const before = match.log.length;
  while (match.state.steps.some(({ step }) => step === 'afterRoll')) match.play(match.next.actions[0]);
  const rolls = match.log.slice(before).filter(({ event }) => event.purpose === 'attack');
  expect([targets.length, rolls.map(({ event }) => event.foe)]).toEqual([2, targets]);
});

test('the aim with which such an attack began goes to its rolls, and what it has gained stays with the hero', () => {
  const { steps, heroes, turn } = migrated('pending/swing.hexhall', ({ state, log }) => {
    state.heroes[state.turn.seat].aim = 3;
    log.push({ event: { type: 'aimed', seat: state.turn.seat, n: 2 } });
  });
  expect([steps.flatMap(({ aim }) => aim ?? []), heroes[turn.seat].aim]).toEqual([[1, 1], 2]);
});

test('every 1.0.0 save of a campaign knows what was bought and what was left of its shop’s stock', () => {
  const shopped = Object.keys(saves)
    .filter((name) => /chapter-[2-5]|shop/.test(name))
    .map((name) => decodeSave(saves[name]).match);
  for (const { game, record, state } of shopped) {
    const bought = state.purchases.map(({ card }) => card);
    const unowned = state.turn.phase === 'shop' ? state.resolving : [];
    const stock = Match.start(game, record.seed).state.shop;
    expect([...bought, ...unowned, ...state.shop, ...state.unsold].toSorted()).toEqual(stock.toSorted());
  }
  expect(shopped.length).toBeGreaterThan(20);
});

test('a shop whose leavings have been reshuffled counts as sold out', () => {
  const reshuffle = ({ log }) => log.push({ event: { type: 'reshuffled', deck: 'treasure' } });
  expect(migrated('campaigns/embers-under-greyfell-chapter-5-lost.hexhall', reshuffle)).toMatchObject({
    purchases: [{ card: 'ogre-gauntlets', seat: 1 }],
    unsold: [],
  });
});

test('D35 an adventure that was lost in 1.0.0 is tried again with its purchases', () => {
  const save = decodeSave(saves['campaigns/embers-under-greyfell-chapter-3-lost.hexhall']);
  const { party, purse } = nextOptions(dungeon.campaigns, save.content, campaignOf(save));
  expect(party.slice(0, 2).map(({ items }) => items.at(-1))).toEqual(['phoenix-feather', 'bitter-antidote']);
  expect(purse).toEqual({ gold: 1200 - 600 - 300, shop: true, stock: [expect.any(String)] });
});
