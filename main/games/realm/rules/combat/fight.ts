import { expire, release } from '#main/engine/cards/steps.ts';
import { copy } from '#main/engine/copy.ts';
import { at } from '#main/engine/list.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { Stake } from '#shared/games/realm/actions.ts';
import type { Enemy, Villain } from '#shared/games/realm/cards.ts';
import { type CardId, MOST_TOKENS } from '#shared/games/realm/constants.ts';
import type { FightResult } from '#shared/games/realm/events.ts';
import { enemyIn, familyOf, familyTokens } from '#shared/games/realm/families.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import { scaleOf } from '#shared/games/realm/scenario.ts';
import { tameable } from '../callings.ts';
import { abilitiesOf, heal, hexOf, tokensOf, weighDamage } from '../hero.ts';
import { afterAssault } from '../markers.ts';
import { review } from '../piles.ts';
import { actOf, effectSteps, endGame, heroAt, next, type Play, type Position, tell, triggered } from '../play.ts';
import { settleStake } from '../rivalry.ts';
import { rout } from '../rout.ts';
import type { Fighter, Hero, Token } from '../state.ts';
import type { Step } from '../steps.ts';
import { villainBeaten, villainHealth } from '../villain.ts';
import { joining, lendSteps, partyIn } from './front.ts';
import { fightOf, heroOn } from './sides.ts';

/** All that lasts for one combat round, as the round begins. */
export const freshRound = (tokens: string[]) => ({
  tokens: tokens.map((token): Token => ({ token, up: 0, spent: false, on: null })),
  passed: false,
  initiative: 0,
  usedThisRound: [],
  guard: 0,
  empowered: [],
  reflecting: false,
  silenced: false,
  extraActions: 0,
});

function newFighter(seat: Seat, card: CardId, tokens: string[], health = 0): Fighter {
  return { seat, card, health, damage: 0, wounds: 0, usedThisFight: [], ...freshRound(tokens) };
}

/** R28 */
export function enemyTokens(position: Position, enemy: Enemy | Villain): string[] {
  const { content } = position.world;
  const { base, master } = familyTokens(content, familyOf(content, enemy));
  if (enemy.type === 'villain')
    return [...base, master, enemy.token, ...scaleOf(position.world.scenario, position.world.options).tokens].slice(
      0,
      MOST_TOKENS,
    );
  return actOf(position) === 2 ? [...base, master] : base;
}

function begin(play: Play, hero: Hero, foe: Fighter, reward: Effect[], friends: Hero[] = [], stake: Stake | null = null): void {
  const party = friends.length > 0 ? [hero, ...friends].map(({ seat }) => ({ seat, lends: null })) : [];
  const own = newFighter(hero.seat, hero.id, tokensOf(play, hero));
  play.state.fight = { hex: hexOf(hero), round: 0, sides: [own, foe], first: 0, acting: 0, party, ...copy({ reward, stake }) };
  tell(play, hero, { type: 'fightBegan', foe: foe.card });
  next(play, ...lendSteps(play), { step: 'cast' }, { step: 'fightOver' });
}

export function beginFight(play: Play, hero: Hero, enemy: Enemy | Villain): void {
  const { health, reward } =
    enemy.type === 'villain' ? { ...enemy, health: villainHealth(play, hero) } : enemyIn(play.world.content, enemy, actOf(play));
  begin(
    play,
    hero,
    newFighter(HOUSE, enemy.id, enemyTokens(play, enemy), health),
    reward,
    joining(play, hero, enemy.type === 'villain'),
  );
}

/** R41, R63 */
export function beginChallenge(play: Play, hero: Hero, rival: Hero, stake?: Stake): void {
  const foe = newFighter(rival.seat, rival.id, tokensOf(play, rival));
  if (stake) {
    hero.duels.push([rival.seat, actOf(play)]);
    tell(play, hero, { type: 'challenged', rival: rival.seat, stake: copy(stake) });
    begin(play, hero, foe, [], [], stake);
    return;
  }
  const reward = abilitiesOf(play, hero).flatMap(({ does }) => (does.when === 'challenge' ? does.reward : []));
  hero.challenged.push(rival.seat);
  begin(play, hero, foe, reward);
}

/** R42 */
function fallInLastStand(play: Play, hero: Hero): void {
  hero.out = true;
  tell(play, hero, { type: 'out' });
  hero.hex = null;
  release(play, hero.seat);
  if (play.state.heroes.every(({ out }) => out)) endGame(play, 'fallen');
}

/** R38, R40: drops what was pending in the fight, and settles it. `result` is side 0's. */
export function endFight(play: Play, result: FightResult): void {
  const { state, world } = play;
  const { sides, round, reward, hex, stake } = fightOf(play);
  const party = partyIn(play);
  const hero = at(party, 0);
  const rival = heroOn(play, 1);
  const foe = world.card(sides[1].card);
  const [winner, loser] = result === 'won' ? [hero, rival] : result === 'lost' ? [rival, hero] : [];
  state.steps.length = state.steps.findLastIndex(({ step }) => step === 'fightOver');
  state.fight = null;
  for (const { seat } of [...party, sides[1]]) expire(play, 'fight', seat);
  if (winner) winner.tally.wins++;
  tell(play, hero, { type: 'fightEnded', foe: foe.id, result, rounds: round, dealt: sides[1].wounds, taken: sides[0].wounds });
  // R59, R63: friends only spar, and so do rivals who fight for a stake.
  const sparred = rival && (world.options.together || stake);
  if (sparred) for (const { seat, wounds } of sides) heal(play, heroAt(play, seat), wounds);
  if (loser) weighDamage(play, result === 'lost' ? heroAt(play, sides[0].seat) : loser);
  if (rival && stake) settleStake(play, stake, hero, rival, result === 'won' || result === 'foeFled');

  // R61: a party that wins saves its fallen from the villain.
  const downed = party.filter(({ defeated }) => defeated);
  const overcome = foe.type === 'villain' && result !== 'won' ? downed : [];
  for (const each of overcome) if (world.twistsOn(each.seat).lastStand) fallInLastStand(play, each);
  const left = party.filter(({ out }) => !out);
  if (left.length === 0) return;
  const after: Step[] = result === 'won' ? effectSteps(hero, rival ? hero.id : foe.id, reward) : [];
  const healing = result === 'won' ? reward.filter((effect) => effect.do === 'heal' || effect.do === 'healAll') : [];
  for (const friend of party.slice(1)) after.push(...effectSteps(friend, foe.id, healing));
  for (const each of overcome) if (world.options.rout && !each.out) after.push(...rout(play, each, foe.id));
  const beaten = sparred ? [] : rival && result === 'won' ? [rival] : downed.filter(({ out }) => !out);
  if (foe.type === 'enemy') {
    if (result === 'lost') after.push(...effectSteps(hero, foe.id, foe.defeat));
    const assault = afterAssault(play, hero, foe.id, hex, result === 'won');
    if (assault) after.unshift(...assault);
    else after.push({ step: 'finishCard', seat: hero.seat, card: foe.id, trophy: result === 'won' });
    if (result === 'won') after.push(...tameable(play, hero, foe));
  }
  next(
    play,
    ...after,
    ...(winner ? triggered(play, winner, 'won', loser) : []),
    ...beaten.flatMap((each) => triggered(play, each, 'defeated', rival && winner)),
  );
  // A card given up in the fight may have left a limit still to be met.
  for (const each of rival ? [rival, hero] : left) review(play, each);
  if (foe.type === 'villain' && result === 'won') villainBeaten(play, hero);
}
