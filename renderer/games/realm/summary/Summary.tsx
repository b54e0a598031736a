import { useTranslation } from 'react-i18next';
import { Scoreboard, type ScoreRow } from '#renderer/play/Scoreboard.tsx';
import type { Outcome } from '#shared/game.ts';
import { BOONS } from '#shared/games/realm/constants.ts';
import { twistCardId, twistsOf } from '#shared/games/realm/twists.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import type { Luck } from '#shared/luck.ts';
import { useBoon, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { abroad, cardName, wordsOf } from '../text/names.ts';

const PROGRESS: ScoreRow<HeroView, number>[] = [
  ['lore', SYMBOL_LOOKS.lore.icon, ({ lore }) => lore],
  ['allies', SYMBOL_LOOKS.allies.icon, ({ allies }) => allies],
  ['skills', SYMBOL_LOOKS.skill.icon, ({ skills }) => skills.length],
  ['wins', SYMBOL_LOOKS.combat.icon, ({ tally }) => tally.wins],
  ['defeats', SYMBOL_LOOKS.damage.icon, ({ tally }) => tally.defeats],
  ['quests', SYMBOL_LOOKS.exploration.icon, ({ tally }) => tally.quests],
  ['gold', SYMBOL_LOOKS.gold.icon, ({ tally }) => tally.gold],
  ['hexes', SYMBOL_LOOKS.speed.icon, ({ tally }) => tally.hexes],
];

const LUCK: ScoreRow<HeroView, Luck>[] = [
  ['dice', SYMBOL_LOOKS.wild.icon, ({ luck }) => luck.dice],
  ['tests', SYMBOL_LOOKS.success.icon, ({ luck }) => luck.tests],
  ['tokens', SYMBOL_LOOKS.axe.icon, ({ luck }) => luck.tokens],
];

export function Summary({ outcome }: { outcome: Outcome }) {
  const { t } = useTranslation('realm-setup');
  const { content, options, view } = useRealm((shown) => shown);
  const boon = useBoon();
  const rows = PROGRESS.filter(([name]) => name === boon || !BOONS.some((other) => other === name));
  const authors = [
    ...twistsOf(content, options)
      .map(({ id }) => twistCardId(id))
      .reverse(),
    options.scenario,
  ];
  return (
    <Scoreboard
      namespace="realm-setup"
      ending={() =>
        t(
          authors.map((id) => `${wordsOf(id)}.endings.${outcome.ending}`),
          abroad(),
        )
      }
      rounds={view.round}
      sides={view.heroes}
      nameOf={({ id }) => cardName(id)}
      counts={rows}
      luck={LUCK}
    />
  );
}
