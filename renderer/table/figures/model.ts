import type { Figure } from '#shared/figure.ts';
import { beast } from './kit/beast.ts';
import { serpent, spider } from './kit/crawlers.ts';
import { dragon } from './kit/dragon.ts';
import { elemental } from './kit/elemental.ts';
import { flyer } from './kit/flyer.ts';
import { fungus } from './kit/fungus.ts';
import { humanoid } from './kit/humanoid.ts';
import { machine } from './kit/machine.ts';
import { MeshBuilder } from './kit/meshBuilder.ts';

export type Model = Pick<MeshBuilder, 'facets' | 'focus' | 'winged'>;

function shape(mesh: MeshBuilder, figure: Figure): void {
  switch (figure.plan) {
    case 'humanoid':
      humanoid(mesh, figure);
      break;
    case 'beast':
      beast(mesh, figure);
      break;
    case 'dragon':
      dragon(mesh, figure);
      break;
    case 'spider':
      spider(mesh, figure);
      break;
    case 'serpent':
      serpent(mesh, figure);
      break;
    case 'flyer':
      flyer(mesh, figure);
      break;
    case 'fungus':
      fungus(mesh, figure);
      break;
    case 'machine':
      machine(mesh, figure);
      break;
    case 'elemental':
      elemental(mesh, figure);
      break;
  }
}

/** The figure alone, standing on y = 0. */
export function modelOf(figure: Figure, beat = 0): Model {
  const mesh = new MeshBuilder(beat);
  mesh.at({ scale: figure.size ?? 1 }, () => shape(mesh, figure));
  return mesh;
}
