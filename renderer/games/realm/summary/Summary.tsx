import { useTranslation } from 'react-i18next';
import type { IconName } from '#renderer/icons.ts';
import { Scoreboard } from '#renderer/play/Scoreboard.tsx';
import { BOONS } from '#shared/games/realm/constants.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { useBoon, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import { SeatPicture } from './SeatPicture.tsx';

const PROGRESS: [name: string, icon: IconName, count: (hero: HeroView) => number][] = [
  ['lore', SYMBOL_LOOKS.lore.icon, ({ lore }) => lore],
  ['allies', SYMBOL_LOOKS.allies.icon, ({ allies }) => allies],
  ['skills', SYMBOL_LOOKS.skill.icon, ({ skills }) => skills.length],
  ['wins', SYMBOL_LOOKS.combat.icon, ({ tally }) => tally.wins],
  ['defeats', SYMBOL_LOOKS.damage.icon, ({ tally }) => tally.defeats],
  ['quests', SYMBOL_LOOKS.exploration.icon, ({ tally }) => tally.quests],
  ['gold', SYMBOL_LOOKS.gold.icon, ({ tally }) => tally.gold],
  ['hexes', SYMBOL_LOOKS.speed.icon, ({ tally }) => tally.hexes],
];

const LUCK: [name: keyof HeroView['luck'], icon: IconName][] = [
  ['dice', SYMBOL_LOOKS.wild.icon],
  ['tests', SYMBOL_LOOKS.success.icon],
  ['tokens', SYMBOL_LOOKS.axe.icon],
];

export function Summary() {
  const { t } = useTranslation('realm-setup');
  const { options, outcome, view } = useRealm((shown) => shown);
  const boon = useBoon();
  if (!outcome) return null;
  const rows = PROGRESS.filter(([name]) => name === boon || !BOONS.some((other) => other === name));
  const { heroes, round } = view;
  return (
    <Scoreboard
      ending={t(`realm-cards:${options.scenario}.endings.${outcome.ending}`)}
      rounds={round}
      sides={heroes.map(({ id }, seat) => ({ name: cardName(id), picture: <SeatPicture seat={seat} /> }))}
      counts={rows.map(([name, icon, count]) => ({ label: t(`summary.${name}`), icon, values: heroes.map(count) }))}
      luck={LUCK.map(([name, icon]) => ({ label: t(`summary.${name}`), icon, values: heroes.map(({ luck }) => luck[name]) }))}
    />
  );
}
