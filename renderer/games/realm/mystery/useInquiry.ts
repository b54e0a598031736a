import { useTranslation } from 'react-i18next';
import { useRealm, useScenario, useView } from '../state.ts';
import { accusationText, questionText } from '../text/mystery.ts';
import { suspectName } from '../text/names.ts';
import { suspectedIn, suspectIn, witnessText } from './clues.ts';
import { useCase } from './notes.ts';

/** R66, R67: how the buttons look that question and accuse the suspect in the viewer's hex. */
export function useInquiry() {
  const { t } = useTranslation('realm');
  const { mystery } = useScenario();
  const view = useView();
  const viewer = useRealm((shown) => shown.viewer);
  const known = useCase(view);
  const suspect = suspectIn(mystery, known, view.heroes[viewer]?.hex);
  return (type: 'question' | 'accuse') => {
    if (!mystery || !suspect || !known) return undefined;
    const suspected = suspectedIn(known);
    const values = { suspect: suspectName(suspect.id), among: suspected.length };
    if (type === 'question')
      return {
        icon: 'gi:conversation',
        label: t('mystery.question', values),
        rules: [witnessText(known, viewer, suspect), questionText(mystery), t('mystery.how')],
      };
    // The rules let a hero accuse one whom its own clues rule out, since to refuse would show what it knows.
    if (known.reasons && !suspected.includes(suspect.id)) return undefined;
    const context = known.reasons && suspected.length > 1 ? 'guess' : 'sure';
    return { icon: 'gi:pointing', label: t('mystery.accuse', { ...values, context }), rules: accusationText(mystery) };
  };
}
