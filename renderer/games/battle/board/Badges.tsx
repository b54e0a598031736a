import { useThree } from '@react-three/fiber';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Vector3 } from 'three';
import { percent } from '#renderer/hud/Odds.tsx';
import { i18next } from '#renderer/i18n.ts';
import { GLOW } from '#renderer/play/board/marks.ts';
import { useSame } from '#renderer/sharing.ts';
import { type Badge, type BadgePart, badgeRow, healthParts, pointerIn, scaled } from '#renderer/table/badges.ts';
import { inscription, useFontsReady } from '#renderer/table/lettering.ts';
import { useRem } from '#renderer/table/rem.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import { APOTHEM } from '#renderer/table/terrain/field.ts';
import { type Hex, SECTIONS, type UnitId } from '#shared/games/battle/constants.ts';
import type { BattleView, UnitView } from '#shared/games/battle/view.ts';
import { numeralOf } from '../log/names.ts';
import { type Library, useBattle, useLibrary, useSelection, useView } from '../state.ts';
import { COMMAND_LOOK, ORDER_ICON, SYMBOL_LOOKS, type SymbolWord } from '../symbols.ts';
import { useChoices } from './choices.ts';
import { BOUNDS, useGround } from './ground.ts';
import type { Choices } from './offered.ts';

/** The height, in rem, of a window that has room for badges of full size. */
const ROOMY = 42;
const LIGHT = '#fff3d6';

const symbol = (word: SymbolWord): BadgePart => ({ icon: SYMBOL_LOOKS[word].icon, colour: SYMBOL_LOOKS[word].colour });
const number = (text: string | number): BadgePart => ({ text: String(text), colour: LIGHT });
const clickable = (icon: string): BadgePart => ({ icon, colour: GLOW });

/** A row that is wider than its hex is driven under another unit, so the `cue` takes the place of the seat's shape. */
function stateOf(library: Library, { kind, seat, health, markers }: UnitView, numeral: string, cue?: BadgePart): Badge[] {
  return [
    {
      edge: seatColour(seat),
      parts: [
        cue ?? { seat },
        ...healthParts(health, library.unit(kind).health),
        ...(numeral ? [{ text: numeral, colour: GLOW }] : []),
      ],
    },
    ...markers.map((marker) => ({ edge: SYMBOL_LOOKS[marker].colour, parts: [symbol(marker)] })),
  ];
}

/** What a click on a unit would do, or else that it has an order. */
function actionOf(
  { id, seat, ordered }: UnitView,
  { choices, actor, acts }: Choices,
  lit: UnitId[],
): { cue?: BadgePart; odds?: Badge } {
  const choice = choices.find(({ unit, does }) => unit === id && does !== 'move');
  // Before the moves most enemies are in some unit's reach, and all their odds would bury the field.
  if (choice?.plan && choice.plan.unit !== actor) return { cue: symbol('strike') };
  const hurt = choice?.forecast ? 1 - (choice.forecast.damage[0] ?? 0) : choice?.stake?.hurt;
  if (hurt !== undefined) {
    const odds = i18next.t('hud:percent', { percent: percent(hurt) });
    const fill = (choice?.forecast?.unit ?? actor) === actor ? '#b3261c' : undefined;
    return { odds: { edge: '#ffb3a3', fill, parts: [symbol('strike'), number(odds)] } };
  }
  if (choice ? choice.does === 'select' : id === actor)
    return { cue: clickable(SYMBOL_LOOKS[acts === 'move' ? 'move' : 'strike'].icon) };
  if ((choice && choice.does !== 'replan') || lit.includes(id)) return { cue: clickable(ORDER_ICON) };
  return ordered ? { cue: { ...COMMAND_LOOK, colour: seatColour(seat) } } : {};
}

const bannerBadge = ({ value, owner }: BattleView['banners'][number]): Badge => ({
  edge: owner === null ? SYMBOL_LOOKS.points.colour : seatColour(owner),
  parts: [...(owner === null ? [] : [{ seat: owner }]), number(value), symbol('points')],
});

/** Badges that hang `on` a hex's unit, or lie in an empty hex. */
interface Row extends Pick<Sign, 'on'> {
  hex: Hex;
  badges: Badge[];
}

/** Each unit's health and markers, what a click on it would do, and the values of the banners. */
export function Badges() {
  const { t } = useTranslation('battle');
  const ground = useGround();
  const library = useLibrary();
  const units = useView((view) => view.units);
  const banners = useView((view) => view.banners);
  const choices = useChoices();
  const lit = useSelection(({ card, pointed }) => (card === null ? null : pointed));
  const moving = useBattle(({ playing }) => (playing?.event.type === 'moved' ? playing.event.unit : null));
  // Large text shrinks the field, which badges of its full size would bury.
  const scale = Math.min(1, useThree(({ size }) => size.height) / (ROOMY * useRem()));
  const fontsReady = useFontsReady();

  const standing = units.flatMap((unit) => (unit.hex === null || unit.id === moving ? [] : { unit, hex: unit.hex }));
  const bannersAt = (hex: Hex) => banners.filter((banner) => banner.hex === hex).map(bannerBadge);
  const marked = standing.map((each) => ({ ...each, ...actionOf(each.unit, choices, lit ?? []) }));
  // Earlier rows have the first pick of places, so no unit's health is driven off by another's odds.
  const rows = [
    ...marked.map(
      ({ unit, hex, cue }): Row => ({
        hex,
        on: 'foot',
        badges: [...stateOf(library, unit, numeralOf(units, unit), cue), ...bannersAt(hex)],
      }),
    ),
    ...marked.flatMap(({ hex, odds }): Row[] => (odds ? [{ hex, on: 'head', badges: [odds] }] : [])),
    ...[...new Set(banners.map(({ hex }) => hex))]
      .filter((hex) => !standing.some((each) => each.hex === hex))
      .map((hex): Row => ({ hex, badges: bannersAt(hex) })),
  ];
  const { hex: over = null, seat = 0 } = units[choices.actor ?? -1] ?? {};

  // Badges come anew with each view, and seldom differ.
  const sameRows = useSame(rows);
  const signs = useMemo((): Sign[] => {
    const of = (hex: Hex) => ({ at: ground.point(hex), fillsCell: true });
    return [
      ...sameRows.map(
        ({ hex, on, badges }): Sign => ({
          ...scaled(badgeRow(badges, 'pill'), scale),
          ...(on ? { ...of(hex), on } : { at: ground.point(hex, 0, 0.4), of: ground.point(hex) }),
        }),
      ),
      ...(over === null ? [] : [{ ...pointerIn(seatColour(seat)), ...of(over), on: 'head' as const, optional: true }]),
    ];
  }, [ground, sameRows, over, seat, scale]);
  const sections = useMemo(
    (): Sign[] =>
      SECTIONS.map((section, index) => ({
        ...inscription(t(`section.${section}`), 14, 'bold'),
        at: new Vector3((3 + 8 * index) * APOTHEM, 0, BOUNDS.north - 0.45),
        optional: true,
      })),
    [t],
  );
  return (
    fontsReady && (
      <>
        <Signs signs={signs} />
        <Signs signs={sections} />
      </>
    )
  );
}
