import { expect } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { games } from '#main/games/registry.ts';
import * as arenaText from '#renderer/games/arena/cards/text.ts';
import * as battleText from '#renderer/games/battle/text/rules.ts';
import { goalText, termsText } from '#renderer/games/dungeon/text/adventures.ts';
import * as dungeonText from '#renderer/games/dungeon/text/rules.ts';
import * as realmText from '#renderer/games/realm/text/rules.ts';
import { markerText, scenarioText } from '#renderer/games/realm/text/scenario.ts';
import { i18next, loadCatalogue } from '#renderer/i18n.ts';
import { type GameId, isOutcome } from '#shared/game.ts';
import { allCards as arenaCards } from '#shared/games/arena/content.ts';
import { formsOf } from '#shared/games/dungeon/cards.ts';
import { allCards as dungeonCards } from '#shared/games/dungeon/content.ts';
import { allCards as realmCards } from '#shared/games/realm/content.ts';
import { LANGUAGES } from '#shared/language.ts';
import { englishIn } from '#test/support/english.ts';

/** All the rules text that the renderer makes from a game's content. */
const TEXTS = {
  realm: (content) => [
    ...realmCards(content).flatMap(realmText.rulesText),
    ...content.scenarios.flatMap((scenario) => [
      realmText.effectsText([...scenario.headStart, ...scenario.setup, ...scenario.omens]),
      ...scenarioText(scenario),
      ...scenario.markers.map((kind) => markerText(kind, scenario.villain.phases[0], 'hexTip')),
    ]),
  ],
  dungeon: (content) => [
    ...dungeonCards(content).flatMap((card) => [
      dungeonText.kindText(card),
      ...dungeonText.rulesText(card),
      ...formsOf(card).flatMap(({ tactics }, phase) => [
        ...tactics.map(dungeonText.tacticText),
        ...dungeonText.rulesText(card, phase),
      ]),
    ]),
    ...content.adventures.flatMap((each) => [goalText(each, content), ...termsText(each, content)]),
  ],
  arena: (content) =>
    [...arenaCards(content).flatMap(arenaText.rulesText), ...content.warbands.map(arenaText.inspireText)].flatMap(
      ({ heading, text }) => [heading ?? text, text],
    ),
  battle: ({ commands, factions }) =>
    [
      ...commands.map(battleText.commandText),
      ...factions.flatMap(({ units, lore, scenarios }) => [
        ...units.flatMap(({ abilities }) => abilities.map(battleText.abilityText)),
        ...lore.map((card) => [battleText.timingText(card), ...battleText.loreText(card)]),
        ...scenarios.flatMap(battleText.scenarioText),
      ]),
    ].map((sentences) => [sentences].flat().join(' ')),
};

/** A raw key, a placeholder, a value that was not there, or a heading with nothing under it. */
const UNFINISHED = /^$|[A-Za-z]\.[A-Za-z]|[{}]|[Uu]ndefined|NaN|[Ff]alse|\[\]|[:：]\s*$/;

export async function expectWorded(game: GameId, content: unknown): Promise<void> {
  for (const language of LANGUAGES) {
    if (!i18next.hasResourceBundle(language, 'faults')) await loadCatalogue(language);
    await i18next.changeLanguage(language);
    const isForeign = (text) => language !== 'en' && englishIn(text.replace(/\[\w+\]/g, '')).length > 0;
    expect(TEXTS[game](content).filter((text) => UNFINISHED.test(text) || isForeign(text))).toEqual([]);
  }
}

/** Options that a scenario leaves at their defaults. */
const VARIANTS = {
  realm: (flip) => ({ together: flip(), lastStand: flip(), playersControlEnemies: flip(), ruthless: flip() && flip() }),
  dungeon: (flip) => ({ surges: 5, tieBreakers: flip() ? [0] : [], ...(flip() && { purse: { gold: 5000, shop: true } }) }),
  arena: (flip) => ({ quick: flip(), prizes: flip() }),
  battle: (flip) => ({ quick: flip() }),
};

/** Plays a checked game to its end, by chance and by `normal`. Every `stride`-th prompt is also viewed, saved and searched. */
export function expectPlayable(id: GameId, content: unknown, random: Random, stride: number): void {
  const kit = games[id];
  const { options } = random.pick([1, 2, 3, 4, 5].flatMap((seats) => kit.scenarios(content, seats)));
  const game = kit.create(content, kit.optionsSchema.parse({ ...options, ...VARIANTS[id](() => random.below(2) === 0) }));
  const match = Match.start(game, random.seed());
  const chance = random.pick([0, 1, 4]);
  for (let { next } = match; !isOutcome(next); { next } = match) {
    const { state, decisions } = match;
    const determinized = () => game.determinize(state, next.seat, random);
    if (decisions % stride === 0) {
      const seen = [game.view(state, next.seat), game.explain(state, next.seat), state];
      JSON.stringify(seen, (key, value) =>
        typeof value === 'number' && !Number.isFinite(value) ? expect.fail(`${key} is ${value}`) : value,
      );
      game.schema.parse(state);
      game.check(determinized());
      const { candidates } = game.heuristics.shortlist(determinized(), next, random);
      expect(candidates.filter(({ worth }) => Number.isNaN(worth))).toEqual([]);
      expect(next.actions).toContainEqual(choose(game, 'hard', next, determinized, random, { iterations: 2 })[0][0]);
      if (decisions % (25 * stride) === 10 * stride) game.forecast?.(determinized(), next.seat, Random.seeded(1));
    }
    const action = random.below(4) < chance ? random.pick(next.actions) : game.normal(determinized(), next, random);
    if (!next.actions.includes(action)) expect(next.actions).toContainEqual(action);
    match.play(action, () => game.check(match.state));
    if (decisions > 30_000) expect.fail(`the game goes on and on, at "${next.prompt.ask}"`);
  }
}
