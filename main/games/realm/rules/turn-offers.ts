// What a hero may do in its turn, what each action costs, and why one is refused.
import { must } from '#main/engine/list.ts';
import { hexAction } from '#main/engine/play.ts';
import type { CardAction } from '#shared/games/realm/abilities.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import { WHERES } from '#shared/games/realm/language.ts';
import { tradesAt } from './assets.ts';
import { cannotBarter, canReach } from './barter.ts';
import { shapeForbids } from './callings.ts';
import { cannotPay } from './costs.ts';
import { abilitiesOf, abilityAt, cellOf, stat, trophyCount } from './hero.ts';
import type { Printed } from './loadout.ts';
import { cannotDestroy, destroyable } from './markers.ts';
import { plainSteps } from './movement.ts';
import { offerInquiries } from './mystery.ts';
import { offerParty } from './party.ts';
import { heroScope, type Offering, type Position } from './play.ts';
import { openQuests, questHexes } from './quests.ts';
import { justContested, offerRivalry } from './rivalry.ts';
import { isRouted } from './rout.ts';
import { attributeOf, hasRoomFor, waysToLearn } from './skills.ts';
import type { Hero } from './state.ts';
import { isRising } from './villain.ts';

/** R7 */
export function actionCost(position: Position, hero: Hero, action: RealmAction): number {
  switch (action.type) {
    case 'adventure':
      return 2;
    case 'quest':
      return position.world.the('quest', action.card).actions;
    case 'trade':
      return must(position.world.the('asset', action.card).trade, 'trade value').actions;
    case 'use':
      return abilityAt(position, action.card, action.ability, 'action').does.actions;
    case 'destroy':
      return destroyable(position, hero)?.action.actions ?? 1;
    case 'learn':
    case 'barter':
    case 'call':
    case 'follow':
    case 'contest':
    case 'stow':
    case 'end':
      return 0;
    default:
      return 1;
  }
}

function cannotChallenge(hero: Hero, rival: Hero): Reason | undefined {
  if (hero.challenged.includes(rival.seat)) return 'alreadyChallenged';
  if (rival.hex !== hero.hex) return 'noRival';
  return rival.defeated ? 'rivalDefeated' : undefined;
}

/** R27 */
function cannotUse(
  position: Position,
  hero: Hero,
  { card, key, does }: Omit<Printed<CardAction>, 'ability'>,
): Reason | undefined {
  const { holds, useful } = position.world.cards;
  if (hero.defeated && !useful(position, does.effects, heroScope(hero, card))) return 'defeated';
  if (hero.used.includes(key)) return 'usedThisTurn';
  if (!does.if || holds(position, does.if, heroScope(hero, card))) return cannotPay(position, hero, does.cost);
  return WHERES.some((where) => where === does.if) ? 'notThere' : 'condition';
}

/** R15: an unhurt hero may rest only for the sake of one of its cards. */
const gainsByRest = (position: Position, hero: Hero): boolean =>
  hero.damage > 0 ||
  abilitiesOf(position, hero).some(({ does }) => does.when === 'rested') ||
  position.state.ongoing.some(({ scope, ability }) => scope.self === hero.seat && ability.when === 'rested');

/** The actions that need no card. Each costs at least one action. */
function offerCommon(position: Position, hero: Hero, offer: Offering): void {
  const { spentGems, burnt, villain } = position.state;
  const { hex, site, gem } = cellOf(position, hero);
  offer({ type: 'roll' });
  offer({ type: 'adventure' }, !gem ? 'noGem' : spentGems.includes(hex) ? 'gemSpent' : undefined);
  offer({ type: 'shop' }, site?.kind !== 'city' ? 'notInCity' : burnt.includes(hex) ? 'burnt' : undefined);
  offer({ type: 'rest' }, gainsByRest(position, hero) ? undefined : 'unhurt');
  offer({ type: 'train' });
  offerInquiries(position, hero, offer);
  if (villain.hex !== null)
    offer(
      { type: 'fightVillain' },
      villain.hex !== hex ? 'noVillain' : isRouted(hero) ? 'routed' : isRising(position) ? 'rising' : undefined,
    );
}

function offerCards(position: Position, hero: Hero, offer: Offering): void {
  const cell = cellOf(position, hero);
  for (const card of openQuests(position, hero)) {
    offer(
      { type: 'quest', card },
      !questHexes(position, card).includes(cell.hex)
        ? 'notThere'
        : hero.used.includes(card)
          ? 'usedThisTurn'
          : justContested(hero, card)
            ? 'justContested'
            : undefined,
    );
  }
  for (const card of hero.assets) {
    const { trade, token } = position.world.the('asset', card);
    if (trade)
      offer(
        { type: 'trade', card },
        !tradesAt(cell, trade) ? 'notThere' : position.state.burnt.includes(cell.hex) ? 'burnt' : undefined,
      );
    // Only while actions are left, so that a spent turn can end by itself.
    if (token) offer({ type: 'stow', card }, position.state.turn?.actions ? undefined : 'actions');
  }
  for (const { card, ability, key, does } of abilitiesOf(position, hero).concat(position.world.actions)) {
    if (does.when === 'action') {
      offer({ type: 'use', card, ability }, cannotUse(position, hero, { card, key, does }));
    } else if (does.when === 'challenge') {
      for (const rival of position.state.heroes)
        if (rival !== hero) offer({ type: 'challenge', rival: rival.seat }, cannotChallenge(hero, rival));
    }
  }
}

function offerSkills(position: Position, hero: Hero, offer: Offering): void {
  for (const card of hero.hand) {
    const ways = waysToLearn(position, hero, card);
    // Trying the skill on is slow, so one that cannot be paid for is judged by its attribute alone.
    const fits = ways.length > 0 ? hasRoomFor(position, hero, card) : stat(position, hero, attributeOf(position, card)) > 0;
    if (!fits || ways.length === 0) offer({ type: 'learn', card, trophies: [] }, fits ? 'noTrophies' : 'noRoom');
    else for (const trophies of ways) offer({ type: 'learn', card, trophies });
  }
}

/** Without `reasons` it may leave out what is refused, which saves a good part of a game's time. */
export function offerTurn(position: Position, hero: Hero, offering: Offering, reasons = true): void {
  const { state } = position;
  const { actions } = must(state.turn, 'turn');
  const mustStand = hero.delayed && actions > 0;
  const offer: Offering = (action, refused) => {
    if (refused && !reasons) return;
    if (mustStand) offering(action, 'delayed');
    else if (hero.defeated && action.type !== 'rest' && actionCost(position, hero, action) > 0) offering(action, 'defeated');
    else if (!refused && shapeForbids(position, hero, action)) offering(action, 'shape');
    else offering(action, refused ?? (actionCost(position, hero, action) > actions ? 'actions' : undefined));
  };

  if (mustStand) offering({ type: 'stand' });
  if (actions > 0) for (const to of plainSteps(position, hero)) offer(hexAction(to));
  if (actions > 0) for (const { to } of cellOf(position, hero).ferries) offer(hexAction(to));
  if (actions > 0 || reasons) offerCommon(position, hero, offer);
  if (position.world.hasDestroyable) offer({ type: 'destroy' }, cannotDestroy(position, hero));
  offerCards(position, hero, offer);
  if (reasons || trophyCount(hero) > 0) offerSkills(position, hero, offer);
  for (const rival of state.heroes) {
    if (rival !== hero && canReach(position, hero, rival))
      offer({ type: 'barter', rival: rival.seat }, cannotBarter(position, hero, rival));
  }
  offerParty(position, hero, offer);
  if (actions > 0) offerRivalry(position, hero, offer);
  offering({ type: 'end' }, mustStand ? 'delayed' : undefined);
}
