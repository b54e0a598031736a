import { ownWording } from '#renderer/play/cards/prose.ts';
import { SETUP_WORDS, type Twist } from '#shared/games/battle/twists.ts';
import { cardLanguage, rulesText } from './rules.ts';

const { say } = cardLanguage;

/** A twist's rules, as sentences. */
export function twistText(twist: Twist): string[] {
  const own = ownWording(`battle-story:twists.${twist.id}.text`);
  if (own) return own.map(({ text }) => text);
  const setup = SETUP_WORDS.flatMap((word) => {
    const n = twist.setup?.[word];
    return n ? say(`twist.${word}${n < 0 ? 'Fewer' : ''}`, { count: Math.abs(n) }) : [];
  });
  return [...(twist.for ? [say(`twist.for.${twist.for}`)] : []), ...setup, ...rulesText(twist.abilities)];
}
