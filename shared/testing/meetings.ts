import type { Attack, Character, Creature, Protocols, Row, RulesetId } from '../model';
import { blankCreature, blankRow } from '../rules/tables';
import { type Game, newGame, walker } from '.';

export function weapon(damage: string, bonus = 0, poisonId: string | null = null): Attack {
  return { name: `Blade ${damage}`, missile: false, bonus, damage, poisonId };
}

export interface MeetingSetting {
  ruleset?: RulesetId;
  seed?: number;
  /** They are called A, B and so on. */
  party?: Partial<Character>[];
  ogre?: Partial<Creature>;
  count?: number;
  row?: Partial<Row>;
  protocols?: Partial<Protocols>;
}

/** A road of eight days on which each day's check brings hostile ogres, who cannot hide. Nobody tries to slip past. */
export function ogreRoad({
  ruleset = 'proficiency',
  seed,
  party = [{}],
  ogre,
  count = 1,
  row,
  protocols,
}: MeetingSetting = {}): Game {
  const game = newGame({
    ruleset,
    seed,
    party: party.map((changes, at) =>
      walker(String.fromCodePoint(65 + at), { maxHealth: 20, health: 20, attacks: [], ...changes }, ruleset),
    ),
    legs: [{ miles: 200, checksPerDay: 1, dayTableId: 'ogres' }],
  });
  const { library, scene } = game.campaign;
  library.creatures.push(
    blankCreature('ogre', 'Ogre', { temper: 'hostile', stealth: -30, attacks: [weapon('1')], ...ogre }),
  );
  const creatures = [{ creatureId: 'ogre', count: String(count) }];
  library.tables.push({
    id: 'ogres',
    name: 'Ogres',
    die: '1d4',
    rows: [blankRow(1, 4, { text: 'Heavy feet', creatures, ...row })],
  });
  Object.assign(game.campaign.protocols, { slipPast: false, ...protocols });
  scene.awake = true;
  return game;
}
