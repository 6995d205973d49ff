import { byId, signed, titled } from '../../core';
import { type Campaign, type Character, type Subject, UNTOUCHED } from '../../model';
import { sheetBonus } from '../../rules/checks';
import { usualAlertness } from '../../rules/perception';
import { rulesetOf, scoreModifier } from '../../rules/rulesets';
import { everyoneIn } from '../../world';
import { printablePage, type PrintablePage, tag } from './page';

type Pair = readonly [name: string, value: string | number];
type Markup = ReturnType<typeof tag>;

function pairs(style: 'figures' | 'lines', items: readonly Pair[]): Markup {
  return tag(
    `dl.${style}`,
    items.map(([name, value]) => tag('div', tag('dt', name), tag('dd', value))),
  );
}

function part(title: string, items: readonly Pair[]): Markup[] {
  return items.length === 0 ? [] : [tag('h3', title), pairs('lines', items)];
}

function sheetOf(campaign: Campaign, character: Character): Markup {
  const { name, role, sheet, health, maxHealth, defence, attacks, senses, bonuses } = character;
  const ruleset = rulesetOf(campaign);
  const bonus = (subject: Subject): string => sheetBonus(campaign, character, subject);
  const training = ruleset.training(sheet, campaign.rules);
  const figures: Pair[] = [
    ['Health', `${health} of ${maxHealth}`],
    ['Defence', defence],
    ['Alertness', usualAlertness(campaign, character)],
    ['Initiative', bonus({ kind: 'initiative' })],
    ruleset.headline(character),
  ];
  const scores = Object.entries(sheet.scores).map(([id, score]): Pair => [
    titled(id),
    ruleset.features.statistics ? `${score} (${signed(scoreModifier(score))})` : score,
  ]);
  const skills = ruleset
    .skills(campaign.rules)
    .map(({ id, name }): Pair => [
      byId(training.skills ?? [], id) ? `${name} (trained)` : name,
      bonus({ kind: 'skill', id }),
    ]);
  return tag(
    'section.sheet',
    tag('h2', `${name} `, tag('small', titled(role))),
    pairs('figures', figures),
    pairs('figures', scores),
    part(
      'Saves',
      ruleset.saves.map(({ id, name }) => [name, bonus({ kind: 'save', id })]),
    ),
    part('Skills', skills),
    part(
      'Toolsets',
      (training.toolsets ?? []).map(({ name }) => [name, 'trained']),
    ),
    part(
      'Attacks',
      attacks.map((attack) => [
        attack.name,
        [bonus({ kind: 'attack', attack }), attack.damage].filter(Boolean).join(', '),
      ]),
    ),
    part(
      'Senses',
      Object.entries(senses).flatMap(([id, feet]): Pair[] => (feet > 0 ? [[titled(id), `${feet} ft`]] : [])),
    ),
    part(
      'Bonuses, already counted',
      bonuses.map(({ name, value }) => [name, signed(value)]),
    ),
  );
}

/** A page for each living character, to hand to the players: no notes and no ailments. */
export function sheetsPage(campaign: Campaign): PrintablePage {
  const title = `${campaign.name}: the party`;
  return printablePage(
    title,
    tag('h1', title),
    tag('p.faint', rulesetOf(campaign).name),
    everyoneIn(campaign)
      .filter(({ death }) => !death)
      .map((character) => sheetOf(campaign, { ...character, ...UNTOUCHED })),
  );
}
