import { RichLine } from '#renderer/hud/RichText.tsx';
import { useContent } from '../state.ts';
import { twistText } from '../text/twists.ts';

export function TwistRules({ id }: { id: string }) {
  const twist = useContent().twists.find((each) => each.id === id);
  return <RichLine as="span" text={twist && twistText(twist)} />;
}
