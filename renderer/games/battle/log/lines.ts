import { signed } from '#renderer/hud/formats.ts';
import type { Line } from '#renderer/hud/Sentence.tsx';
import type { Decision } from '#shared/game.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { cardLanguage } from '../text/rules.ts';
import type { Name } from './names.ts';

const line = (key: string, names: Record<string, Name>, values?: Line<Name>['values']): Line<Name> => ({
  key: `battle:log.${key}`,
  names,
  values,
});
const symbols = (faces: string[]) => faces.map((face) => `[${face}]`).join('');

/** An event in words. */
export function lineOf(event: BattleEvent): Line<Name> {
  const who: Record<string, Name> = { name: { seat: event.seat }, ...('unit' in event && { unit: { unit: event.unit } }) };
  switch (event.type) {
    case 'placed':
      return line(`placed.${event.what}`, who);
    case 'commanded': {
      const names = { ...who, card: { command: event.card } };
      if (event.as === null) return line('improvised', names);
      return event.as === event.card ? line('commanded', names) : line('copied', { ...names, copied: { command: event.as } });
    }
    case 'cured':
    case 'marked':
      return line(`${event.type}.${event.marker}`, who);
    case 'moved':
      return line(`moved.${event.gait}`, who, { count: event.path.length });
    case 'attacked':
      return line(event.counter ? 'countered' : 'attacked', { ...who, target: { unit: event.target } }, { count: event.dice });
    case 'rolled':
      return line(event.thrown.length < event.faces.length ? 'rerolled' : 'rolled', who, { faces: symbols(event.faces) });
    case 'blasted':
      return line('blasted', who, { faces: symbols(event.faces) });
    case 'tested':
      return line('tested', { card: { ids: [event.card] } }, { faces: symbols(event.faces) });
    case 'cardActed':
      return { ...cardLanguage.event(event), names: { card: { ids: [event.card] } } };
    case 'committed':
      return line(`committed.${event.use}`, who);
    case 'damaged':
      return line(`damaged.${event.cause}`, who, { count: event.n });
    case 'held':
      return line(event.supported ? 'supported' : 'held', who, { count: event.n });
    case 'shielded':
    case 'healed':
      return line(event.type, who, { count: event.n });
    case 'boon':
      return line(`boon.${event.stat}`, who, { change: signed(event.stat === 'ward' ? -event.n : event.n) });
    case 'lore':
      return line(event.n > 0 ? 'gained' : 'lost', who, { count: Math.abs(event.n) });
    case 'played':
      return line('played', { ...who, card: { lore: event.card } });
    case 'scored':
      if (event.card) return line('scored.card', { ...who, card: { ids: [event.card] } }, { n: event.scenario });
      return line(event.scenario === 0 ? 'scored.banners' : event.banners === 0 ? 'scored.scenario' : 'scored.both', who, {
        count: event.banners + event.scenario,
        banners: event.banners,
        scenario: event.scenario,
      });
    case 'drew':
    case 'discarded':
      if (event.card === undefined) return line(`drewUnseen.${event.pile}`, who);
      return line(event.type, { ...who, card: event.pile === 'lore' ? { lore: event.card } : { command: event.card } });
    case 'reshuffled':
      return line(`reshuffled.${event.pile}`, who);
    default:
      return line(event.type, who);
  }
}

/** A prompt in words. `actor` is the unit whose moves or attacks the board is offering. */
export function askLine({ seat, prompt, actions, window }: Decision<Battle>, actor: number | null, ordersLeft = 0): Line<Name> {
  const { ask, count = ordersLeft, card, unit = actor } = prompt;
  // A rival's prompt comes with no actions, and so does any in a replay.
  if (actions.length === 0) return { key: `battle:waiting.${prompt.rule === 'B12' ? 'lore' : ask}`, names: { name: { seat } } };
  if (window && actions.length === 1) return { key: 'battle:ask.idle' };
  const names: Record<string, Name> = { ...(unit !== null && { unit: { unit } }), ...(card && { card: { lore: card } }) };
  const cards = actions.flatMap((action) => (action.type === 'lore' ? [action.card] : []));
  if (window) names.cards = { ids: cards, either: true };
  const able = new Set(actions.flatMap((action) => ('unit' in action && action.type !== 'cure' ? [action.unit] : [])));
  const unpicked = ask === 'order' && unit === null && able.size > 0;
  const context = unpicked
    ? 'unpicked'
    : able.size > 1
      ? 'several'
      : able.size === 0 && !(ask === 'option' && unit !== null)
        ? 'none'
        : undefined;
  return { key: `battle:ask.${window === 'play' && cards.length > 0 ? 'play' : ask}`, names, values: { count, context } };
}
