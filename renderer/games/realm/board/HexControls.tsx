export function HexControls() {
  return null;
}
