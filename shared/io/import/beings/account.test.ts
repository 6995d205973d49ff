import { describe, expect, it } from 'vitest';
import { newGame } from '../../../testing';
import { previewCreatures, readCreatures } from './creatures';
import { readParty } from './party';

const FIXTURES = import.meta.glob('./fixtures/*', { query: '?raw', import: 'default', eager: true });
const fixture = (name) => previewCreatures(FIXTURES[`./fixtures/${name}`], name, {});
const preview = (text, roles = {}) => previewCreatures(text, '', { roles });
const messages = ({ problems }) => problems.map(({ message }) => message);
const uses = (parts) => parts.map(({ usedFor }) => usedFor);
const creatureIn = (block) => readCreatures(JSON.stringify(block)).creatures[0];
const attacksIn = (text) =>
  readCreatures(text).creatures[0].attacks.map(({ name, bonus, damage }) => `${name} ${bonus} ${damage}`);

describe('files as people keep them', () => {
  it('an Obsidian statblock note', () => {
    const read = fixture('statblock-note.md');
    expect(read).toMatchObject({
      problems: [],
      beings: [
        {
          name: 'Weir Lurker',
          maxHealth: 22,
          defence: 13,
          initiative: 1,
          attacks: [{ name: 'Bite', bonus: 4, damage: '1d8+2' }],
        },
      ],
    });
    expect(uses(read.account.lines)).toEqual([null, ...Array(9).fill('Weir Lurker')]);
  });

  it.each([
    ['alone in its fence', '```statblock\n%\n```'],
    ['as front matter', '---\nstatblock: true\n%\n---\nIt sleeps by day.'],
    ['below other front matter', '---\ntags: [fen]\n---\n~~~statblock\n%\n~~~'],
  ])('a statblock %s', (_, note) => {
    const block =
      'name: Eel\nhp: 4\nac: 11\nsaves:\n  - dexterity: 3\nskillsaves:\n  - stealth: 5\n  - athletics: 2';
    expect(preview(note.replace('%', block))).toMatchObject({
      problems: [],
      beings: [{ name: 'Eel', stealth: 5, saves: { reflex: 3 }, notes: 'Skills: athletics 2' }],
    });
  });

  it('a table of actions below its creature', () => {
    expect(fixture('action-table-as-creatures.md')).toMatchObject({
      problems: [],
      beings: [
        {
          name: 'Reed Stalker',
          maxHealth: 18,
          defence: 12,
          attacks: [
            { name: 'Lash', damage: '1d6+1' },
            { name: 'Seed burst', damage: '2d4' },
          ],
          notes: 'Type: Plant',
        },
      ],
    });
  });

  it('French headers', () => {
    expect(fixture('french-stat-headers.csv')).toMatchObject({
      problems: [],
      beings: [
        {
          maxHealth: 31,
          defence: 15,
          saves: { fortitude: 7, reflex: 3, will: 5 },
          attacks: [{ name: 'griffe', bonus: 6, damage: '1d8+3' }],
          senses: { darksight: 60, scent: 0 },
        },
        { saves: { fortitude: 4, will: 2 }, senses: { darksight: 0, scent: 60 } },
      ],
    });
  });

  it('headers whose words are joined', () => {
    expect(fixture('joined-word-headers.csv')).toMatchObject({
      problems: [],
      beings: [
        { name: 'Thatch Imp', initiative: 5, stealth: 7, notes: '' },
        { name: 'Peat Ox', initiative: -2, notes: '' },
      ],
    });
  });

  it('values that are not one number', () => {
    expect(messages(fixture('creatures-misread.csv'))).toEqual([
      expect.stringContaining('“1-” under “Initiative”'),
      expect.stringContaining('“10-15” under “HP”'),
    ]);
  });

  it('a header with one known word', () => {
    const { characters } = readParty(FIXTURES['./fixtures/party-header-missed.csv'], '', newGame().campaign);
    expect(characters.map(({ name, maxHealth }) => `${name} ${maxHealth}`)).toEqual([
      'Odrun 27',
      'Pell 19',
      'Wystan 33',
    ]);
  });
});

describe('the account of a source', () => {
  const sheet = 'Bestiariusz\nImię,PW,KP,Leże,CR,Puste\nWilk,11,13,las,1\n,4,9\nRazem,,,,';

  it('shows every line and column, and names statistics that were not read', () => {
    const read = preview(sheet.replace('Razem', 'Total'));
    expect(uses(read.account.lines)).toEqual([null, 'Header', 'Wilk', null, null]);
    expect(uses(read.account.columns)).toEqual(['Name', 'Notes', 'Notes', 'Notes', 'Notes', null]);
    expect(messages(read)[0]).toMatch(/^“PW”, “KP” look like statistics/);
  });

  it('follows the roles that the GM sets', () => {
    const read = preview(sheet, { PW: 'health', KP: 'defence', CR: 'ignore' });
    expect(read.beings[0]).toMatchObject({ maxHealth: 11, defence: 13, notes: 'Leże: las' });
    expect(uses(read.account.columns)).toEqual(['Name', 'Health', 'Defence', 'Notes', null, null]);
    expect(messages(read).join()).not.toContain('statistic');
  });

  it('lets the GM’s column beat one with the usual header, and give roles where there is no header', () => {
    expect(preview('Name,HP,Full\nHag,3,30', { Full: 'health' }).beings).toMatchObject([
      { maxHealth: 30, notes: 'HP: 3' },
    ]);
    expect(preview('hag,30\neel,4', { 'Column 2': 'health' }).beings).toMatchObject([
      { maxHealth: 30 },
      { maxHealth: 4 },
    ]);
  });

  it.each([
    ['a row above the header', 'Imp,3,12\nName,HP,AC\nHag,30,12', 'Line 1, “Imp,3,12”'],
    [
      'a statistic beside a table',
      '|Name|HP|AC|\n|-|-|-|\n|Hag|30|12|\n\nHer cat has **HP** 4.',
      'Line 5, “Her cat',
    ],
    ['another table', '|Name|HP|AC|\n|-|-|-|\n|Hag|30|12|\n\n|Loot|Price|\n|-|-|\n|Ring|5|', 'lines 5–7'],
    [
      'attacks that may be anyone’s',
      'Name,HP,AC\nHag,30,12\nImp,3,9\n\nAttack,Damage\nClaw,1d4',
      'lines 5–6',
    ],
    ['a second column of health', 'Name,HP,AC,Max HP\nHag,3,12,30', '“Max HP” looks like a statistic'],
    [
      'a record that is no stat block',
      '[{"name":"Hag","hit_points":30,"armor_class":12},{"name":"Imp"}]',
      '“Imp”: left out',
    ],
    [
      'a Foundry link with no name',
      'Name,HP,AC,Notes\nHag,30,12,Rides @UUID[Actor.a1B2c3D4e5F6g7H8]',
      'Foundry link',
    ],
  ])('raises a problem for %s', (_, text, words) => {
    const read = preview(text);
    expect(read.beings[0].name).toBe('Hag');
    expect(messages(read)).toEqual([expect.stringContaining(words)]);
  });

  it('says so when no column holds names', () => {
    expect(messages(preview('HP,AC\n30,12'))[0]).toContain('No column holds names');
  });

  it('keeps in the notes what it has no place for', () => {
    const text =
      'Name,HP,AC,Senses,Notes\nHag,30,12,"darkvision 30, tremorsense 60",[[/save con 15]] or sleep';
    expect(preview(text).beings[0].notes).toBe('DC 15 Constitution save or sleep\nSenses: tremorsense 60');
  });
});

describe('stat blocks', () => {
  const srd = { name: 'Eel', hit_points: 4 };

  it.each([
    [{ type: 'armor', value: 15, armor: [{ name: 'Shield' }] }, 15],
    [{ type: 'spell', value: 16 }, 13],
  ])('take the armour class with a shield, but not with a spell', (second, defence) => {
    expect(creatureIn({ ...srd, armor_class: [{ type: 'natural', value: 13 }, second] }).defence).toBe(
      defence,
    );
  });

  it.each([
    ['Keen Smell', 60],
    ['Keen Hearing and Smell', 60],
    ['Keen Sight', 0],
  ])('read %s as scent to %i feet', (name, scent) => {
    expect(
      creatureIn({ ...srd, special_abilities: [{ name, desc: 'It has advantage.' }] }).senses.scent,
    ).toBe(scent);
  });

  it.each([
    [
      { desc: 'Melee Weapon Attack: +0 to hit, reach 5 ft. Hit: 1 piercing damage, and 5 (2d4) poison.' },
      '1',
    ],
    [{ desc: 'Ranged Weapon Attack: +6 to hit, range 40/160 ft. Hit: 1 piercing damage.' }, '1'],
    [{ desc: 'It bites.', attack_bonus: 2, damage_bonus: 1 }, '1'],
    [{ desc: 'It bites.', attack_bonus: 2, damage_dice: '1d6', damage_bonus: 2 }, '1d6+2'],
  ])('keep flat damage', (action, damage) => {
    expect(creatureIn({ ...srd, actions: [{ name: 'Bite', ...action }] }).attacks).toMatchObject([
      { damage },
    ]);
  });

  it('read a modifier that is written as text, and take no skill for a save', () => {
    const Skills = [
      { Name: 'Stealth', Modifier: '4' },
      { Name: 'Concentration', Modifier: 8 },
    ];
    expect(creatureIn({ Name: 'Eel', HP: 4, Skills })).toMatchObject({ stealth: 4, saves: { fortitude: 0 } });
  });

  it('keep Improved Initiative’s immunities in the notes', () => {
    const block = {
      Name: 'Eel',
      HP: { Value: 4 },
      DamageImmunities: ['cold', 'poison'],
      ConditionImmunities: ['prone'],
    };
    expect(creatureIn(block).notes).toBe('Damage immunities: cold, poison\nCondition immunities: prone');
  });
});

it.each([
  ['Name,Attacks\nEel,Tongue +3 (1d4); Bite -1 (1d6)', ['Tongue 3 1d4', 'Bite -1 1d6']],
  ['Name,Attacks\nEel,Bite +2 (1); Tail +3 1d4', ['Bite 2 1', 'Tail 3 1d4']],
  ['Name,Attack,To hit,Damage\nEel,Bite; Tail,+2; +3,1 piercing; 1d4', ['Bite 2 1', 'Tail 3 1d4']],
  ['Name,Attack,Damage,Attack,Damage\nEel,Bite,1d6,Tail,1d4', ['Bite 0 1d6', 'Tail 0 1d4']],
  ['Name,Attack,To hit,Damage\nEel,Bite; Tail,+2,1d6', ['Bite 2 1d6', 'Tail 2 1d6']],
])('each attack has its own damage: %j', (text, attacks) => {
  expect(attacksIn(text)).toEqual(attacks);
});

it.each([
  ['Name,HP\nIlse,12/16', 12],
  ['Name,Current HP,Max HP\nIlse,12,16', 12],
  ['Name,HP\nIlse,0 / 16', 0],
  ['Name,HP\nIlse,16/16', 16],
])('a character joins with the wounds that the sheet gives: %j', (text, health) => {
  const game = newGame();
  game.play({ type: 'addCharacters', profiles: readParty(text, '', game.campaign).characters });
  expect(game.campaign.party).toMatchObject([{ health, maxHealth: 16 }]);
});
