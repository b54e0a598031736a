import { percent } from '#renderer/hud/Odds.tsx';
import { optionButton } from '#renderer/play/cards/Options.tsx';
import { type Asked, choiceButton } from '#renderer/play/hinted.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import { same } from '#shared/game.ts';
import type { ArenaAction, Ask, Strike } from '#shared/games/arena/actions.ts';
import type { Card } from '#shared/games/arena/cards.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import type { Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { anchorOf } from '../board/choices.ts';
import { cardName, weaponName } from '../cards/text.ts';
import { type Library, libraryOf } from '../library.ts';
import type { ArenaLine, Name } from '../log/names.ts';
import { fighterIn } from '../state.ts';

/** What the next action of a move answers. Only the first has a prompt, so the rest is read from the actions before. */
interface Subject {
  ask: Ask;
  fighter?: FighterId;
  card?: string;
}

/** One action of a move. It `absorbs` the sentence before when it says all that that one said. */
interface Step {
  line?: ArenaLine;
  absorbs?: boolean;
  hexes?: (Hex | null | undefined)[];
  thing?: string;
  next?: Subject;
}

const powerOf = (card: Card) => (card.type === 'objective' ? undefined : card.power);
function effectsOf(library: Library, card: string) {
  const twist = library.twist(card);
  if (!twist) return powerOf(library.card(card))?.effects;
  return [...(twist.opening ?? []), ...twist.abilities.flatMap((ability) => ('effects' in ability && ability.effects) || [])];
}

export const answerId = (action: ArenaAction): string => Object.values(action).join('-');
const answer = (action: ArenaAction) => `[data-answer="${answerId(action)}"]`;

function say(key: string, { fighter, card }: Omit<Subject, 'ask'>, values?: ArenaLine['values'], more?: ArenaLine['names']) {
  const names: Record<string, Name> = { ...more };
  if (fighter !== undefined) names.fighter = { fighter };
  if (card) names.card = { cards: [card] };
  return { key: `arena:hints.${key}`, values, names };
}

function strikeStep({ view, advice }: Asked<Arena>, strike: Strike): Step {
  const { hex, profile } = fighterIn(view, strike.fighter);
  const preview = advice?.previews.find((each) => same(each.strike, strike));
  const weapon = profile.weapons[strike.weapon];
  const charge = strike.hex !== undefined;
  const values = {
    weapon: weapon && weaponName(weapon.id),
    percent: preview && percent(preview.hit),
    context: preview && 'odds',
  };
  return {
    line: say(charge ? 'chargeAt' : 'attack', strike, values, { target: { fighter: strike.target } }),
    absorbs: charge,
    hexes: charge ? (preview?.path ?? [hex, strike.hex]) : [hex, fighterIn(view, strike.target).hex],
  };
}

function hexStep({ content, view, advice }: Asked<Arena>, subject: Subject, hex: Hex, again: boolean): Step {
  const { fighter, card } = subject;
  const effects = card ? effectsOf(libraryOf(content), card) : undefined;
  const ask =
    subject.ask === 'aim' ? (effectsIn(effects).some(({ effect }) => effect.do === 'recall') ? 'recall' : 'push') : subject.ask;
  const route = advice?.routes.find((each) => each.fighter === fighter && each.hex === hex && ask !== 'push');
  const number = view.tokens.find((token) => token.hex === (route?.path.at(-1) ?? hex))?.number ?? undefined;
  return {
    line: say(`hex.${ask}`, { fighter }, { number, context: fighter === undefined ? 'unnamed' : number && 'token' }),
    absorbs: ask === 'move' || again,
    hexes: route?.path ?? [hex],
  };
}

function fighterStep({ view }: Asked<Arena>, subject: Subject, fighter: FighterId): Step {
  const { hex } = fighterIn(view, fighter);
  return {
    line: say(subject.ask, { ...subject, fighter }),
    absorbs: subject.ask !== 'aim',
    hexes: [hex],
    thing: hex === null ? `[data-fighter="${fighter}"]` : undefined,
    next: { ...subject, ask: 'aim', fighter },
  };
}

function stepOf(asked: Asked<Arena>, subject: Subject, action: ArenaAction, before?: ArenaAction): Step {
  const { content, view, decision } = asked;
  const hexes = 'fighter' in action ? [fighterIn(view, action.fighter).hex] : [];
  switch (action.type) {
    case 'pass':
      if (!before) return { line: say(`pass.${subject.ask}`, subject), thing: choiceButton('pass') };
      return { line: before.type === 'discard' ? say('thenDraw', {}) : undefined };
    case 'option':
      return { line: say('option', {}), thing: optionButton(action) };
    case 'draw':
      return { line: say('draw', {}), thing: choiceButton('draw') };
    case 'board':
      return { line: say('board', {}, { board: cardName(action.board) }), thing: answer(action) };
    case 'lay':
      return { line: say(action.turned ? 'layTurned' : 'lay', {}), hexes: before ? [] : [anchorOf(action)] };
    case 'redraw':
      return { line: say(`redraw.${action.decks.length > 1 ? 'both' : action.decks[0]}`, {}), thing: answer(action) };
    case 'seat': {
      const values = { context: action.seat === decision.seat ? 'own' : undefined };
      return { line: say(subject.ask, {}, values, { name: { seat: action.seat } }), thing: answer(action) };
    }
    case 'place':
      return { line: say('place', action), hexes: [action.hex], thing: `[data-fighter="${action.fighter}"]` };
    case 'move':
    case 'charge':
      return { line: say(action.type, action), hexes, next: { ask: action.type, fighter: action.fighter } };
    case 'guard':
      return { line: say('guard', action), hexes };
    case 'attack':
      return strikeStep(asked, action);
    case 'hex':
      return hexStep(asked, subject, action.hex, before?.type === 'hex');
    case 'fighter':
      return fighterStep(asked, subject, action.fighter);
    case 'use': {
      const own = action.card === fighterIn(view, action.fighter).card;
      const line = say(own ? (subject.ask === 'react' ? 'reaction' : 'action') : 'use', action);
      return { line, hexes, thing: answer(action), next: { ...action, ask: 'aim' } };
    }
    case 'play': {
      const card = libraryOf(content).card(action.card);
      const ask = card.type === 'upgrade' ? 'equip' : subject.ask !== 'react' && powerOf(card)?.spell ? 'caster' : 'aim';
      const fighter = effectsIn(powerOf(card)?.effects).some(({ target }) => target === 'other')
        ? decision.prompt.foe
        : decision.prompt.fighter;
      return { line: say('play', action), thing: `[data-card="${card.id}"]`, next: { ask, card: card.id, fighter } };
    }
    case 'discard':
      if (subject.ask === 'activate') return { line: say('exchange', action), thing: answer(action) };
      return { line: say('discard', action), thing: `[data-card="${action.card}"]` };
    case 'take':
    case 'drop':
      return { line: say(action.type, action), thing: `[data-card="${action.card}"]` };
  }
}

/** A charge's way ends beside its target, so the blow is a way of its own. */
export function blowsOf({ view }: Pick<Asked<Arena>, 'view'>, move: ArenaAction[]): Hex[][] {
  return move.flatMap((action) => {
    if (action.type !== 'attack' || action.hex === undefined) return [];
    const { hex } = fighterIn(view, action.target);
    return hex === null ? [] : [[action.hex, hex]];
  });
}

/** A move in sentences, with the hexes that it passes through and the selectors of the cards and buttons that make it. */
export function describeMove(asked: Asked<Arena>, move: ArenaAction[]): { lines: ArenaLine[]; hexes: Hex[]; things: string[] } {
  const [lines, hexes, things]: [ArenaLine[], Hex[], string[]] = [[], [], []];
  let subject: Subject = asked.decision.prompt;
  for (const [index, action] of move.entries()) {
    const step = stepOf(asked, subject, action, move[index - 1]);
    if (step.absorbs) lines.pop();
    if (step.line) lines.push(step.line);
    if (step.thing) things.push(step.thing);
    for (const hex of step.hexes ?? []) if (typeof hex === 'number' && hex !== hexes.at(-1)) hexes.push(hex);
    subject = step.next ?? subject;
  }
  return { lines, hexes, things };
}
