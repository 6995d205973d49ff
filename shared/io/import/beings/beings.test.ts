import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { creatureSchema, newcomerSchema } from '../../../model';
import { readCreatures } from './creatures';
import { partyTemplate, readParty } from './party';

const bite = 'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.';
const improved = {
  Name: 'Fen Hound',
  HP: { Value: 11 },
  AC: { Value: 13 },
  Abilities: { Str: 12, Dex: 15, Con: 12, Wis: 9 },
  Saves: [{ Name: 'Con', Modifier: 3 }],
  Skills: [
    { Name: 'Stealth', Modifier: 4 },
    { Name: 'Perception', Modifier: 3 },
  ],
  Senses: ['darkvision 60 ft.'],
  Actions: [{ Name: 'Bite', Content: '*Melee Weapon Attack:* +4 to hit. *Hit:* 5 (1d6 + 2) piercing.' }],
};
const srd = {
  name: 'Fen Hound',
  hit_points: 11,
  armor_class: [{ value: 13 }],
  dexterity: 15,
  constitution: 12,
  wisdom: 9,
  proficiencies: [
    { value: 3, proficiency: { name: 'Saving Throw: CON' } },
    { value: 4, proficiency: { name: 'Skill: Stealth' } },
  ],
  senses: { darkvision: '60 ft.', passive_perception: 13 },
  actions: [
    { name: 'Multiattack', desc: 'Two bites.' },
    { name: 'Bite', desc: bite },
  ],
};

describe('creatures', () => {
  it.each([
    ['5e SRD', JSON.stringify([srd])],
    ['older 5e SRD', JSON.stringify({ results: [{ ...srd, armor_class: 13 }] })],
    ['Improved Initiative', JSON.stringify(improved)],
    [
      'a backup',
      JSON.stringify({
        'ImprovedInitiative.Creatures.a': JSON.stringify(improved),
        'ImprovedInitiative.Creatures': '["a"]',
        'ImprovedInitiative.SavedEncounters.b': { StatBlock: improved },
      }),
    ],
    [
      'CSV',
      'Beasts\n\nMONSTER;Hit Points;AC;DEX;Wis;Fort;Stealth;Perception;Senses;Attack\nFen Hound;11 (2d8+2);13 (hide);15;9;+3;4;3;Darkvision 60;Bite +4 (1d6+2)',
    ],
    [
      'Markdown',
      '|Name|HD|Defence|Agility|Spirit|Saves|Stealth|Alertness|Darksight|Attack|To hit|Damage|\n|-|-|\n|**Fen Hound**|2+2|13|+2|−1|Fort +3|4|13|yes|Bite|4|1d6+2|',
    ],
  ])('reads %s', (_, text) => {
    expect(readCreatures(text, 'x')).toMatchObject({
      problems: [],
      creatures: [
        {
          name: 'Fen Hound',
          maxHealth: 11,
          defence: 13,
          initiative: 2,
          stealth: 4,
          alertness: 13,
          saves: { fortitude: 3, reflex: 2, will: -1 },
          senses: { darksight: 60, scent: 0 },
          attacks: [{ name: 'Bite', bonus: 4, damage: '1d6+2', missile: false }],
        },
      ],
    });
  });

  it('trusts only the name where there is no header, and says so', () => {
    const { creatures, problems } = readCreatures('hag,fen,82\neel,river,14', 'x.csv');
    expect(creatures.map(({ name, notes }) => [name, notes])).toEqual([
      ['hag', 'fen, 82'],
      ['eel', 'river, 14'],
    ]);
    expect(problems[0].message).toContain('no header');
  });

  it('leaves out a row of totals, and says so', () => {
    expect(readCreatures('Name,HP,AC\nHag,30,12\nTotal,30,12', 'x.csv')).toMatchObject({
      creatures: [{ name: 'Hag' }],
      problems: [{ message: expect.stringContaining('Row 3') }],
    });
  });

  it('names an unreadable value and keeps unknown columns', () => {
    const { creatures, problems } = readCreatures('Name,HP,AC,Lair\nHag,lots,12,Hut\n,3,4', 'x.csv');
    expect(creatures).toMatchObject([{ maxHealth: 10, notes: 'Lair: Hut' }]);
    expect(problems.map(({ message }) => message).join('\n')).toMatch(
      /Row 2, “Hag”: “lots” under “HP”.*\nRow 3: it has no name/,
    );
  });
});

const rules = {
  skills: ['Athlete', 'Stealth', 'Survival', 'Perception'].map((name) => ({ id: name.toLowerCase(), name })),
  toolsets: [{ id: 'herbs', name: 'Herbalist’s kit' }],
};
const party = (text, ruleset = 'proficiency') => readParty(text, 'party.csv', { ruleset, rules });

describe('a party', () => {
  it('says once that the file gives no saves', () => {
    const { characters, problems } = party('Name,HP\nAsh,10\nBo,12\nCy,9');
    expect(characters.map(({ sheet }) => sheet.saves)).toEqual([['fortitude'], ['fortitude'], ['fortitude']]);
    expect(problems.filter(({ message }) => message.includes('proficient save'))).toEqual([
      { kind: 'guess', message: expect.stringMatching(/Ash.*Bo.*Cy.*set to Fortitude/) },
    ]);
  });

  const header = [
    'Character',
    'HP',
    'AC',
    'STR',
    'DEX',
    'CON',
    'INT',
    'WIS',
    'Prof',
    'Skills',
    'Stealth',
    'Tools',
    'Saves',
    'Role',
  ];
  const ilse = [
    'Ilse',
    '9/18',
    '14',
    '12',
    '15 (+2)',
    '14',
    '10',
    '13',
    '+3',
    'Athletics / survival',
    'x',
    "herbalist's kit",
    'Dex & Will',
    'Hireling',
  ];

  it.each([
    ['in rows', `${header.join(',')}\n${ilse.join(',')}`],
    ['in columns', header.map((label, at) => `${label}\t${ilse[at]}`).join('\n')],
  ])('reads characters %s', (_, text) => {
    expect(party(text)).toMatchObject({
      problems: [],
      characters: [
        {
          name: 'Ilse',
          role: 'hireling',
          maxHealth: 18,
          defence: 14,
          sheet: {
            scores: { might: 12, agility: 15, endurance: 14, intellect: 10, spirit: 13 },
            proficiencyBonus: 3,
            skills: ['athlete', 'survival', 'stealth'],
            toolsets: ['herbs'],
            saves: ['reflex', 'will'],
          },
        },
      ],
    });
  });

  it('tells the Constitution skill from Endurance under Willpower d20', () => {
    const [{ sheet }] = party(
      'Name,Endurance,Constitution,Wits,Skills\nIlse,14,-1,+3,Ranged +2',
      'willpower',
    ).characters;
    expect(sheet).toMatchObject({
      scores: { endurance: 14 },
      skills: { constitution: -1, wits: 3, ranged: 2, craft: 0 },
    });
  });

  it('names a skill that the campaign lacks', () => {
    expect(party('Name,Skills\nIlse,Juggling').problems[0].message).toContain('“Juggling” is not among');
  });

  it.each(['proficiency', 'willpower'])('reads its own %s template without a problem', (ruleset) => {
    expect(party(partyTemplate(ruleset), ruleset)).toMatchObject({
      problems: [],
      characters: [
        {
          sheet: { ruleset },
          attacks: [
            { name: 'Shortbow', missile: true },
            { name: 'Knife', bonus: 1, damage: '1d4' },
          ],
        },
      ],
    });
  });
});

it('turns any text into valid records or a problem', () => {
  const labels = fc.shuffledSubarray(
    'Name HP HD AC STR CON Skills Saves Attack Damage Senses Scent Perception Level'.split(' '),
  );
  const cell = fc.string({
    unit: fc.constantFrom(...'a 0 1 99 99999 - + d6 / ( ) " . scent Will 狼'.split(' '), ' '),
    maxLength: 4,
  });
  const sheets = fc
    .tuple(labels, fc.array(fc.array(cell, { maxLength: 14 }), { maxLength: 3 }))
    .map(([top, rows]) => [top, ...rows].join('\n'));
  const blocks = fc
    .dictionary(fc.constantFrom(...Object.keys(srd), ...Object.keys(improved)), fc.jsonValue({ maxDepth: 2 }))
    .map((block) => JSON.stringify(block));
  const property = fc.property(
    fc.oneof(sheets, blocks, fc.string()),
    fc.constantFrom('proficiency', 'willpower'),
    (text, ruleset) => {
      const { creatures, problems } = readCreatures(text, 'x');
      expect(creatures.length + problems.length).toBeGreaterThan(0);
      for (const creature of creatures) creatureSchema.parse(creature);
      for (const character of party(text, ruleset).characters) newcomerSchema.parse(character);
    },
  );
  fc.assert(property, { seed: 9, numRuns: 1000 });
});

describe('creatures from other games', () => {
  it('takes the rising armour class and half a hit die', () => {
    const { creatures } = readCreatures('Name,HD,AC\nFen rat,1/2,7 [12]');
    expect(creatures).toMatchObject([{ maxHealth: 2, defence: 12 }]);
  });

  it('finds the attacks among the actions', () => {
    const actions = 'Shriek. All must save. Beak. Melee Weapon Attack: +5 to hit. Hit: 5 (1d4 + 3) piercing.';
    const { creatures } = readCreatures(`Name,HP,AC,Actions\nHeron,9,12,${actions}`);
    expect(creatures).toMatchObject([
      { attacks: [{ name: 'Beak', bonus: 5, damage: '1d4+3' }], notes: `Actions: ${actions}` },
    ]);
  });
});
