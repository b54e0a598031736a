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
  /** `rush` is an enemy that a click charges, `quarry` one that it makes the target, and `charge` a hex to strike from. */
  kind: 'select' | 'fighter' | 'hex' | 'lay' | 'route' | 'attack' | 'rush' | 'quarry' | 'charge';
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

const isCharge = ({ strike }: Preview) => strike.hex !== undefined;

/** The first of each kind, which is its best: previews come in that order. */
const bestOfEach = (previews: Preview[], kindOf: (preview: Preview) => number) =>
  previews.filter((preview, index) => previews.findIndex((other) => kindOf(other) === kindOf(preview)) === index);

function enemyChoices(view: ArenaView, previews: Preview[], choiceOf: (preview: Preview) => Omit<Choice, 'hex'>): Choice[] {
  return bestOfEach(previews, ({ strike }) => strike.target).flatMap((preview) => {
    const { hex } = fighterIn(view, preview.strike.target);
    return hex === null ? [] : [{ hex, preview, chance: preview.hit, ...choiceOf(preview) }];
  });
}

/** A click on an enemy makes the best attack on it. A fighter that has it in range already does not charge. */
function strikeChoices(view: ArenaView, previews: Preview[], mode: Draft['mode']): Choice[] {
  const standing = previews.filter((preview) => !isCharge(preview));
  const inRange = ({ strike }: Preview) =>
    standing.some((other) => other.fighter === strike.fighter && other.strike.target === strike.target);
  const offered = mode === 'attack' ? standing : previews.filter((preview) => !isCharge(preview) || !inRange(preview));
  return enemyChoices(view, offered, (preview) => ({ kind: isCharge(preview) ? 'rush' : 'attack', actions: preview.actions }));
}

/** The hexes to charge to, each with its best target. Where there are several targets, a click on one keeps to it. */
function chargeChoices(view: ArenaView, previews: Preview[], target: FighterId | null): Choice[] {
  const charges = previews.filter(isCharge);
  const aimed = charges.filter(({ strike }) => strike.target === (target ?? strike.target));
  const enemies = enemyChoices(view, charges, ({ strike, actions }) =>
    aimed.every((other) => other.strike.target === strike.target)
      ? { kind: 'rush', actions }
      : { kind: 'quarry', draft: { target: strike.target } },
  );
  const hexes = bestOfEach(aimed, ({ hex }) => hex).map(
    (preview): Choice => ({
      hex: preview.hex,
      kind: 'charge',
      actions: preview.actions,
      preview,
      route: preview,
      chance: preview.hit,
    }),
  );
  return [...hexes, ...enemies];
}

function routeChoices(routes: Route[], { stepwise }: Draft): Choice[] {
  return routes
    .filter(({ path }) => !stepwise || path.length === 2)
    .map((route) => ({ hex: route.hex, kind: 'route', actions: stepwise ? route.actions.slice(0, 1) : route.actions, route }));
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
  const { weapon, target } = draft;
  const mode = decision.prompt.ask === 'charge' ? 'charge' : draft.mode;
  const previews = advice.previews.filter(
    ({ strike }) => strike.fighter === (fighter ?? strike.fighter) && strike.weapon === (weapon ?? strike.weapon),
  );
  const strikes =
    mode === 'charge' ? chargeChoices(view, previews, target) : mode === 'move' ? [] : strikeChoices(view, previews, mode);
  const routes = (mode ?? 'move') === 'move' ? advice.routes.filter((route) => route.fighter === fighter) : [];
  const picks = (decision.prompt.ask === 'activate' ? actorsIn(decision) : [])
    .filter((id) => id !== fighter)
    .map((id): Choice => ({ hex: fighterIn(view, id).hex ?? 0, kind: 'select', draft: { ...BLANK, fighter: id } }));
  // The keyboard begins on the first choice, which should not be an attack by a fighter that nobody has picked.
  if (fighter === null && mode === null && picks.length > 0) return [...picks, ...strikes];
  return [
    ...strikes,
    ...routeChoices(routes, draft),
    ...decision.actions
      .toSorted((a, b) => layOrder(a) - layOrder(b))
      .flatMap((action) => plainChoice(view, advice, action, draft) ?? []),
    ...picks,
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
  else if (choice?.draft) useDraft.setState(choice.draft);
  else stepBack();
}
