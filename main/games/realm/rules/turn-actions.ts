// What each action of a turn does.
import { remove, toggle } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { adventure } from './adventure.ts';
import { trade } from './assets.ts';
import { barter } from './barter.ts';
import { beginChallenge, beginFight } from './combat/fight.ts';
import { pay } from './costs.ts';
import { embark, fareTo } from './ferries.ts';
import { abilityAt, hexOf, stat } from './hero.ts';
import { destroy } from './markers.ts';
import { shop } from './market.ts';
import { rollToMove, walk } from './movement.ts';
import { accuse, question } from './mystery.ts';
import { setOut, toggleCall, toggleFollowing } from './party.ts';
import { giveUp } from './piles.ts';
import { effectSteps, heroAt, next, type Play, tell } from './play.ts';
import { attempt } from './quests.ts';
import { rest } from './rest.ts';
import { contest } from './rivalry.ts';
import { learn, train } from './skills.ts';
import type { Hero } from './state.ts';
import { actionCost } from './turn-offers.ts';
import { villainCard } from './villain.ts';

/** R27 */
function use(play: Play, hero: Hero, card: string, ability: number): void {
  const { key, does } = abilityAt(play, card, ability, 'action');
  const kept = hero.kept.includes(card);
  hero.used.push(key);
  if (kept) {
    remove(hero.kept, card);
    play.state.resolving.push(card);
    next(play, { step: 'finishCard', seat: hero.seat, card, trophy: !does.discard });
  }
  tell(play, hero, { type: 'used', card, ability });
  next(play, ...effectSteps(hero, card, does.effects));
  pay(play, hero, does.cost);
  if (does.discard && !kept && card !== hero.id) giveUp(play, hero, card);
}

export function takeAction(play: Play, hero: Hero, action: RealmAction): void {
  switch (action.type) {
    case 'hex': {
      const fare = fareTo(play, hero, action.hex);
      if (fare === undefined) walk(play, hero, action.hex, 'moved', setOut(play, hero));
      else embark(play, hero, action.hex, fare);
      break;
    }
    case 'roll':
      rollToMove(play, hero, stat(play, hero, 'speed'), setOut(play, hero));
      break;
    case 'shop':
      shop(play, hero, hexOf(hero));
      break;
    case 'rest':
      rest(play, hero);
      break;
    case 'train':
      train(play, hero);
      break;
    case 'adventure':
      adventure(play, hero);
      break;
    case 'fightVillain':
      beginFight(play, hero, villainCard(play));
      break;
    case 'destroy':
      destroy(play, hero);
      break;
    case 'question':
      question(play, hero);
      break;
    case 'accuse':
      accuse(play, hero);
      break;
    case 'challenge':
      beginChallenge(play, hero, heroAt(play, action.rival), action.stake);
      break;
    case 'contest':
      contest(play, hero, action.card);
      break;
    case 'call':
      toggleCall(play, hero);
      break;
    case 'follow':
      toggleFollowing(play, hero, heroAt(play, action.leader));
      break;
    case 'quest':
      // An attempt that costs nothing could otherwise be repeated until it succeeded.
      if (actionCost(play, hero, action) === 0) hero.used.push(action.card);
      attempt(play, hero, action.card);
      break;
    case 'trade':
      trade(play, hero, action.card);
      break;
    case 'use':
      use(play, hero, action.card, action.ability);
      break;
    case 'learn':
      learn(play, hero, action.card, action.trophies);
      break;
    case 'barter':
      barter(play, hero, heroAt(play, action.rival));
      break;
    case 'stow':
      toggle(hero.stowed, action.card);
      tell(play, hero, { type: 'stowed', card: action.card, stowed: hero.stowed.includes(action.card) });
      break;
    case 'stand':
      hero.delayed = false;
      tell(play, hero, { type: 'stood' });
      break;
  }
}
