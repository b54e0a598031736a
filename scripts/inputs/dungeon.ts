import { cellBeyond } from '#renderer/games/dungeon/board/beyond.ts';
import { actionKey } from '#renderer/games/dungeon/panels/actionKey.ts';
import { same } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Offer } from '#shared/games/dungeon/advice.ts';
import type { CardId, FoeId } from '#shared/games/dungeon/constants.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { cell, type Driver, type Turn } from './driver.ts';

type Move = DungeonAction[];

const foeCell = ({ view }: Turn<Dungeon>, foe: FoeId) => cell(view.foes.find(({ id }) => id === foe)?.square);
const handCard = (card: CardId) => `[data-hand] [data-card-id="${card}"]`;

/** A click on a foe uses the first at-will power that is offered against it, unless another card is made ready. */
async function attack(turn: Turn<Dungeon>, { card, foe }: Pick<Offer, 'card' | 'foe'>): Promise<void> {
  const atWill = (offer: Offer) => turn.content.powers.some(({ id, kind }) => id === offer.card && kind === 'atWill');
  if (turn.advice.attacks.find((offer) => offer.foe === foe && atWill(offer))?.card !== card) await turn.click(handCard(card));
  await turn.click(foeCell(turn, foe));
}

/** The squares that the hints walk to from here, and the two actions that come after them. */
function plan(turn: Turn<Dungeon>): { stops: number[]; after: Move } {
  const [stops, after]: [number[], Move] = [[], []];
  const note = (action: DungeonAction) =>
    action.type === 'square' && after.length === 0 ? stops.push(action.square) : after.push(action);
  note(turn.action);
  for (const { action } of turn.ahead()) {
    note(action);
    if (after.length > 0 && (after.length === 2 || action.type !== 'done')) break;
  }
  return { stops, after };
}

/** Where one click on the board does what several hints say: to walk and attack, to walk and explore, or to move twice. */
async function atOneClick(turn: Turn<Dungeon>): Promise<Move | undefined> {
  const { advice, view, decision, click } = turn;
  const {
    stops,
    after: [deed, side],
  } = plan(turn);
  const end = stops.at(-1) ?? view.heroes[decision.seat]?.square;
  const twice = advice.doubleMoves.find(({ square }) => square === end);
  if (stops.length > (twice ? 2 : 1)) return undefined;

  const offer =
    deed?.type === 'attack' &&
    advice.attacks.find(({ card, foe, from }) => card === deed.card && foe === deed.foe && from === end);
  if (deed && offer) {
    await attack(turn, offer);
    return [turn.action, deed];
  }
  const edges = advice.explorations.map((edge) => ({ ...edge, cell: cellBeyond(view.tiles, edge.square, edge.side) }));
  const edge = edges.find((each) => each.square === end && (side?.type !== 'side' || same(each.move.at(-1), side)));
  // A cell that two tiles border explores from the nearer of them.
  if (deed?.type === 'done' && edge && !edges.some((other) => other !== edge && other.cell === edge.cell)) {
    await click(cell(edge.cell));
    return edge.move.filter(({ type }) => type !== 'side');
  }
  if (twice?.via === undefined) return undefined;
  await click(cell(twice.square));
  return [twice.via, twice.square].map((square) => ({ type: 'square', square }));
}

async function play(turn: Turn<Dungeon>): Promise<void> {
  const { action, decision, view, click } = turn;
  const button = `[data-action="${actionKey(action)}"]`;
  switch (action.type) {
    case 'square':
      return click(cell(action.square));
    case 'attack':
      return attack(turn, action);
    case 'foe':
      return click(foeCell(turn, action.foe));
    case 'hero':
      return click(button, cell(view.heroes[action.seat]?.square));
    case 'use':
      return click(decision.prompt.ask === 'hero' ? handCard(action.card) : button);
    case 'option':
      return click(`[data-option="${action.option}"]`);
    default:
      return click(button);
  }
}

export const dungeon: Driver<Dungeon> = {
  async answer(turn) {
    const { decision, action } = turn;
    const move =
      decision.prompt.ask === 'hero' && (action.type === 'square' || action.type === 'done') ? await atOneClick(turn) : undefined;
    if (!move) await play(turn);
    return move;
  },
};
