import { Button } from '#renderer/hud/Button.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { OptionAction } from '#shared/cards/play.ts';
import { act } from '../playback.ts';

interface Props<Option> {
  options: Option[] | undefined;
  actions: { type: string }[];
  textOf(option: Option): string;
  /** The chance of winning a fight that an option begins. */
  estimateOf?(option: Option, index: number): number | undefined;
}

export const optionButton = ({ option }: OptionAction): string => `[data-option="${option}"]`;

/** A button for each of a card's options that can be taken. */
export function Options<Option>({ options = [], actions, textOf, estimateOf }: Props<Option>) {
  return options.map((each, option) => {
    const action = actions.find((legal) => legal.type === 'option' && 'option' in legal && legal.option === option);
    return (
      action && (
        <Button
          key={option}
          data-choice="option"
          data-option={option}
          data-first
          estimate={estimateOf?.(each, option)}
          onPress={() => act(action)}
        >
          <RichText text={textOf(each)} />
        </Button>
      )
    );
  });
}
