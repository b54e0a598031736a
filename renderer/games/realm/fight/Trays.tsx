export const Trays = () => null;
