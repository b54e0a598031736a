import { i18next } from '#renderer/i18n.ts';
import { headings, merged, ownWording, type Paragraph, sentences, under, withSign } from '#renderer/play/cards/prose.ts';
import { cardText } from '#renderer/play/cards/text.ts';
import type { Card, Power, Warband, Weapon } from '#shared/games/arena/cards.ts';
import { DECKS, isDeed, TRAITS } from '#shared/games/arena/constants.ts';
import { goalOf } from '#shared/games/arena/goals.ts';
import type { Verb } from '#shared/games/arena/language.ts';
import { type Twist, twistIdOf } from '#shared/games/arena/twists.ts';

const keyOf = (id: string) => (twistIdOf(id) ? `arena-story:twists.${twistIdOf(id)}` : `arena-cards:cards.${id}`);

/** Warbands, boards and twists are named in the same way as cards. */
export const cardName = (id: string): string => i18next.t(`${keyOf(id)}.name`);
export const flavour = (id: string): string => i18next.t(`${keyOf(id)}.flavour`);
export const weaponName = (id: string): string => i18next.t(`arena-cards:weapons.${id}`);

export const cardLanguage = cardText<Verb>({
  namespace: 'arena-text',
  cardName,
  counters: 'arena-cards:counters',
});
const { say, shown, effects, abilities, statement } = cardLanguage;

export const weaponLine = ({ range, dice, symbol, damage }: Weapon): string =>
  say(dice ? 'weapon' : 'spellWeapon', { range, dice, symbol: `[${symbol}]`, damage });

export const traitsText = ({ traits = {}, sweep }: Weapon): string =>
  sentences(
    sweep && say('sweep'),
    ...TRAITS.map((stat) => (traits[stat] ? say(`stat.${stat}`, shown(traits[stat])) : undefined)),
  );

const weaponText = (weapon: Weapon): Paragraph => ({
  heading: say('newAttack'),
  text: sentences(weaponLine(weapon), traitsText(weapon)),
});

/** `printed` is for a power on a fighter or an upgrade, which is used and not played. */
export function powerText(power: Power, printed: boolean): Paragraph[] {
  const { on, spell } = power;
  const opening = sentences(
    on && say(`on.${on}`, { context: printed ? 'printed' : undefined }),
    spell &&
      say('spell', { count: spell.n, symbol: `[${spell.symbol}]`, mark: `[${spell.mark}]`, context: spell.mark && 'marked' }),
  );
  const heading = printed ? say(on ? 'reaction' : 'action') : undefined;
  const [first, ...rest] = merged([{ text: opening }, ...effects(power.effects)]);
  return first ? [{ ...first, heading: headings(heading, first.heading) }, ...rest] : [];
}

export const inspireText = ({ inspire }: Warband): Paragraph =>
  'each' in inspire
    ? { heading: say('inspire.each'), text: say(`inspire.by.${inspire.each}`) }
    : { heading: say('inspire.all'), text: statement(inspire.all) };

export const rulesText = (card: Card): Paragraph[] => ownWording(`arena-cards:cards.${card.id}.text`) ?? generatedText(card);

function generatedText(card: Card): Paragraph[] {
  switch (card.type) {
    case 'objective': {
      const { when, goal } = card;
      const lapses = when !== 'immediate' && goalOf(goal).milestones.some(({ measure, n }) => isDeed(measure) && n === 1);
      return [{ heading: say(`score.${when}`), text: sentences(statement(goal), lapses && say('thisRound')) }];
    }
    case 'gambit':
      return powerText(card.power, false);
    case 'upgrade':
      return [
        ...(card.for ? [{ text: say(`for.${card.for}`) }] : []),
        ...abilities(card.abilities),
        ...(card.weapon ? [weaponText(card.weapon)] : []),
        ...(card.power ? powerText(card.power, true) : []),
      ];
    case 'fighter':
      return [
        ...(card.power ? powerText(card.power, true) : []),
        ...abilities(card.abilities),
        ...abilities(card.inspired).flatMap((each) => under(say('inspired'), [each])),
      ];
  }
}

export function twistText(twist: Twist): Paragraph[] {
  const hand = DECKS.map((deck) => twist.hand?.[deck] && say(`twist.hand.${deck}`, { n: withSign(twist.hand[deck]) }));
  return (
    ownWording(`arena-story:twists.${twist.id}.text`) ??
    merged([
      { text: twist.for === 'you' ? '' : say(`twist.for.${twist.for}`) },
      { text: sentences(...hand) },
      ...under(say('twist.opening'), effects(twist.opening)),
      ...abilities(twist.abilities),
    ])
  );
}
