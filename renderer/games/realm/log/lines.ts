import type { Outcome } from '#shared/game.ts';
import { HOUSE } from '#shared/game.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import type { BlowEvent, DoingEvent, RealmEvent, Tiding } from '#shared/games/realm/events.ts';
import { familyOfCard } from '#shared/games/realm/families.ts';
import { numeral } from '../cards/look.ts';
import { clueWords, witnessOf } from '../mystery/clues.ts';
import { libraryOf, realmNow } from '../state.ts';
import { cardLanguage } from '../text/effects.ts';
import { suspectName } from '../text/names.ts';
import { counterLine, markerLine, pathLine } from '../text/own-words.ts';
import { choiceText } from '../text/rules.ts';
import { optionName } from '../text/tales.ts';
import type { Name, RealmLine } from './names.ts';

/** A line's message is named for its event, unless it has a `key`; `context` picks among its wordings. */
type Wording = Partial<RealmLine>;

const card = (id: CardId): Name => ({ cards: [id] });
const isHero = (id: CardId | undefined): boolean => realmNow().view.heroes.some((hero) => hero.id === id);
/** A hero goes by its seat's name, and an enemy by its card's. */
function fighter(id: CardId): Name {
  const seat = realmNow().view.heroes.findIndex((hero) => hero.id === id);
  return seat < 0 ? card(id) : { seat };
}
const sign = (word: string) => `[${word}]`;

/** Speaks of a hex by its site or region or, failing that, by its terrain. */
function at(hex: Hex | null, values: Wording['values'] = {}, names: Wording['names'] = {}): Wording {
  if (hex === null) return { values, names };
  const { site, region, terrain } = libraryOf(realmNow()).board.cell(hex);
  const place = site?.id ?? region;
  return { values: { ...values, context: place ? 'place' : terrain }, names: place ? { ...names, place: { place } } : names };
}

/** A line that a kind of marker may have in its own words. */
const ofMarker = (kind: string, name: Parameters<typeof markerLine>[1], { values, names }: Wording = {}): Wording => ({
  ...markerLine(kind, name, values),
  names,
});

function doing(event: DoingEvent, steps: number): Wording {
  switch (event.type) {
    case 'placed':
    case 'travelled':
    case 'routed':
    case 'ferried':
      return at(event.hex);
    case 'destroyed':
      return ofMarker(event.kind, 'destroyed', event.at === event.hex ? {} : at(event.at));
    case 'clue': {
      const { clue, answer } = event;
      const [witness, words] = [witnessOf(clue), clueWords(libraryOf(realmNow()).board, clue, answer)];
      const context = `${witness ? 'asked' : 'found'}${answer === undefined ? 'Unheard' : ''}`;
      return { values: { context, witness, words } };
    }
    case 'accused':
      return { values: { context: event.right ? 'right' : 'wrong', suspect: suspectName(event.suspect) } };
    case 'met':
      return ofMarker(event.kind, 'met');
    case 'moved':
      return at(event.hex, { count: steps });
    case 'rolled': {
      const context = event.thrown.length < event.dice.length ? 'again' : event.purpose;
      return { values: { context }, names: { dice: { dice: event.dice } } };
    }
    case 'gold':
    case 'lore':
    case 'allies':
    case 'health':
    case 'actions':
    case 'flasks':
      return { values: { count: Math.abs(event.change), context: event.change < 0 ? 'down' : 'up' } };
    case 'drewSkills':
      return {
        values: { count: event.count, context: event.cards?.length ? 'seen' : undefined },
        names: { cards: { cards: event.cards ?? [] } },
      };
    case 'bought':
    case 'sold':
      return { values: { count: event.gold } };
    case 'changedShape':
      return { values: { context: event.changed ? undefined : 'back' } };
    case 'stowed':
      return { values: { context: event.stowed ? undefined : 'out' } };
    case 'stocked':
    case 'dismissed':
      return { names: { place: { place: event.city } } };
    case 'gainedTrophy':
    case 'lostTrophy':
    case 'adventured':
    case 'foreshadowed':
      return { values: { context: event.colour } };
    case 'used':
      return { values: { context: isHero(event.card) ? 'own' : undefined } };
    case 'chose': {
      const met = libraryOf(realmNow()).card(event.card);
      const option = met.type === 'event' && met.options[event.option];
      return { values: { option: optionName(met, event.option) || (option ? choiceText(option) : '') } };
    }
    case 'eventEnded':
      return { values: { context: !event.success ? 'failure' : event.tested && 'success' } };
    case 'tested':
      return { values: { count: event.successes, attribute: sign(event.attribute) } };
    case 'offered':
    case 'bartered':
    case 'declined': {
      const { from, to, gold, assets } = event.offer;
      const terms = (gold > 0 ? 'pays' : gold < 0 ? 'asks' : 'even') + (assets.length ? 'Assets' : '');
      return {
        values: { count: Math.abs(gold), context: event.type === 'bartered' ? terms : undefined },
        names: { name: { seat: from }, rival: { seat: to }, cards: { cards: assets } },
      };
    }
    case 'followed':
    case 'wentAlong':
    case 'parted':
      return { names: { rival: { seat: event.leader } } };
    case 'contested':
    case 'tookQuest':
      return { names: { rival: { seat: event.rival } } };
    case 'challenged': {
      const { stake, rival } = event;
      const names = { rival: { seat: rival }, ...('card' in stake && { card: card(stake.card) }) };
      return { values: { context: 'boon' in stake ? stake.boon : undefined }, names };
    }
    case 'fightBegan':
      return { names: { card: fighter(event.foe) } };
    case 'fightEnded':
      return { values: { context: event.result, count: event.taken }, names: { card: fighter(event.foe) } };
    default:
      return {};
  }
}

function blow(event: BlowEvent): Wording['values'] {
  switch (event.type) {
    case 'cast':
      return { round: event.round };
    case 'initiative':
      return { own: event.gold[event.side], other: event.gold[1 - event.side] };
    case 'attacked':
      return { count: event.damage, symbol: sign(event.symbol) };
    case 'struck':
      return { count: event.damage, context: event.kind };
    case 'flipped':
    case 'recast':
    case 'removed':
      return { count: event.tokens.length, context: event.pool === event.side ? 'own' : 'foe' };
    case 'blocked':
    case 'countered':
      return { count: event.damage, context: event.tokens.length ? undefined : 'none' };
    case 'invoked':
      return { context: event.card === event.by ? 'own' : familyOfCard(event.card) && 'family' };
    default:
      return 'damage' in event ? { count: event.damage } : {};
  }
}

function tiding(event: Tiding): Wording {
  switch (event.type) {
    case 'round':
      return { values: { round: event.round } };
    case 'storyQuest':
      return {
        values: { numeral: numeral(event.slot), context: event.replaced && 'replacing' },
        names: event.replaced ? { old: card(event.replaced) } : {},
      };
    case 'gemsWoke':
      return { values: { count: event.hexes.length } };
    case 'reshuffled':
      return { values: { context: event.deck } };
    case 'villainAppeared':
      return at(event.hex);
    case 'burnt':
    case 'rebuilt':
      return { names: { place: { place: event.place } } };
    case 'markerPlaced':
      return ofMarker(event.kind, 'placed', at(event.hex));
    case 'markerRemoved':
      return ofMarker(event.kind, 'removed');
    case 'markersMoved':
      return ofMarker(event.kind, 'moved', { values: { count: event.hexes.length } });
    case 'markersGrew':
    case 'markersWithered':
      return ofMarker(event.kind, event.type === 'markersGrew' ? 'grew' : 'withered', { values: { count: event.hexes.length } });
    case 'victim':
      return { values: { suspect: suspectName(event.suspect) } };
    case 'pathRolled':
      return { ...pathLine(event.path, 'rolled', { count: event.wilds }), names: { dice: { dice: event.dice } } };
    case 'villainMoved':
      return event.path ? pathLine(event.path, 'moved', { count: event.left }) : at(event.hex);
    default:
      return {};
  }
}

/** Events whose words would give away cards that are still turning, or dice that are still rolling. */
export const SUSPENSEFUL: RealmEvent['type'][] = ['tested', 'rolled', 'pathRolled'];

export const isBlow = (event: RealmEvent): event is BlowEvent => 'side' in event;
export const isDoing = (event: RealmEvent): event is DoingEvent =>
  'seat' in event && !isBlow(event) && event.type !== 'cardActed';

/** An event as it plays: a test or a throw is told without its result, which the table is about to show. */
export function lineInPlay(event: RealmEvent, steps: number): RealmLine {
  if (event.type === 'pathRolled') return pathLine(event.path, 'rolling');
  const line = lineOf(event, steps);
  return SUSPENSEFUL.includes(event.type) ? { ...line, key: `realm:underWay.${event.type}` } : line;
}

/** An event in words. `steps` is the length of the walk that a `moved` ends. */
export function lineOf(event: RealmEvent, steps = 1): RealmLine {
  const key = `realm:events.${event.type}`;
  const about: Wording['names'] = 'card' in event ? { card: card(event.card) } : {};
  const tracked = event.type === 'cardActed' && event.how === 'counted' && counterLine(event);
  if (tracked) return { ...tracked, names: event.seat === HOUSE ? {} : { name: { seat: event.seat } } };
  if (event.type === 'cardActed') return { ...cardLanguage.event(event), names: about };
  if (isBlow(event)) {
    return { key, values: blow(event), names: { ...about, name: fighter(event.by) } };
  }
  const { key: own = key, values, names } = isDoing(event) ? doing(event, steps) : tiding(event);
  return { key: own, values, names: { ...about, ...(isDoing(event) && { name: { seat: event.seat } }), ...names } };
}

export function endingLines({ winners, conceded }: Outcome): RealmLine[] {
  if (conceded !== undefined) return [{ key: 'realm:ending.conceded', names: { name: { seat: conceded } } }];
  if (winners.length === 0) return [{ key: 'realm:ending.lost' }];
  return winners.map((seat) => ({ key: 'realm:ending.won', names: { name: { seat } } }));
}
