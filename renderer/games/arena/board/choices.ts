import { useSyncExternalStore } from 'react';
import { sharedMemo } from '#renderer/play/lookUp.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import type { Decision } from '#shared/game.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import type { ArenaAdvice, Preview, Route } from '#shared/games/arena/advice.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import { type Hex, hexAt } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { act, arenaNow, BLANK, type Draft, fighterIn, useArena, useDraft } from '../state.ts';

/** A hex that can be clicked: it either sends `actions`, or adds to the `draft`. */
export interface Choice {
  hex: Hex;
  /** `quarry` is the target of a charge, and `charge` a hex to charge it from. */
  kind: 'select' | 'fighter' | 'hex' | 'lay' | 'route' | 'attack' | 'quarry' | 'charge';
  actions?: ArenaAction[];
  draft?: Partial<Draft>;
  route?: Route;
  preview?: Preview;
  /** What stands beside it on the board: the chance to hit, or to cast. */
  chance?: number;
}

const actorsIn = ({ actions }: Decision<Arena>): FighterId[] => [
  ...new Set(actions.flatMap((action) => ('fighter' in action ? [action.fighter] : []))),
];

/** The fighter whose choices the board shows. */
export function selectedIn(decision: Decision<Arena> | null, { fighter }: Pick<Draft, 'fighter'>): FighterId | null {
  if (!decision?.actions.length) return null;
  const { ask, fighter: subject = null } = decision.prompt;
  if (ask !== 'activate' && ask !== 'place') return subject;
  const actors = actorsIn(decision);
  return fighter ?? (ask === 'place' || actors.length === 1 ? (actors[0] ?? null) : null);
}

const worth = ({ kill, hit, damage, burns, path }: Preview) => 4 * kill + hit * damage - burns - path.length / 1000;
const likeliest = (previews: Preview[]) => previews.toSorted((a, b) => worth(b) - worth(a))[0];

function strikeChoices(view: ArenaView, previews: Preview[], draft: Draft): Choice[] {
  const charges = (preview: Preview) => preview.strike.hex !== undefined;
  const armed = previews.filter(({ strike }) => strike.weapon === (draft.weapon ?? strike.weapon));
  return [...new Set(armed.map(({ strike }) => strike.target))].flatMap((target): Choice[] => {
    const { hex } = fighterIn(view, target);
    const against = armed.filter(({ strike }) => strike.target === target);
    if (draft.target === target) {
      return [...new Set(against.filter(charges).map((preview) => preview.hex))].flatMap((from): Choice[] => {
        const preview = likeliest(against.filter((each) => each.hex === from));
        return preview
          ? [{ hex: from, kind: 'charge', actions: preview.actions, preview, route: preview, chance: preview.hit }]
          : [];
      });
    }
    const standing = draft.mode === 'charge' ? undefined : likeliest(against.filter((preview) => !charges(preview)));
    const preview = standing ?? (draft.mode === 'attack' ? undefined : likeliest(against.filter(charges)));
    if (!preview || hex === null) return [];
    const shown = { hex, preview, chance: preview.hit };
    return [standing ? { ...shown, kind: 'attack', actions: preview.actions } : { ...shown, kind: 'quarry', draft: { target } }];
  });
}

/** The middle of a board, by which its place is picked. */
export const anchorOf = ({ column, row }: { column: number; row: number }): Hex => hexAt([column + 4, row + 2]);

/** A board is first shown on the player's side of the table, squarely against the others. */
const layOrder = (action: ArenaAction) => (action.type === 'lay' ? Math.abs(action.column) - action.row : 0);

function plainChoice(view: ArenaView, advice: ArenaAdvice, action: ArenaAction, draft: Draft): Choice | undefined {
  const actions = [action];
  if (action.type === 'lay') return action.turned === draft.turned ? { hex: anchorOf(action), kind: 'lay', actions } : undefined;
  if (action.type === 'place') return action.fighter === draft.fighter ? { hex: action.hex, kind: 'hex', actions } : undefined;
  if (action.type === 'hex') return advice.routes.length > 0 ? undefined : { hex: action.hex, kind: 'hex', actions };
  if (action.type !== 'fighter') return undefined;
  const { hex } = fighterIn(view, action.fighter);
  const chance = advice.spells.find((spell) => 'fighter' in spell.action && spell.action.fighter === action.fighter)?.chance;
  return hex === null ? undefined : { hex, kind: 'fighter', actions, chance };
}

/** All that the board offers, the likeliest first. */
export function choicesOf(
  { view, decision, advice }: Pick<Shown<Arena>, 'view' | 'decision' | 'advice'>,
  given: Draft,
): Choice[] {
  if (!decision?.actions.length || !advice) return [];
  const fighter = selectedIn(decision, given);
  const draft = { ...given, fighter };
  const own = ({ fighter: id }: Route) => id === fighter;
  const moving = draft.target === null && (draft.mode ?? 'move') === 'move';
  const strikes = draft.mode === 'move' ? [] : strikeChoices(view, advice.previews.filter(own), draft);
  const others = decision.prompt.ask === 'activate' ? actorsIn(decision).filter((id) => id !== fighter) : [];
  return [
    ...strikes.toSorted((a, b) => Number(b.kind === 'charge') - Number(a.kind === 'charge') || (b.chance ?? 0) - (a.chance ?? 0)),
    ...(moving ? advice.routes.filter(own) : []).map(
      (route): Choice => ({ hex: route.hex, kind: 'route', actions: route.actions, route }),
    ),
    ...decision.actions
      .toSorted((a, b) => layOrder(a) - layOrder(b))
      .flatMap((action) => plainChoice(view, advice, action, draft) ?? []),
    ...others.map((id): Choice => ({ hex: fighterIn(view, id).hex ?? 0, kind: 'select', draft: { ...BLANK, fighter: id } })),
  ];
}

const NONE: Choice[] = [];
const memo = sharedMemo<Choice[]>();

/** Worked out once for all the panels and the scene. */
function choicesNow(): Choice[] {
  const [shown, draft] = [arenaNow(), useDraft.getState()];
  return memo([shown.view, shown.decision, shown.advice, draft], () => {
    const choices = choicesOf(shown, draft);
    return choices.length > 0 ? choices : NONE;
  });
}

function watchChoices(changed: () => void): () => void {
  const stops = [usePlayback.subscribe(changed), useDraft.subscribe(changed)];
  return () => {
    for (const stop of stops) stop();
  };
}

export const useChoices = (): Choice[] => useSyncExternalStore(watchChoices, choicesNow);
export const useIsChoice = (hex: Hex | null): boolean =>
  useSyncExternalStore(watchChoices, () => choicesNow().some((choice) => choice.hex === hex));

export function useSelected(): FighterId | null {
  const fighter = useDraft((draft) => draft.fighter);
  return useArena(({ decision }) => selectedIn(decision, { fighter }));
}

export const useIsSelected = (id: FighterId): boolean =>
  useSyncExternalStore(watchChoices, () => selectedIn(arenaNow().decision, useDraft.getState()) === id);

/** Takes back the last part of a choice that is half made. */
export function stepBack(): void {
  useDraft.setState(({ target, mode, turned }) =>
    target !== null ? { target: null } : mode ? { mode: null } : { ...BLANK, turned },
  );
}

export function choose(hex: Hex | null): void {
  const choice = choicesNow().find((each) => each.hex === hex);
  if (choice?.actions) act(...choice.actions);
  else if (choice?.draft) useDraft.setState({ exchange: null, ...choice.draft });
  else stepBack();
}
