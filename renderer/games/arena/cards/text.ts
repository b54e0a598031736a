import { i18next } from '#renderer/i18n.ts';
import type { Boost, Card, Effect, Goal, Power, Warband, Weapon } from '#shared/games/arena/cards.ts';
import { isDeed, TRAITS } from '#shared/games/arena/constants.ts';

/** Warbands and boards are named in the same way as cards. */
export const cardName = (id: string): string => i18next.t(`arena-cards:cards.${id}.name`);
export const flavour = (id: string): string => i18next.t(`arena-cards:cards.${id}.flavour`);
export const weaponName = (id: string): string => i18next.t(`arena-cards:weapons.${id}`);

/** Whole sentences, under a heading that stands alone. */
export interface Paragraph {
  heading?: string;
  text: string;
}

type Part = string | false | undefined;

const say = (key: string, values: Record<string, unknown> = {}): string => i18next.t(`arena-text:${key}`, values);
const joined = (parts: Part[], between: string) => parts.filter(Boolean).join(say(between));
const sentences = (...parts: Part[]) => joined(parts, 'betweenSentences');

const boostText = ({ stat, n }: Pick<Boost, 'stat' | 'n'>) =>
  say(`boost.${stat}`, { count: Math.abs(n), n: n < 0 ? `−${-n}` : `+${n}` });

/** Neighbours under the same heading run together. */
function merged(paragraphs: Paragraph[]): Paragraph[] {
  const all: Paragraph[] = [];
  for (const paragraph of paragraphs) {
    const last = all.at(-1);
    if (last && last.heading === paragraph.heading) last.text = sentences(last.text, paragraph.text);
    else all.push({ ...paragraph });
  }
  return all;
}

const headings = (...parts: Part[]) => joined(parts, 'betweenHeadings') || undefined;

const boostsText = (boosts: Boost[], heading?: string): Paragraph[] =>
  merged(
    boosts.map((boost) => ({ heading: headings(heading, boost.when && say(`when.${boost.when}`)), text: boostText(boost) })),
  );

export const weaponLine = ({ range, dice, symbol, damage }: Weapon): string =>
  say(dice ? 'weapon' : 'spellWeapon', { range, dice, symbol: `[${symbol}]`, damage });

export const traitsText = ({ traits = {}, sweep }: Weapon): string =>
  sentences(sweep && say('sweep'), ...TRAITS.map((stat) => (traits[stat] ? boostText({ stat, n: traits[stat] }) : undefined)));

const weaponText = (weapon: Weapon): Paragraph => ({
  heading: weaponName(weapon.id),
  text: sentences(weaponLine(weapon), traitsText(weapon)),
});

function effectText(effect: Effect): Paragraph {
  if (effect.do !== 'boost') return { text: say(`effect.${effect.do}`, { count: 'n' in effect ? effect.n : undefined }) };
  const { boost, until } = effect;
  return { heading: headings(say(`until.${until}`), boost.when && say(`when.${boost.when}`)), text: boostText(boost) };
}

/** `printed` is for a power on a fighter or an upgrade, which is used and not played. */
export function powerText({ on, spell, aim, within, only, effects }: Power, printed: boolean): Paragraph[] {
  const opening = sentences(
    on && say(`on.${on}`, { context: printed ? 'printed' : undefined }),
    spell &&
      say('spell', { count: spell.n, symbol: `[${spell.symbol}]`, mark: `[${spell.mark}]`, context: spell.mark && 'marked' }),
    aim !== 'none' && say(`aim.${aim}${within ? 'Within' : ''}`, { count: within }),
    only && say(`only.${only}`),
  );
  const heading = printed ? say(on ? 'reaction' : 'action') : undefined;
  const [first, ...rest] = merged([{ text: opening }, ...effects.map(effectText)].filter(({ text }) => text));
  return first ? [{ ...first, heading: headings(heading, first.heading) }, ...rest] : [];
}

export const goalText = ({ measure, n, number }: Goal): string => say(`goal.${measure}`, { count: n, number });

export const inspireText = ({ inspire }: Warband): Paragraph =>
  'each' in inspire
    ? { heading: say('inspire.each'), text: say(`inspire.by.${inspire.each}`) }
    : { heading: say('inspire.all'), text: goalText(inspire.all) };

/** A card's rules, written from its data so that the two cannot disagree. */
export function rulesText(card: Card): Paragraph[] {
  switch (card.type) {
    case 'objective': {
      const { when, goal } = card;
      const lapses = when !== 'immediate' && isDeed(goal.measure) && goal.n === 1;
      return [{ heading: say(`score.${when}`), text: sentences(goalText(goal), lapses && say('thisRound')) }];
    }
    case 'gambit':
      return powerText(card.power, false);
    case 'upgrade':
      return [
        ...(card.for ? [{ text: say(`for.${card.for}`) }] : []),
        ...boostsText(card.boosts),
        ...(card.weapon ? [weaponText(card.weapon)] : []),
        ...(card.power ? powerText(card.power, true) : []),
      ];
    case 'fighter':
      return [...(card.power ? powerText(card.power, true) : []), ...boostsText(card.inspired, say('inspired'))];
  }
}
