import type { Being, Campaign, Fight } from '../../model';
import { findBeing, isCharacter, stillToAct, takesTurns } from '../../rules/party';

export interface TurnOrder {
  round: number;
  /** `member` is a character's place in the party, and null for a foe. */
  order: { name: string; member: number | null; isDown: boolean; isActing: boolean }[];
}

function isInView(being: Being | undefined): being is Being {
  return being !== undefined && (isCharacter(being) || !being.hidden);
}

/** On a hidden creature's turn the marker is already where it would be if there were no such creature. */
function turnInView(campaign: Campaign, fight: Fight): Pick<Fight, 'round' | 'turnId'> {
  const { round, turnId, order } = fight;
  const seen = (id: string): boolean => isInView(findBeing(campaign, id));
  if (turnId !== null && seen(turnId)) return { round, turnId };
  const later = stillToAct(campaign, fight).find(seen);
  if (later) return { round, turnId: later };
  const actors = order.map(({ id }) => id).filter((id) => seen(id) && takesTurns(campaign, id));
  // In an ambush that has surprised them all, nobody in view has a turn, and the round is not yet over.
  if (round === 1 && actors.every((id) => fight.surprised.includes(id))) return { round, turnId: null };
  return { round: round + 1, turnId: actors[0] ?? null };
}

/** Null until initiative is rolled: before that, the tracker may hold an ambush. */
export function turnOrderInView(campaign: Campaign): TurnOrder | null {
  const { fight } = campaign.scene;
  if (!fight || fight.round === 0) return null;
  const { round, turnId } = turnInView(campaign, fight);
  const order = fight.order
    .map(({ id }) => findBeing(campaign, id))
    .filter(isInView)
    .map((being) => ({
      name: being.name,
      member: isCharacter(being) ? campaign.party.indexOf(being) : null,
      isDown: being.health === 0 || (isCharacter(being) && being.death !== null),
      isActing: being.id === turnId,
    }));
  return { round, order };
}
