import { inline, ownWording, sentences } from '#renderer/play/cards/prose.ts';
import type { Twist } from '#shared/games/dungeon/twists.ts';
import { abilitiesText, text } from './language.ts';

export function twistText({ id, surges, deeper, experience, abilities }: Twist): string {
  const own = ownWording(`dungeon-story:twists.${id}.text`);
  if (own) return inline(own);
  return sentences(
    surges ? text(surges > 0 ? 'twist.moreSurges' : 'twist.fewerSurges', { n: Math.abs(surges) }) : undefined,
    deeper ? text(deeper > 0 ? 'twist.deeper' : 'twist.nearer', { count: Math.abs(deeper) }) : undefined,
    experience ? text('terms.experience', { count: experience }) : undefined,
    ...abilitiesText(abilities),
  );
}
