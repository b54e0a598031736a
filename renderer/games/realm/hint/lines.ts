import { listFormat } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Decision } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId, Hex, TokenSymbol } from '#shared/games/realm/constants.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { choiceName } from '../board/hexText.ts';
import { faceName } from '../fight/wording.ts';
import type { RealmLine } from '../log/names.ts';
import { suspectedIn } from '../mystery/clues.ts';
import type { Library } from '../state.ts';
import { cardLanguage } from '../text/effects.ts';
import { markerName, suspectName } from '../text/names.ts';
import { markerLine } from '../text/own-words.ts';
import { rideIn } from '../text/ride.ts';
import { abilityText, choiceText, rulesText, tierText } from '../text/rules.ts';

/** The prompt at which a move would be made. */
export interface Position extends Pick<Decision<Realm>, 'seat' | 'prompt'> {
  view: RealmView;
  library: Library;
  /** Where a hint to roll the dice is meant to lead. */
  heading?: Hex;
}

type Wording = Omit<RealmLine, 'key'> & { say?: string };

const FOE_ASKS: Ask[] = ['flipFoe', 'recastFoe', 'removeFoe'];

/** The side whose tokens an action names as its targets. */
export const targetPool = ({ prompt: { ask, side = 0 } }: Position, action: RealmAction): number =>
  action.type === 'recast' || (action.type === 'target' && FOE_ASKS.includes(ask)) ? 1 - side : side;

export const isStep = (action: RealmAction | undefined) => action?.type === 'enter' || action?.type === 'hex';

/** What is asked once an action has been taken, as far as the rest of a move needs to know. */
function askAfter(ask: Ask, { type }: RealmAction): Ask {
  if (type === 'exert' || type === 'reroll' || type === 'use' || type === 'ability') return 'exert';
  if (type === 'shop' || (type === 'hex' && ask === 'market')) return 'sell';
  return type === 'barter' ? 'offer' : ask;
}

function abilityWords({ library }: Position, id: CardId, index: number, enemy = false): string {
  const card = library.card(id);
  if (card.type === 'action') return rulesText(card).join(' ');
  const ability = 'abilities' in card && card.abilities[index];
  return ability ? abilityText(ability, enemy ? 'enemy' : 'hero') : '';
}

const faceWords = (symbol: TokenSymbol, value: number): string =>
  ['agility', 'double', 'blank'].includes(symbol)
    ? i18next.t(`realm:symbols.${symbol}`)
    : faceName({ symbol, value, gold: false });

function inFight(position: Position, action: RealmAction): Wording | undefined {
  const { view, prompt } = position;
  const faces = (indexes: number[], pool: number = prompt.side ?? 0) =>
    listFormat().format(
      indexes.flatMap((index) => {
        const token = view.fight?.sides[pool]?.tokens[index];
        return token ? faceWords(facesOf(token.token)[token.up].symbol, token.value) : [];
      }),
    );
  const underside = (index: number) => {
    const token = view.fight?.sides[prompt.side ?? 0].tokens[index];
    const face = token && facesOf(token.token)[token.up === 0 ? 1 : 0];
    return face && faceWords(face.symbol, face.value);
  };
  switch (action.type) {
    case 'attack':
    case 'block':
    case 'counter':
      return { values: { faces: faces(action.tokens), context: action.tokens.length ? undefined : 'none' } };
    case 'flip':
      return { values: { faces: faces([action.token]), other: underside(action.token) } };
    case 'recast':
    case 'double':
      return { values: { faces: faces([action.token], targetPool(position, action)) } };
    case 'target': {
      const say = `target.${action.tokens.length ? prompt.ask : 'none'}`;
      return { say, values: { faces: faces(action.tokens, targetPool(position, action)) } };
    }
    case 'ability': {
      const fighter = view.fight?.sides[prompt.side ?? 0];
      const rule = abilityWords(position, action.card, action.ability, fighter?.seat !== position.seat);
      const context = prompt.ask === 'borrow' ? 'borrow' : fighter?.card === action.card ? 'own' : undefined;
      return { values: { rule, context } };
    }
    default:
      return undefined;
  }
}

/** The name of the marker or the suspect in a hex, which is most likely why a hint leads there. */
function thingAt({ markers, mystery }: RealmView, hex: Hex | undefined): string | undefined {
  const marker = markers.find((each) => each.hex === hex);
  const suspect = mystery?.culprit === null && mystery.suspects.find((each) => each.hex === hex && each.standing !== 'victim');
  return marker ? markerName(marker.kind) : suspect ? suspectName(suspect.id) : undefined;
}

function wording(position: Position, ask: Ask, action: RealmAction): Wording {
  const { prompt, view, library } = position;
  const asked = prompt.card !== undefined && library.isCard(prompt.card) ? library.card(prompt.card) : undefined;
  switch (action.type) {
    case 'card':
    case 'accept':
    case 'done':
      return { say: `${action.type}.${ask}` };
    case 'roll': {
      const { heading, seat } = position;
      const where = heading !== undefined && choiceName(library.board, heading, view.heroes[seat]?.hex ?? null);
      const what = thingAt(view, heading);
      return where ? { values: { where, what, context: what ? 'for' : 'toward' } } : {};
    }
    case 'fightVillain':
      return { names: { card: { cards: [view.villain.card] } } };
    case 'question':
    case 'accuse': {
      const among = suspectedIn(view.mystery).length;
      return { values: { among, context: among === 1 ? 'sure' : undefined } };
    }
    case 'stow':
      return { values: { context: view.heroes[position.seat]?.stowed.includes(action.card) ? 'out' : undefined } };
    case 'use':
      return { values: { rule: abilityWords(position, action.card, action.ability) } };
    case 'learn':
      return { values: { trophies: action.trophies.map((colour) => `[${colour}]`).join('') } };
    case 'barter':
    case 'challenge':
      return { names: { rival: { seat: action.rival } } };
    case 'follow':
      return { names: { rival: { seat: action.leader } } };
    case 'lend': {
      const [front, back] = facesOf(action.token).map(faceName);
      return { values: { front, back } };
    }
    case 'reroll':
      return { names: { dice: { dice: [action.die] } } };
    case 'colour':
      return { say: `${ask}.${action.colour}` };
    case 'hero':
      return { say: view.fight ? 'front' : 'hero', names: { rival: { seat: action.hero } } };
    case 'option': {
      const offered = prompt.options?.[action.option];
      if (offered) return { values: { rule: cardLanguage.option(offered) } };
      const option = asked?.type === 'event' && asked.options[action.option];
      return { values: { rule: option ? choiceText(option) : '' } };
    }
    case 'tier':
      return { values: { rule: asked?.type === 'quest' ? tierText(asked.trial, action.tier) : '' } };
    case 'offerGold':
      return { values: { count: Math.abs(action.gold), context: action.gold < 0 ? 'ask' : undefined } };
    case 'offerAsset':
      return { values: { context: view.offer?.assets.includes(action.card) ? 'out' : undefined } };
    default:
      return inFight(position, action) ?? {};
  }
}

/** R68: why the advice may lead away from the hero's own errands. */
function dangerLines({ view, seat, prompt }: Position): RealmLine[] {
  const ride = prompt.ask === 'turn' ? rideIn(view) : undefined;
  return ride?.quarry === seat && ride.ends
    ? [{ key: `realm-hint:ride.${ride.ends}`, names: { card: { cards: [view.villain.card] } } }]
    : [];
}

/** A move as advice: a sentence for each action, but one for a whole walk. */
export function hintLines(position: Position, move: RealmAction[]): RealmLine[] {
  const origin = position.view.heroes[position.seat]?.hex ?? null;
  const lines = dangerLines(position);
  let { ask } = position.prompt;
  for (const [index, action] of move.entries()) {
    if (isStep(action)) {
      if (isStep(move[index + 1])) continue;
      const where = choiceName(position.library.board, action.hex, ask === 'market' ? null : origin);
      const dice = move.slice(0, index + 1).flatMap((step) => (step.type === 'enter' ? step.die : []));
      const sails = origin !== null && position.library.board.cell(origin).ferries.some(({ to }) => to === action.hex);
      const context = ask !== 'turn' ? undefined : isStep(move[index - 1]) ? 'far' : sails ? 'ferry' : undefined;
      const { marker } = position.prompt;
      if (marker) lines.push(markerLine(marker, 'hintChoose', { where }));
      else lines.push({ key: `realm-hint:hex.${ask}`, values: { where, context }, names: { dice: { dice } } });
    } else if (action.type === 'destroy') {
      lines.push(...position.view.markers.flatMap(({ kind, hex }) => (hex === origin ? markerLine(kind, 'hintDestroy') : [])));
    } else {
      const { say = action.type, values, names } = wording(position, ask, action);
      const card = 'card' in action ? action.card : position.prompt.card;
      lines.push({ key: `realm-hint:${say}`, values, names: { ...(card && { card: { cards: [card] } }), ...names } });
    }
    ask = askAfter(ask, action);
  }
  return lines;
}
