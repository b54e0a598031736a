export const DicePanel = () => null;
