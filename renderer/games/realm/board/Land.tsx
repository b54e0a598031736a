import type { RealmContent } from '../../../../shared/games/realm/content';

export function Land() {
  return (
    <mesh position={[12.5, -0.1, 10.5]}>
      <boxGeometry args={[27, 0.2, 23]} />
      <meshLambertMaterial color="#7f9a4a" />
    </mesh>
  );
}

export function Backdrop(_: { content: RealmContent }) {
  return <Land />;
}
