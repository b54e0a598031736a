export function Pieces() {
  return <group />;
}
