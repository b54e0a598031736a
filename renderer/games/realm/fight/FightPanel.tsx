export const FightPanel = () => null;
