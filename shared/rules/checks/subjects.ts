import { titled } from '../../core';
import { type Campaign, type Statistic, STATISTICS, type Subject } from '../../model';
import { featuresOf, rulesetOf } from '../rulesets';

interface SubjectOption {
  value: string;
  label: string;
  description?: string;
}

/** Everything that can be rolled in this campaign, each by a key such as `skill:stealth`. */
export function subjectOptions(campaign: Campaign): SubjectOption[] {
  const ruleset = rulesetOf(campaign);
  const { statistics, halfSaves } = featuresOf(campaign);
  const skills = ruleset.skills(campaign.rules).toSorted((a, b) => a.name.localeCompare(b.name));
  const rareSaves = halfSaves ? skills.filter(({ id }) => !ruleset.saves.some((save) => save.id === id)) : [];
  const save = ({ id, name }: { id: string; name: string }): SubjectOption => ({
    value: `save:${id}`,
    label: `${name} save`,
  });
  return [
    ...skills.map(({ id, name, group }) => ({ value: `skill:${id}`, label: name, description: group })),
    ...ruleset.saves.map(save),
    ...rareSaves.map(save),
    ...(statistics ? campaign.rules.toolsets : []).map(({ id, name }) => ({
      value: `toolset:${id}`,
      label: name,
      description: 'Toolset',
    })),
    ...(statistics ? STATISTICS : []).map((id) => ({
      value: `statistic:${id}`,
      label: titled(id),
      description: 'The statistic alone',
    })),
  ];
}

/** What the GM has picked. The statistic matters only to a toolset. */
export interface SubjectChoice {
  what: string;
  statistic: Statistic;
}

export function choiceOf(subject: Subject): SubjectChoice {
  return {
    what: `${subject.kind}:${'id' in subject ? subject.id : ''}`,
    statistic: subject.kind === 'toolset' ? subject.statistic : 'agility',
  };
}

/** Undefined for a key that names nothing in this campaign, as after a skill is removed. */
export function subjectOf(campaign: Campaign, { what, statistic }: SubjectChoice): Subject | undefined {
  if (!subjectOptions(campaign).some(({ value }) => value === what)) return undefined;
  const kind = what.slice(0, what.indexOf(':'));
  const id = what.slice(kind.length + 1);
  if (kind === 'skill' || kind === 'save') return { kind, id };
  if (kind === 'toolset') return { kind, id, statistic };
  const alone = STATISTICS.find((each) => each === id);
  return alone && { kind: 'statistic', id: alone };
}
