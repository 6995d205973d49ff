import { BUILT_IN_CONDITIONS } from '../../../rules/ailments';

interface OldCondition {
  id: string;
  name: string;
  description: string;
  effects: string[];
}

const BUILT_IN = ['blinded', 'deafened', 'charmed', 'poisoned', 'paralysed', 'asleep'];

const NEW_CONDITIONS = BUILT_IN_CONDITIONS.filter(({ id }) => id === 'held' || id === 'prone');

/** The sleeping could hear. */
function deafenSleepers(conditions: OldCondition[]): void {
  const asleep = conditions.find(({ id }) => id === 'asleep');
  if (asleep?.effects.join() !== 'cannotAct,cannotSee') return;
  asleep.effects.push('cannotHear');
  if (asleep.description === 'Cannot act or see. Attacks on it have advantage.')
    asleep.description = 'Cannot act, see or hear. Attacks on it have advantage.';
}

interface OldCampaign {
  library: { conditions: OldCondition[]; poisons: { conditionId: string }[] };
  party: { afflictions: { conditionId: string }[] }[];
  scene: { foes: OldCampaign['party'] };
}

/** Traps now need Held and Prone. Where the GM had made one of them, theirs is the one that traps use. */
function addHeldAndProne({ library, party, scene }: OldCampaign): void {
  const users = [...library.poisons, ...[...party, ...scene.foes].flatMap(({ afflictions }) => afflictions)];
  for (const added of NEW_CONDITIONS) {
    if (library.conditions.some(({ id }) => id === added.id)) continue;
    const own = library.conditions.find(
      ({ id, name }) => name.toLowerCase() === added.id && !BUILT_IN.includes(id),
    );
    if (!own) library.conditions.push({ ...added, effects: [...added.effects] });
    else {
      for (const user of users) if (user.conditionId === own.id) user.conditionId = added.id;
      own.id = added.id;
    }
  }
}

export function updateConditions(document: Record<string, unknown>): void {
  const { campaign, library = campaign?.library } = document as {
    campaign?: OldCampaign;
    library?: OldCampaign['library'];
  };
  deafenSleepers(library?.conditions ?? []);
  if (campaign) addHeldAndProne(campaign);
}
