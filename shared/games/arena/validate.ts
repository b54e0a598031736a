import { type Path, type Placed, placed, type Refuse, validateIds } from '#shared/validate.ts';
import type { Card, Power, Warband, Weapon } from './cards.ts';
import { DECK_SIZE, isMagic } from './constants.ts';
import type { ArenaContent } from './content.ts';

/** Refuses what could never happen as the card's text says. `printed` is for a power on a fighter or an upgrade. */
function validatePower({ on, spell, aim, within, only, effects }: Power, printed: boolean, refuse: Refuse): void {
  const hasActor = printed || on !== undefined || spell !== undefined;
  if (aim === 'foe' && !on) refuse(['aim'], 'foeAim');
  if (aim === 'self' && !hasActor) refuse(['aim'], 'selfAim');
  if (within && (!hasActor || aim === 'none' || aim === 'fallen' || on === 'fell')) refuse(['within'], 'withinNobody');
  if (only && aim === 'none') refuse(['only'], 'onlyNobody');
  if (on === 'fell' && (printed || spell)) refuse(['on'], 'fallenTrigger');
  if (aim === 'fallen' && effects[0]?.do !== 'recall') refuse(['effects', 0, 'do'], 'recallFirst');
  for (const [index, { do: word }] of effects.entries()) {
    if (aim === 'none' && word !== 'draw' && word !== 'glory') refuse(['effects', index, 'do'], 'effectOnNobody');
    if (word === 'recall' && (aim === 'foe' || aim === 'enemy' || aim === 'enemies'))
      refuse(['effects', index, 'do'], 'recallEnemy');
  }
}

function validateCard(card: Card, path: Path, refuse: Refuse): void {
  if (card.type === 'objective') return;
  if (card.power)
    validatePower(card.power, card.type !== 'gambit', (at, ...cause) => refuse([...path, 'power', ...at], ...cause));
  const casts = (weapons: Weapon[]) => weapons.some(({ symbol }) => isMagic(symbol));
  if (card.type === 'fighter' && card.level === 0 && (casts(card.weapons) || card.power?.spell))
    refuse([...path, 'level'], 'wizardLevel');
  if (card.type === 'upgrade' && card.weapon && casts([card.weapon]) && card.for !== 'wizard')
    refuse([...path, 'for'], 'wizardUpgrade');
}

/** A4: its own cards must make a legal deck. */
function validateWarband({ fighters, cards }: Warband, path: Path, refuse: Refuse): void {
  const count = (wanted: Card['type']) => cards.filter(({ type }) => type === wanted).length;
  if (fighters.filter(({ leader }) => leader).length !== 1) refuse([...path, 'fighters'], 'oneLeader');
  if (count('objective') < DECK_SIZE.objectives)
    refuse([...path, 'cards'], 'fewObjectives', { least: DECK_SIZE.objectives, found: count('objective') });
  if (count('upgrade') + Math.min(count('upgrade'), count('gambit')) < DECK_SIZE.power)
    refuse([...path, 'cards'], 'fewPowers', { least: DECK_SIZE.power });
}

/** Nothing here can loop: a deck is never reshuffled, an action takes an activation, and a printed reaction serves once a round. */
export function validateContent(content: ArenaContent, refuse: Refuse): void {
  const warbands = placed(content.warbands, 'warbands');
  const cards: Placed<Card>[] = [
    ...warbands.flatMap(([each, path]) => [
      ...placed(each.fighters, ...path, 'fighters'),
      ...placed(each.cards, ...path, 'cards'),
    ]),
    ...placed(content.universal, 'universal'),
  ];
  validateIds([...cards, ...warbands, ...placed(content.boards, 'boards')], refuse);
  for (const [card, path] of cards) validateCard(card, path, refuse);
  for (const [warband, path] of warbands) validateWarband(warband, path, refuse);
}
