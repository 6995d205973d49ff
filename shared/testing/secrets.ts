import type { Command } from '../play';
import { blankTrapDesign, spotTest } from '../rules/perception';
import { blankCreature, blankRow } from '../rules/tables';
import { FEVER, type Game, newGame, walker } from '.';
import { withGear } from './gear';
import { layLegs, stop } from './route';

export const MARKER = 'XYZZY';
/** The DC, defence, stealth score and health of everything in a secretive game. No public figure is this. */
export const SECRET_NUMBER = 87;
export const MARKUP = '<img src=x onerror=alert(1)> **b** [l](javascript:alert(1)) &amp;';

export const wolves = (count: number, changes = {}) => [
  { creature: blankCreature('wolf', 'Wolf', changes), count },
];

function plantSecrets(game: Game): void {
  const design = { ...blankTrapDesign(game.campaign), name: `${MARKER} pit`, notes: MARKER };
  const ahead = {
    name: MARKER,
    miles: 8700,
    terrain: 'desert',
    checksPerDay: 5,
    temperature: 'heat',
  } as const;
  layLegs(game.whole, ahead);
  const poison = {
    id: 'slow',
    name: 'Slow venom',
    description: MARKER,
    dc: SECRET_NUMBER,
    damage: '',
    extraDamage: '',
  };
  const rows = [{ ...blankRow(1, 6), text: `${MARKER} on a DC ${SECRET_NUMBER}` }];
  game.play(
    {
      type: 'shelve',
      diseases: [{ ...FEVER, id: 'rot', name: `${MARKER} rot`, dc: SECRET_NUMBER, incubation: '1d2+50' }],
      conditions: [{ id: 'stone', name: `${MARKER} stone`, description: '', effects: [] }],
      poisons: [{ ...poison, conditionId: 'stone', delay: 999_999, duration: null }],
      tables: [{ id: 'omens', name: `${MARKER} omens`, die: '1d6', rows }],
    } as Command,
    { type: 'editPlace', id: 'home', changes: { notes: MARKER } },
    { type: 'editPlace', id: 'place1', changes: { name: MARKER, notes: MARKER } },
    { type: 'editCharacter', id: 'Ash', changes: { notes: MARKER } },
    { type: 'note', text: MARKER },
    { type: 'addPerson', id: 'spy', name: MARKER, line: MARKER, placeId: 'home' },
    {
      type: 'editPerson',
      id: 'bren',
      changes: { faction: MARKER, attitude: 'hostile', secret: MARKER, notes: MARKER, placeId: 'place1' },
    },
    { type: 'rollDice', dice: `1d${SECRET_NUMBER}`, secret: true },
    { type: 'exposeToDisease', who: ['Bea'], diseaseId: 'rot', save: false },
    { type: 'giveMedicine', who: 'Bea', diseaseId: 'rot' },
    { type: 'startOutbreak', placeId: 'home', diseaseId: 'rot', stage: 'brewing' },
    { type: 'startOutbreak', placeId: 'place1', diseaseId: 'rot', stage: 'raging' },
    { type: 'putTrap', id: 'pit', design },
    { type: 'rollEncounter', tableId: 'omens' },
    { type: 'acceptEncounter' },
  );
  const tests = [spotTest(game.campaign, game.campaign.world.traps[0]!, 'Ash')];
  game.play({ type: 'check', purpose: { kind: 'spot', trapId: 'pit' }, tests });
  const pending = {
    id: 'p',
    conditionId: 'stone',
    poisonId: 'slow',
    charmer: null,
    startsAt: 9e6,
    endsAt: null,
  };
  game.whole = structuredClone(game.whole);
  game.who('Ash').afflictions.push(pending);
  game.campaign.reminders.push(
    {
      id: 'r1',
      at: 40_000,
      text: MARKER,
      plot: { id: 'coup', name: MARKER },
      effects: [{ kind: 'closeWay', wayId: 'leg2' }],
    },
    {
      id: 'r2',
      at: 9e6,
      text: MARKER,
      plot: { id: 'coup', name: MARKER },
      isDeadline: true,
      shortName: MARKER,
    },
  );
}

/** One evening's public play, ending in the first round of a fight, with every kind of secret or with none. */
export function eveningWith(secrets: boolean): Game {
  const number = secrets ? SECRET_NUMBER : 30;
  const game = newGame({
    party: [walker('Ash'), walker('Bea')],
    legs: [{ name: 'The Fens', miles: 200 }],
    rations: 40,
  });
  game.campaign.supplies.medicine = 2;
  game.play({
    type: 'addPerson',
    id: 'bren',
    name: 'Bren',
    line: 'the ferryman',
    metAt: game.campaign.clock,
  });
  withGear(game, { name: 'Ring', value: number, ownerId: 'Bea' });
  if (secrets) plantSecrets(game);
  const athlete = { kind: 'skill', id: 'athlete' } as const;
  game.play({ type: 'advance', hours: 24, activity: 'travel', montage: true });
  // After the march, which would leave them behind.
  if (secrets)
    game.play({
      type: 'addFoes',
      bands: [...wolves(3), { creature: blankCreature('x', MARKER), count: 1 }],
      hidden: true,
    });
  game.play(
    { type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false },
    { type: 'check', tests: [{ who: 'Bea', subject: athlete, dc: number, dice: [12] }] },
    {
      type: 'startFight',
      title: secrets ? MARKER : '',
      bands: wolves(2, {
        maxHealth: number,
        defence: number,
        notes: secrets ? MARKER : '',
        carries: secrets ? MARKER : '',
      }),
    },
  );
  const { foes } = game.campaign.scene;
  const dice = Object.fromEntries(foes.map(({ id, hidden }) => [id, hidden ? 20 : 10]));
  game.play(
    { type: 'rollInitiative', dice: { ...dice, Ash: 15, Bea: 5 } },
    { type: 'damage', who: [foes.at(-1)!.id], amount: '4' },
  );
  if (secrets) game.play({ type: 'heal', who: [foes.at(-1)!.id], amount: '3' });
  return game;
}

/** Markup in every name and note that the players can see. */
export function eveningOfMarkup(): Game {
  const game = newGame({
    party: [walker('Ash', { name: `Ash ${MARKUP}`, notes: '<script>alert(1)</script>' })],
    legs: [{ name: `Leg ${MARKUP}`, miles: 10, to: stop(`Inn ${MARKUP}`) }],
  });
  withGear(game, { name: `Rope ${MARKUP}` });
  game.play(
    { type: 'renameCampaign', name: `Tale ${MARKUP}` },
    { type: 'setWeather', weather: { name: `Fog ${MARKUP}`, pace: 100, temperature: 'mild' } },
    { type: 'addPerson', id: 'bren', name: `Bren ${MARKUP}`, line: MARKUP, metAt: game.campaign.clock },
    { type: 'travelDay' },
    { type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false },
    {
      type: 'note',
      secret: false,
      text: '**Loud** <script>alert(1)</script> ![pixel](https://example.invalid/p.png) [run](javascript:alert(1))',
    },
  );
  return game;
}
