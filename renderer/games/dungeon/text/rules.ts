import { signed } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import type { Card } from '#shared/games/dungeon/cards.ts';
import { PERKS, SAVE } from '#shared/games/dungeon/constants.ts';
import type { Ability, Attack, Blow, Effect, Perks, Tactic } from '#shared/games/dungeon/effects.ts';
import { cardName, placeName } from './names.ts';

// A card's rules are put into words from its data. Every message is one or more whole sentences.

const text = (key: string, values: Record<string, unknown> = {}): string => i18next.t(`dungeon-text:${key}`, values);
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(text('space'));

function blowText({ bonus, damage, miss, condition }: Blow): string {
  return sentences(
    text(miss ? 'blowOrMiss' : 'blow', { bonus: signed(bonus), damage, miss }),
    condition && text(`inflicts.${condition}`),
  );
}

function effectText(effect: Effect): string {
  if (effect.do === 'each') return text(`each.${effect.who}`, { effects: effectsText(effect.effects) });
  if (effect.do === 'struck') return sentences(text('effects.struck'), blowText(effect.blow));
  if (effect.do === 'condition') return text(`suffers.${effect.condition}`);
  if (effect.do !== 'roll') return text(`effects.${effect.do}`, 'n' in effect ? { count: effect.n } : {});
  const { need, pass, fail } = effect;
  return sentences(
    text('roll.ask'),
    pass.length > 0 && text('roll.pass', { need, effects: effectsText(pass) }),
    fail.length > 0 && text('roll.fail', { need, effects: effectsText(fail) }),
  );
}

const effectsText = (effects: readonly Effect[]): string => sentences(...effects.map(effectText));

const perksText = (perks: Perks): string =>
  sentences(...PERKS.map((name) => perks[name] !== undefined && text(`perks.${name}`, { n: signed(perks[name]) })));

function attackText(attack: Attack): string[] {
  const { reach, area, hit, after } = attack;
  const where = reach === 'adjacent' ? 'adjacent' : reach === 0 ? 'tile' : 'within';
  return [
    sentences(text(`${area ? 'area' : 'attack'}.${where}`, reach === 'adjacent' ? {} : { count: reach }), blowText(attack)),
    ...(hit ? [text('onHit', { effects: effectsText(hit) })] : []),
    ...(after ? [text('afterwards', { effects: effectsText(after) })] : []),
  ];
}

function abilityText(ability: Ability): string[] {
  if (ability.use === 'attack') return attackText(ability);
  if (ability.use === 'passive') return [perksText(ability.perks)];
  return [
    ability.use === 'action' ? effectsText(ability.effects) : text(`${ability.near ? 'reactNear' : 'react'}.${ability.use}`),
  ];
}

export function tacticText(tactic: Tactic): string {
  const count = 'within' in tactic ? tactic.within : 'tiles' in tactic ? tactic.tiles : undefined;
  return sentences(text(`tactics.${tactic.do}`, count === undefined ? {} : { count }), 'blow' in tactic && blowText(tactic.blow));
}

export function tacticsOn(card: Card, enraged = false): Tactic[] {
  return (enraged && card.type === 'villain' && card.enraged?.tactics) || ('tactics' in card ? card.tactics : []);
}

function paragraphs(card: Card): (string | false | undefined)[] {
  switch (card.type) {
    case 'hero':
      return [perksText(card.trait)];
    case 'power':
      return [...abilityText(card.ability), card.kind === 'utility' && text('turned')];
    case 'item':
      return [...abilityText(card.ability), card.ability.use !== 'passive' && text(card.once ? 'discarded' : 'turned')];
    case 'monster':
      return [];
    case 'villain':
      return [card.enraged && text('enrages', { count: card.enraged.at })];
    case 'fixture':
      return [perksText(card.perks) && text('standing', { perks: perksText(card.perks) })];
    case 'burden':
      return [
        perksText(card.perks) && text('carried', { perks: perksText(card.perks) }),
        card.hp ? text('captive') : text('burden'),
      ];
    case 'environment':
      return [
        perksText(card.perks),
        card.toll && text(`toll.${card.toll.when}`, { effects: effectsText(card.toll.effects) }),
        text('environment'),
      ];
    case 'curse':
      return [perksText(card.perks), text(`lift.${card.lift}`, { need: SAVE })];
    case 'blessing':
      return [perksText(card.perks), text('blessing')];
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

/** A card's paragraphs, but for a monster's tactics. */
export const rulesText = (card: Card): string[] => paragraphs(card).filter((each): each is string => Boolean(each));

export const kindText = (card: Card): string =>
  text(`kinds.${card.type === 'power' ? card.kind : card.type === 'hero' ? card.role : card.type}`);

export function goalText({ goal, sites }: Adventure): string {
  const last = sites.at(-1);
  const objects = sites.flatMap((site) => site.objects ?? []).map(cardName);
  return text(`goals.${goal.kind}`, {
    objects,
    place: last && placeName(last.tile),
    villain: last?.villain && cardName(last.villain),
    exit: 'exit' in goal && placeName(goal.exit),
    ...('count' in goal && { count: goal.count }),
  });
}

/** All else that an adventure sets down. */
export function termsText({ sites, doors, clock, pursuer, items, experience, mostHeroes }: Adventure): string[] {
  return [
    ...sites.map(({ tile, depth: [first, last] }) => text('terms.site', { place: placeName(tile), first, last })),
    clock && text('terms.clock', { count: clock }),
    pursuer && text('terms.pursuer', { villain: cardName(pursuer.villain), count: pursuer.after }),
    doors && text('terms.doors'),
    items && text('terms.items', { count: items }),
    experience && text('terms.experience', { count: experience }),
    mostHeroes === 1 && text('terms.alone'),
  ].filter((each) => typeof each === 'string');
}
