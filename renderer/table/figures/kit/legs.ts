// biome-ignore-all format: a shape reads best on one line
import type { Humanoid } from '#shared/figure.ts';
import type { Build } from './builds.ts';
import { bands, type Coat, type MeshBuilder, noise, type Point } from './meshBuilder.ts';
import { type Colour, dark, mix, pale } from './palette.ts';

/** From the belt down. A rider's legs are bowed round its mount. */
export function legs(mesh: MeshBuilder, { legs: [style, colour, edge], skin, mount }: Humanoid, { hip, waist, limb }: Build): void {
  const trim = edge ?? dark(colour);
  const thigh = limb * 1.4;
  const foot = 0.035 + limb * 0.55;

  const pair = (coat: Coat, shoe: Colour, kneecap?: Colour) =>
    mesh.both((left) => {
      const ankle: Point = mount ? [0.32, 0.05, 0.06] : [waist * 0.55 + 0.06, 0, left ? 0.05 : -0.05];
      const knee: Point = [ankle[0] - 0.012, hip * 0.52, ankle[2] + 0.04];
      const cuff = limb < 0.03 ? limb : limb * 1.35;
      mesh.tube([[waist * 0.5, hip, 0, thigh], [...knee, limb * 1.1], [knee[0], hip * 0.46, knee[2], cuff], [ankle[0], ankle[1] + 0.03, ankle[2], limb]], coat);
      if (kneecap) mesh.gem([knee[0], knee[1], knee[2] + limb * 0.7], limb + 0.012, kneecap);
      mesh.at({ to: ankle, turn: [0, 0.3, 0] }, () => {
        if (style !== 'talons') return mesh.stack([[0, foot, foot * 1.6, foot * 0.6], [foot * 0.6, foot, foot * 1.5, foot * 0.55], [foot * 1.3, foot * 0.7]], shoe, 5);
        for (const x of [-0.07, 0, 0.07]) mesh.spike([0, 0.035, 0], [x, 0, 0.15], 0.035, shoe);
      });
    });

  /** Points of cloth hanging from the belt. */
  const tatters = (count: number, length: number, flare: number, cloth: Colour) =>
    mesh.at({ scale: [1, 1, 0.85] }, () =>
      mesh.around(count, (index) => {
        const half = (waist * 3.8) / count;
        const hem = hip - length * (1 + noise(index) * 0.2);
        mesh.sheet([[0, hem, waist * flare], [half * flare, hip - length * 0.5, waist * (flare + 1) * 0.53], [half, hip, waist * 0.95], [-half, hip, waist * 0.95], [-half * flare, hip - length * 0.5, waist * (flare + 1) * 0.53]], index % 2 ? dark(cloth, 0.15) : cloth);
      }),
    );

  switch (style) {
    case 'trousers':
      pair(bands(colour, pale(trim, 0.15), trim), trim);
      break;
    case 'greaves':
      pair(bands(dark(colour), colour), colour, trim);
      break;
    case 'loincloth':
      tatters(6, hip * 0.5, 1.3, colour);
      pair(skin, skin, limb < 0.03 ? skin : undefined);
      break;
    case 'talons':
      tatters(6, hip * 0.55, 1.6, colour);
      pair(bands(colour, trim), trim);
      break;
    case 'robe':
      mesh.both(() => mesh.ball([0.08, 0.03, waist + 0.08], [0.05, 0.035, 0.07], 'bark', 4));
      mesh.stack([[0.02, waist + 0.13, waist + 0.1], [0.07, waist + 0.12, waist + 0.09], [hip * 0.6, waist + 0.05, waist + 0.02], [hip, waist, waist * 0.8]], (band, front, side) =>
        band === 0 || front > 0.95 ? trim : side % 2 ? dark(colour, 0.1) : colour, 10);
      break;
    case 'skirt':
      pair(bands(skin, 'leather'), 'leather');
      skirt(mesh, hip, waist, colour, trim);
      break;
    case 'wisp':
      tatters(8, hip * 0.7, 2.3, colour);
      mesh.tube([[0, hip, 0, waist], [0, hip * 0.6, -0.03, waist * 1.3], [0.08, hip * 0.25, -0.08, waist * 0.8], [0, 0.04, 0, 0.04], [-0.15, 0.02, 0.1, 0]], bands(colour, mix(colour, trim, 0.5), trim), 6);
      break;
    case 'coils':
      mesh.tube([[0.3, 0.3, -0.1, 0], [0.3, 0.1, 0, 0.04], [0.15, 0.07, 0.22, 0.07], [-0.18, 0.09, 0.2, 0.09], [-0.25, 0.1, -0.1, 0.11], [0, 0.12, -0.16, 0.12], [0, hip * 0.55, 0.05, waist * 1.3], [0, hip, 0, waist]], (band, front) => (band > 4 && front > 0.4 ? trim : band % 2 ? dark(colour, 0.15) : colour), 6);
      break;
  }
}

/** Pleated, and swept to one side as if in the middle of a turn. */
function skirt(mesh: MeshBuilder, hip: number, waist: number, colour: Colour, trim: Colour): void {
  const pleats = 14;
  const point = (pleat: number, down: number): Point => {
    const angle = (pleat / pleats) * Math.PI * 2 + down * 0.4;
    const radius = waist + down ** 0.85 * (pleat % 2 ? 0.2 : 0.26);
    const lift = (1 + Math.sin(angle)) * 0.075;
    return [Math.sin(angle) * radius + down * down * 0.08, hip - down * (hip - 0.07 - lift), Math.cos(angle) * radius * 0.85];
  };
  for (let pleat = 0; pleat < pleats; pleat++) {
    for (const [from, to, cloth] of [[0, 0.5, colour], [0.5, 0.87, pale(colour, 0.12)], [0.87, 1, trim]] as const) {
      mesh.sheet([point(pleat, from), point(pleat + 1, from), point(pleat + 1, to), point(pleat, to)], cloth);
    }
  }
}
