import type { RealmAction } from '#shared/games/realm/actions.ts';
import { isTokenAsk, TOKEN_CHOICES } from '#shared/games/realm/combat-primitives.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { choice, type Turn } from './driver.ts';

const MOST_TICKS = 12;

const sideOf = ({ decision }: Turn<Realm>) => decision.prompt.side ?? 0;
const ownToken = (turn: Turn<Realm>, index: number) => `[data-token="${sideOf(turn)}:${index}"]`;
const foesToken = (turn: Turn<Realm>, index: number) => `[data-token="${1 - sideOf(turn)}:${index}"]`;

/** Ticks and unticks tokens until those are the chosen ones, and confirms. */
async function spend(turn: Turn<Realm>, tokens: number[]): Promise<void> {
  for (let ticks = 0; ticks < MOST_TICKS; ticks++) {
    const marked = await turn.read('[data-token][aria-pressed="true"]', 'data-token');
    const chosen = marked.map((name) => Number(name.split(':')[1]));
    const wrong = tokens.find((each) => !chosen.includes(each)) ?? chosen.find((each) => !tokens.includes(each));
    if (wrong === undefined) return turn.click(choice('confirm'));
    await turn.click(ownToken(turn, wrong));
  }
  throw new Error('the tokens cannot be chosen');
}

type FightAction = Extract<RealmAction, { tokens: number[] } | { token: number }>;

export const isAboutTokens = (action: RealmAction): action is FightAction => 'tokens' in action || 'token' in action;

/** Plays an action that names tokens. */
export async function fight(turn: Turn<Realm>, action: FightAction): Promise<void> {
  const { click, decision } = turn;
  // The tokens' buttons come once their tray has measured itself.
  await turn.appears('[data-token]');
  switch (action.type) {
    case 'flip':
    case 'recast':
      await click(ownToken(turn, action.agility));
      return click((action.type === 'flip' ? ownToken : foesToken)(turn, action.token));
    case 'double':
      await click(ownToken(turn, action.onto));
      return click(ownToken(turn, action.token));
    case 'ability':
      await click(`${choice('ability')}[data-ability="${action.card}:${action.ability}"]`);
      return spend(turn, action.tokens);
    case 'target': {
      const { ask } = decision.prompt;
      const asked = isTokenAsk(ask) ? TOKEN_CHOICES[ask] : undefined;
      if (asked?.pick === 'any') return spend(turn, action.tokens);
      return click((asked?.of === 'own' ? ownToken : foesToken)(turn, action.tokens[0] ?? 0));
    }
    default:
      return action.tokens.length === 0 ? click(choice('decline')) : spend(turn, action.tokens);
  }
}
