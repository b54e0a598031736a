import { mix, shade } from '#renderer/table/terrain/palette.ts';
import { flame, IRON, rock } from '../objects.ts';
import { type Spot, TORCH_HEIGHT } from '../torchlight.ts';
import { block, type Fabric, WALL_HEIGHT, type Works } from '../works.ts';

const [FLAG, WARM_FLAG, WALL, BEDROCK] = ['#a3a08f', '#b5a57e', '#505d70', '#34333f'];

function flagstone(works: Works, spot: Spot): void {
  const { random } = works;
  block(works, spot, [1, 1], [-0.06, 0], shade(mix(FLAG, WARM_FLAG, random.between(0, 1)), random.between(0.72, 1)));
}

/** Two courses, laid across each other. */
function wall(works: Works, [x, z]: Spot): void {
  const { random } = works;
  const stone = () => shade(WALL, random.between(0.6, 1.1));
  const across = random.happens(0.5);
  block(works, [x, z], [1.02, 1.02], [-0.06, WALL_HEIGHT / 2], shade(stone(), 0.8));
  for (const half of [-0.25, 0.25]) {
    const top = WALL_HEIGHT + random.between(-0.05, 0.04);
    block(works, across ? [x, z + half] : [x + half, z], across ? [1, 0.5] : [0.5, 1], [WALL_HEIGHT / 2, top], stone());
  }
}

/** Dressed stone in torchlight. */
export const halls: Fabric = {
  paints: { mortar: '#141213', bedrock: BEDROCK, stairs: shade(WALL, 0.9), jamb: '#8d8780', cap: FLAG },
  lighting: {
    glow: '#ff9a3c',
    glows: { crystals: '#c06bff', runes: '#5ad1ff', embers: '#ff5a24', crypt: '#9fe8b0' },
    core: '#ffe08a',
    gloom: [0.4, 0.5, 0.6],
  },
  floor: flagstone,
  wall,
  lamp(builder, glow) {
    builder.lathe(6, IRON, [
      [0.11, 0],
      [0.04, 0.12],
      [0.04, 0.5],
    ]);
    flame(builder, glow, TORCH_HEIGHT);
  },
  outcrop: (builder, random) => rock(builder, shade(BEDROCK, 1.15), random.between(0.2, 0.45), random.between(0.25, 0.6), random),
};
