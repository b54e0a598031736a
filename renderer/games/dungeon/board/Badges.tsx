import { useMemo } from 'react';
import { Vector3 } from 'three';
import { percent } from '#renderer/hud/Odds.tsx';
import { DANGER, GLOW } from '#renderer/play/board/marks.ts';
import { useSame } from '#renderer/sharing.ts';
import { type Badge, badgeRow, healthParts, oddsBadge, pointerIn } from '#renderer/table/badges.ts';
import { inscription, useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { seatColour, seatLine } from '#renderer/table/seats.ts';
import { HOUSE } from '#shared/game.ts';
import { type Laid, tileOf } from '#shared/games/dungeon/squares.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { type HeldPrompt, type Library, useDungeon, useLibrary, usePrompt, useView } from '../state.ts';
import { CONDITION_LOOKS } from '../symbols.ts';
import { cardName, placeName, say } from '../text/names.ts';
import { animationOf, foeKey, heroKey } from './animations.ts';
import { type Choice, useChoices } from './choices.ts';
import { type Piece, usePieces } from './placement.ts';
import { edgePoint, squarePoint, tilePoint } from './places.ts';

const VILLAIN = { edge: GLOW, fill: '#6b1230' };
const CROWN = { icon: 'gi:crowned-skull', colour: GLOW };
const MARK = 'gi:crosshair';
const SNARE = 'gi:wolf-trap';
const TRAP = '#ffb49c';

/** A sign as plain data, so that it is painted again only when it differs. */
type Label = { at: number[] } & Pick<Sign, 'on' | 'optional'> & ({ badge: Badge } | { name: string } | { pointer: string });

function signOf({ at, ...label }: Label): Sign {
  const picture =
    'badge' in label
      ? badgeRow([label.badge], 'pill')
      : 'name' in label
        ? inscription(label.name.charAt(0).toUpperCase() + label.name.slice(1), 13.5, 'bold')
        : pointerIn(label.pointer);
  return { ...picture, at: new Vector3().fromArray(at), on: label.on, optional: label.optional };
}

/** Each figure's health and conditions, the chance to hit each foe on offer, and whose turn it is. */
function figureLabels(
  library: Library,
  { heroes, foes, active, phase }: DungeonView,
  pieces: Piece[],
  choices: Choice[],
): Label[] {
  const on = (key: string, end: Sign['on'], look: { badge: Badge } | { pointer: string; optional: true }): Label[] =>
    pieces.flatMap((piece) => (piece.key === key ? { at: piece.at.toArray(), on: end, ...look } : []));
  return [
    ...heroes.flatMap(({ seat, hp, maxHp, conditions }) => {
      const parts = [{ seat }, ...healthParts(hp, maxHp, true), ...conditions.map((condition) => CONDITION_LOOKS[condition])];
      return on(heroKey(seat), 'foot', { badge: { edge: seatColour(seat), parts } });
    }),
    ...foes.flatMap(({ id, card, hp, maxHp, stunned, mark }) => {
      const marks = mark === undefined ? [] : [{ icon: MARK, colour: GLOW }, { seat: mark }];
      const parts = [...healthParts(hp, maxHp, true), ...(stunned ? [CONDITION_LOOKS.dazed] : []), ...marks];
      const badge =
        library.card(card).type === 'villain'
          ? { ...VILLAIN, parts: [CROWN, { text: `${say('board.villain')} `, colour: GLOW }, ...parts] }
          : { edge: seatLine(HOUSE), parts };
      return on(foeKey(id), 'foot', { badge });
    }),
    ...choices.flatMap(({ offer }) =>
      (offer?.targets ?? []).flatMap(({ foe, chance }) =>
        foe === offer?.foe ? on(foeKey(foe), 'head', { badge: oddsBadge(percent(chance)) }) : [],
      ),
    ),
    ...(phase === 'hero' ? on(heroKey(active), 'head', { pointer: seatColour(active), optional: true }) : []),
  ];
}

/** The names of the places and objects that the goal speaks of, and of each trap. */
function placeLabels(library: Library, { tiles, traps, burdens, furnishings, exit, adventure }: DungeonView): Label[] {
  // A name hangs below its tile, unless another lies there.
  const foot = ({ x, y }: Laid) => y * 4 + (tiles.some((other) => other.x === x && other.y === y + 1) ? 3.5 : 4.2);
  return [
    ...tiles.flatMap((laid, tile): Label[] =>
      tile === exit || adventure.sites.some((site) => site.tile === laid.id)
        ? [{ at: tilePoint(laid).setZ(foot(laid)).toArray(), name: tile === exit ? say('board.exit') : placeName(laid.id) }]
        : [],
    ),
    ...burdens.flatMap(({ card, square }): Label[] =>
      square === null ? [] : [{ at: squarePoint(tiles, square).setY(1.9).toArray(), name: cardName(card) }],
    ),
    ...furnishings.flatMap(({ card, square, used }): Label[] =>
      used ? [] : [{ at: squarePoint(tiles, square).setY(1.3).toArray(), name: cardName(card), optional: true }],
    ),
    ...traps.map(({ card, tile }) => ({
      at: tilePoint(tiles[tile] ?? { x: 0, y: 0 }).toArray(),
      badge: {
        edge: DANGER,
        parts: [
          { icon: library.card(card).art[0] ?? '', colour: TRAP },
          { text: cardName(card), colour: TRAP },
        ],
      },
    })),
  ];
}

/** D48. Each lies off the middle of its tile, clear of a trap's name. */
const snareLabels = ({ tiles, heroes }: DungeonView): Label[] =>
  heroes.flatMap(({ seat, snares }) =>
    snares.map((tile) => ({
      at: tilePoint(tiles[tile] ?? { x: 0, y: 0 })
        .add(new Vector3(0, 0, 1 - 0.4 * seat))
        .toArray(),
      badge: {
        edge: seatColour(seat),
        parts: [
          { icon: SNARE, colour: GLOW },
          { text: say('board.snare'), colour: GLOW },
        ],
      },
    })),
  );

/** At a corner, each edge has its name, since the camera may have been turned. */
function sideLabels({ tiles, heroes, active }: DungeonView, decision: HeldPrompt['decision']): Label[] {
  const laid = tiles[tileOf(heroes[active]?.square ?? 0)];
  return (decision?.actions ?? []).flatMap((action) =>
    laid && action.type === 'side' ? { at: edgePoint(laid, action.side, 1.5).toArray(), name: say(`sides.${action.side}`) } : [],
  );
}

export function Badges() {
  const [library, view, choices] = [useLibrary(), useView(), useChoices()];
  const decision = usePrompt((held) => held.decision);
  const walking = useDungeon(({ playing }) => playing && animationOf(playing.event)?.path && animationOf(playing.event)?.of);
  const standing = usePieces().filter(({ key }) => key !== walking);
  const labels = useSame([
    ...figureLabels(library, view, standing, choices),
    ...sideLabels(view, decision),
    ...placeLabels(library, view),
    ...snareLabels(view),
  ]);
  const signs = useMemo(() => labels.map(signOf), [labels]);
  return useFontsReady() && <Signs signs={signs} />;
}
