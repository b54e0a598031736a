// A card's rules are put into words from its data. Every message is one or more whole sentences.
import { ownWording, type Part, sentences } from '#renderer/play/cards/prose.ts';
import {
  type Attack,
  type Card,
  type CardOf,
  formsOf,
  holderOf,
  isAtWill,
  type Tactic,
  type Use,
} from '#shared/games/dungeon/cards.ts';
import { SAVE } from '#shared/games/dungeon/constants.ts';
import { abilitiesText, blowText, effectsText, hitText, plain, text } from './language.ts';

/** A held card has its numbers in its corners, and so is `brief` about them. */
function attackText(attack: Attack, brief: boolean): string[] {
  const { reach, area, miss, hit, after } = attack;
  const blow = brief ? Boolean(miss) && text('onMiss', { miss }) : blowText(attack);
  const where = reach === 'adjacent' ? 'adjacent' : reach === 0 ? 'tile' : 'within';
  return [
    sentences(text(`${area ? 'area' : 'attack'}.${where}`, reach === 'adjacent' ? {} : { count: reach }), blow),
    ...(hit ? [text('onHit', { effects: hitText(hit) })] : []),
    ...(after ? [text('afterwards', { effects: effectsText(after) })] : []),
  ];
}

function usageText(use: Use | undefined, brief = false): string[] {
  if (!use) return [];
  if (use.as === 'attack') return attackText(use, brief);
  return [sentences(use.as !== 'action' && text(`${use.near ? 'reactNear' : 'react'}.${use.as}`), effectsText(use.effects))];
}

export function tacticText(tactic: Tactic): string {
  const count = 'within' in tactic ? tactic.within : 'tiles' in tactic ? tactic.tiles : undefined;
  return sentences(text(`tactics.${tactic.do}`, count === undefined ? {} : { count }), 'blow' in tactic && blowText(tactic.blow));
}

export const tacticsOn = (card: Card, phase = 0): Tactic[] => formsOf(card)[phase]?.tactics ?? [];

/** What ends one of a villain's phases, and what happens then. */
function nextPhaseText({ phases }: CardOf<'villain'>, phase: number): Part {
  const next = phases?.[phase];
  if (!next) return undefined;
  const { at: count, if: condition, effects } = next;
  const key = condition === undefined ? 'enrages' : count === undefined ? 'enragesIf' : 'enragesAtIf';
  const felt = effects?.filter((effect) => effect.do !== 'tell');
  return sentences(text(key, { count, clause: condition && plain.clause(condition) }), effectsText(felt, 'foes'));
}

function paragraphs(card: Card, phase: number): Part[] {
  const abilities = abilitiesText(formsOf(card)[phase]?.abilities ?? ('abilities' in card ? card.abilities : []), holderOf(card));
  const meanwhile = (key: string) => abilities.length > 0 && text(key, { abilities: sentences(...abilities) });
  switch (card.type) {
    case 'hero':
    case 'monster':
      return abilities;
    case 'power':
      return [...usageText(card.use), ...abilities, card.kind === 'utility' && text('turned')];
    case 'item':
      return [
        ...abilities,
        ...usageText(card.use),
        card.use && text(card.atWill ? 'staysReady' : card.once ? 'discarded' : 'turned'),
      ];
    case 'villain':
      return [...abilities, nextPhaseText(card, phase)];
    case 'fixture':
      return [meanwhile('standing')];
    case 'burden':
      return [meanwhile('carried'), text(card.hp ? 'captive' : 'burden')];
    case 'furnishing':
      return [text(card.takesAttack ? 'furnishingForAttack' : 'furnishing'), effectsText(card.effects)];
    case 'environment':
    case 'blessing':
      return [...abilities, text(card.type)];
    case 'curse':
      return [...abilities, text(`lift.${card.lift}`, { need: SAVE })];
    case 'trap':
    case 'hazard':
      return [
        sentences(
          card.moves && text('trapMoves'),
          text(card.within ? 'trapNear' : 'trapTile', { effects: effectsText(card.effects) }),
        ),
        card.type === 'trap' ? text('disable', { need: card.difficulty }) : text('hazard'),
      ];
    default:
      return [effectsText(card.effects)];
  }
}

const ownText = ({ id }: Card, phase = 0) =>
  ownWording(`dungeon-cards:${id}.${phase > 0 ? `phases.${phase}` : 'text'}`)?.map((paragraph) => paragraph.text);

/** The rules of a power or an item, in the little room that a card has in the hand. */
export function heldText(card: Card): string {
  if (card.type !== 'power' && card.type !== 'item') return sentences(...rulesText(card));
  return sentences(...(ownText(card) ?? [...usageText(card.use, true), ...abilitiesText(card.abilities ?? [], holderOf(card))]));
}

/** How often a held card can be used. */
export function usesText(card: Card): string | undefined {
  if (!('use' in card && card.use)) return undefined;
  return text(isAtWill(card) ? 'uses.atWill' : 'uses.once');
}

/** A card's paragraphs, but for a monster's tactics. */
export const rulesText = (card: Card, phase = 0): string[] =>
  ownText(card, phase) ?? paragraphs(card, phase).filter((each): each is string => Boolean(each));

export const kindText = (card: Card): string =>
  text(`kinds.${card.type === 'power' ? card.kind : card.type === 'hero' ? card.role : card.type}`);
