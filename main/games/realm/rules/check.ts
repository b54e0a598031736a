import { ofKind } from '#main/engine/cards/markers.ts';
import { cardsIn } from '#main/engine/deck.ts';
import { allDistinct, ensure, sum } from '#main/engine/list.ts';
import { COLOURS, DECKS, STORY_SLOTS } from '#shared/games/realm/constants.ts';
import { rivalAssets } from './assets.ts';
import { healthLeft, SIDES } from './combat/sides.ts';
import { faceUp } from './combat/tokens.ts';
import { stat } from './hero.ts';
import { atLarge, culpritOf } from './mystery.ts';
import type { Position } from './play.ts';
import { holderOf } from './rivalry.ts';
import { excessSkills } from './skills.ts';
import type { Hero } from './state.ts';

/** A checked game runs this after each action, so it makes no long list. */
function checkCards({ state, world }: Position): void {
  const piles = [
    ...state.markets,
    state.storyQuests.map(({ card }) => card),
    state.resolving,
    state.setAside,
    state.test?.drawn ?? [],
  ];
  for (const { hand, skills, assets, quests, kept, sequels, trophies } of state.heroes) {
    piles.push(
      hand,
      skills,
      assets,
      quests,
      kept,
      sequels.map(({ card }) => card),
    );
    for (const colour of COLOURS) piles.push(trophies[colour].map(({ card }) => card));
  }
  for (const deck of DECKS) piles.push(cardsIn(state.decks[deck]));
  const found = new Set<string>();
  for (const pile of piles) for (const card of pile) found.add(card);
  const among = (cards: Iterable<string>) => {
    let count = 0;
    for (const card of cards) if (found.has(card)) count++;
    return count;
  };
  const wanted = [{ cards: world.setAside, draw: world.setAside.length }];
  for (const deck of DECKS) {
    const { always, lots } = world.lots[deck];
    wanted.push({ cards: always, draw: always.length }, ...lots);
  }
  ensure(
    found.size === sum(piles, ({ length }) => length) &&
      found.size - among(world.loose) === sum(wanted, ({ draw }) => draw) &&
      wanted.every(({ cards, draw }) => among(cards) === draw),
    'every card is in exactly one place',
  );
  for (const deck of DECKS) {
    ensure(
      cardsIn(state.decks[deck]).every((card) => world.deckOf(card) === deck && !world.loose.has(card)),
      'each pile holds only its own cards',
    );
  }
}

function checkHero(position: Position, hero: Hero, seat: number): void {
  const { state, world } = position;
  const pending = (name: string) => state.outcome !== null || state.steps.some(({ step }) => step === name);
  const health = stat(position, hero, 'health');
  world.the('hero', hero.id);
  ensure(
    hero.contests === null || ![undefined, hero].includes(holderOf(position, hero.contests)),
    'a contested quest is held by a rival',
  );
  ensure(hero.seat === seat, 'heroes sit in their seats');
  ensure(hero.hex === null ? hero.out || pending('start') : hero.hex < world.board.cells.length, 'a hero in play is on the map');
  ensure(hero.gold >= 0 && hero.lore >= 0 && hero.allies >= 0 && hero.damage >= 0, 'nothing is owed');
  ensure(
    hero.damage <= health && (hero.defeated || hero.damage < health),
    'damage that reaches health defeats, and goes no further',
  );
  ensure(
    rivalAssets(position, hero).length === 0 || pending('spareAsset') || pending('carryAsset'),
    'a hero holds one asset of each kind',
  );
  ensure(
    excessSkills(position, hero).length === 0 || pending('forget') || pending('carrySkill'),
    'skills stay within their attributes',
  );
}

function checkPieces({ state: { villain, markers }, world }: Position): void {
  const { length } = world.board.cells;
  ensure(
    villain.phase < world.scenario.villain.phases.length && (villain.hex ?? 0) < length,
    'the villain has a phase and a hex',
  );
  ensure(
    allDistinct(markers.map(({ id }) => id)) && allDistinct(markers.map(({ cell }) => cell)),
    'each marker has a hex of its own',
  );
  ensure(
    markers.every(({ kind, cell }) => cell < length && ofKind(markers, kind).length <= (world.markers.get(kind)?.most ?? 0)),
    'each marker is from the supply, and on the map',
  );
}

export function check(position: Position): void {
  const { state, world } = position;
  checkCards(position);
  ensure(state.heroes.length === world.options.heroes.length, 'each seat has a hero');
  for (const [seat, hero] of state.heroes.entries()) checkHero(position, hero, seat);
  ensure((state.outcome === null) === state.steps.length > 0, 'something is pending until the game is over');
  ensure((state.turn?.actions ?? 0) >= 0, 'no turn overspends');
  ensure(state.markets.length === world.cities.length, 'each city has a market');
  ensure(allDistinct(state.spentGems), 'a gem is spent once');
  ensure(
    state.spentGems.every((hex) => world.board.cell(hex).gem),
    'only gems are spent',
  );
  ensure(allDistinct(state.storyQuests.map(({ slot }) => slot % STORY_SLOTS)), 'a story slot holds one quest');
  ensure(allDistinct(state.burnt) && state.burnt.every((hex) => world.board.cell(hex).site), 'only sites are burnt');
  checkPieces(position);
  ensure(state.mystery ? atLarge(position).includes(culpritOf(position)) : !world.scenario.mystery, 'the culprit is at large');
  ensure((state.fight !== null) === state.steps.some(({ step }) => step === 'fightOver'), 'a fight and its steps go together');
  for (const side of state.fight ? SIDES : []) {
    const tokens = state.fight?.sides[side].tokens ?? [];
    const beneath = tokens.flatMap(({ on }) => (on === null ? [] : [tokens[on]]));
    ensure(healthLeft(position, side) > 0 || state.steps.at(-1)?.step === 'front', 'no fallen side fights on');
    ensure(allDistinct(beneath), 'a double carries one token');
    ensure(
      beneath.every((token) => token && !token.spent && token.on === null && faceUp(token).symbol === 'double'),
      'tokens lie only on doubles',
    );
  }
}
