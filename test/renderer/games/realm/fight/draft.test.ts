import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { realm } from '#main/games/realm/index.ts';
import { builtInContent } from '#main/games/registry.ts';
import {
  chosenIn,
  clickOn,
  clickOnAbility,
  type Draft,
  FIGHT_ASKS,
  firstDraft,
  partialAttack,
  type Question,
} from '#renderer/games/realm/fight/draft.ts';
import { isOutcome } from '#shared/game.ts';
import { contentSchema, optionsSchema } from '#shared/games/realm/content.ts';

const content = contentSchema.parse(builtInContent('realm'));

/** Every choice in the fights of some random games, with players on both sides. */
function* questions(games: number): Generator<Question> {
  const options = optionsSchema.parse({
    scenario: content.scenarios[0]?.id,
    heroes: [null, null, null],
    playersControlEnemies: true,
  });
  const game = realm.create(content, options);
  for (let seed = 0; seed < games; seed++) {
    const match = Match.start(game, seed);
    const random = Random.seeded(seed);
    for (let decision = match.next; !isOutcome(decision); decision = match.next) {
      const { seat, prompt, actions } = decision;
      const fight = FIGHT_ASKS.includes(prompt.ask) && game.view(match.state, seat).fight;
      if (fight) yield { decision, fight, advice: game.explain(match.state, seat), side: prompt.side ?? 0 };
      match.play(actions.find(({ type }) => type === 'adventure') ?? random.pick(actions));
    }
  }
}
const QUESTIONS = [...questions(12)];

/** All that any run of clicks on tokens and abilities could send. */
function reachable(question: Question): Set<unknown> {
  const { fight, side } = question;
  const sent = new Set<unknown>();
  const drafts = new Map<string, Draft>();
  const reach = (draft: Draft) => drafts.set(JSON.stringify(draft), draft);
  reach(firstDraft(question));
  reach(partialAttack(question) ?? firstDraft(question));
  const follow = (click) => click && ('action' in click ? sent.add(click.action) : reach(click.draft));
  for (const draft of drafts.values()) {
    if (chosenIn(draft)) sent.add(chosenIn(draft));
    for (const pool of [0, 1] as const)
      for (const token of fight.sides[pool].tokens.keys()) follow(clickOn(question, draft, pool, token));
    for (const ability of fight.sides[side].abilities) follow(clickOnAbility(question, draft, ability));
  }
  return sent;
}

test('clicks can send every listed action that has no button of its own, and nothing else', () => {
  expect(new Set(QUESTIONS.map(({ decision }) => decision.prompt.ask)).size).toBeGreaterThan(5);
  for (const question of QUESTIONS) {
    const clicked = question.decision.actions.filter(({ type }) => !['pass', 'fightOn', 'retreat'].includes(type));
    expect(reachable(question)).toEqual(new Set(clicked));
  }
});

test('one click on a damage token attacks with all that show its symbol', () => {
  const attacks = QUESTIONS.flatMap((question) =>
    question.decision.actions.flatMap((action) => (action.type === 'attack' ? [{ question, action }] : [])),
  );
  expect(attacks.some(({ action }) => action.tokens.length > 1)).toBe(true);
  for (const { question, action } of attacks) {
    const click = clickOn(question, null, question.side, action.tokens[0] ?? -1);
    expect(click?.action?.tokens).toEqual(expect.arrayContaining(action.tokens));
  }
});

test('shields start out blocking all that they can, with none to spare', () => {
  const blocks = QUESTIONS.filter(({ decision }) => decision.prompt.ask === 'block');
  expect(blocks.length).toBeGreaterThan(10);
  for (const question of blocks) {
    const previews = question.advice?.previews ?? [];
    const least = Math.min(...previews.map(({ damage }) => damage));
    const best = previews.flatMap(({ action, damage }) => (damage === least && action.type === 'block' ? [action.tokens] : []));
    const chosen = chosenIn(firstDraft(question))?.tokens ?? [];
    expect(best.filter((tokens) => tokens.every((token) => chosen.includes(token)))).toEqual([chosen]);
  }
});
