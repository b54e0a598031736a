import { stringsIn } from '#shared/cards/validate.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, placed, type Refuse, validateDistinct, validateIds, validateName } from '#shared/validate.ts';
import type { Scenario } from './scenario.ts';
import { FOR_A_HERO, validateEffectsIn } from './validate-abilities.ts';

/** R66 */
export function validateMystery(scenario: Scenario, path: Path, refuse: Refuse): void {
  const { mystery, appearsIf } = scenario;
  const tells = idsOf(mystery?.tells ?? []);
  for (const [text, at] of stringsIn(scenario, path)) {
    const isTell = at.at(-1) === 'tell' || at.at(-1) === 'knows' || at.at(-2) === 'tells';
    if (isTell) validateName(text, tells, 'tell', at, refuse);
  }
  if (!mystery) return;
  const at = [...path, 'mystery'];
  if (!appearsIf) refuse(at, 'mysteryAppears');
  const suspects = placed(mystery.suspects, ...at, 'suspects');
  validateIds(placed(mystery.tells, ...at, 'tells'), refuse);
  validateIds(suspects, refuse);
  validateDistinct(
    suspects.map(([{ place }, own]) => [place, [...own, 'place']]),
    refuse,
  );
  validateEffectsIn(FOR_A_HERO, mystery.question.effects, [...at, 'question', 'effects'], refuse);
  for (const verdict of ['right', 'wrong'] as const) validateEffectsIn(FOR_A_HERO, mystery[verdict], [...at, verdict], refuse);
}
