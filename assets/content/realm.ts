import assets from './realm/assets.json' with { type: 'json' };
import builds from './realm/builds.json' with { type: 'json' };
import combat from './realm/combat.json' with { type: 'json' };
import corpseKing from './realm/corpse-king.json' with { type: 'json' };
import creepingBlight from './realm/creeping-blight.json' with { type: 'json' };
import enemyTokens from './realm/enemy-tokens.json' with { type: 'json' };
import exploration from './realm/exploration.json' with { type: 'json' };
import figures from './realm/figures.json' with { type: 'json' };
import heroes from './realm/heroes.json' with { type: 'json' };
import callings from './realm/heroes-of-callings.json' with { type: 'json' };
import lands from './realm/lands.json' with { type: 'json' };
import longRoad from './realm/long-road.json' with { type: 'json' };
import longSiege from './realm/long-siege.json' with { type: 'json' };
import map from './realm/map.json' with { type: 'json' };
import margath from './realm/margath.json' with { type: 'json' };
import maskedGuest from './realm/masked-guest.json' with { type: 'json' };
import prizes from './realm/prizes.json' with { type: 'json' };
import rivalry from './realm/rivalry.json' with { type: 'json' };
import saga from './realm/saga.json' with { type: 'json' };
import skills from './realm/skills.json' with { type: 'json' };
import social from './realm/social.json' with { type: 'json' };
import trials from './realm/trials.json' with { type: 'json' };
import wildHunt from './realm/wild-hunt.json' with { type: 'json' };

/** The built-in content, in the order in which it is merged. A new scenario's file is added here. */
export const FILES = [
  map,
  lands,
  heroes,
  callings,
  enemyTokens,
  combat,
  exploration,
  social,
  prizes,
  builds,
  skills,
  assets,
  margath,
  corpseKing,
  creepingBlight,
  maskedGuest,
  wildHunt,
  longSiege,
  saga,
  longRoad,
  trials,
  rivalry,
  figures,
];
