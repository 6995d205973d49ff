interface OldTrap {
  kind: string;
  effect?: string | null;
}

interface OldLibrary {
  tables: { rows: { trap: OldTrap | null }[] }[];
}

interface OldCampaign {
  activity: string;
  scene: { traps: OldTrap[]; fight: { round: number } | null; awake?: boolean };
  prompts: { encounter?: { traps: OldTrap[] } }[];
  rules: { trapKinds: unknown[] };
  protocols: { watches?: string };
  library: OldLibrary;
}

const EFFECTS = new Map([
  ['alarm', 'alarm'],
  ['foothold', 'held'],
  ['tripwire', 'prone'],
]);

const effectOf = (kind: string): string | null => EFFECTS.get(kind.toLowerCase()) ?? null;

/** A trap's kind was only a word, everyone watched singly, and nobody slept. */
export function updateScene(document: Record<string, unknown>): void {
  const { campaign, library = campaign?.library } = document as {
    campaign?: OldCampaign;
    library?: OldLibrary;
  };
  const traps = [
    ...(library?.tables ?? []).flatMap(({ rows }) => rows.flatMap(({ trap }) => trap ?? [])),
    ...(campaign?.prompts ?? []).flatMap(({ encounter }) => encounter?.traps ?? []),
    ...(campaign?.scene.traps ?? []),
  ];
  for (const trap of traps) trap.effect = effectOf(trap.kind);
  if (!campaign) return;
  const { rules, protocols, scene, activity } = campaign;
  rules.trapKinds = (rules.trapKinds as string[]).map((name) => ({ name, effect: effectOf(name) }));
  protocols.watches = 'singly';
  scene.awake = activity === 'wait' || (scene.fight?.round ?? 0) > 0;
}

type Position = { placeId: string } | { wayId: string; steps: number };

interface NewCampaign {
  world: { ways: { id: string; toId: string; miles: number }[]; traps?: object[] };
  groups: {
    scene: { traps?: object[] };
    nextCheck?: null;
    journey: {
      origin: { end: Position };
      behind: { end: Position }[];
      ahead: { wayId: string; toId: string }[];
      progress: number;
    };
  }[];
}

const STEPS_PER_MILE = 28_800_000;

function standingAt(
  { ways }: NewCampaign['world'],
  journey: NewCampaign['groups'][number]['journey'],
): Position {
  const { origin, behind, ahead, progress } = journey;
  const start = (behind.at(-1) ?? origin).end;
  const way = ways.find(({ id }) => id === ahead[0]?.wayId);
  if (!way || progress === 0) return { ...start };
  const isOnward = ahead[0]?.toId === way.toId;
  const from = 'steps' in start ? start.steps : isOnward ? 0 : Math.round(way.miles * STEPS_PER_MILE);
  return { wayId: way.id, steps: from + (isOnward ? progress : -progress) };
}

/** Traps followed the party about, so they stay where it now stands. The hour of a check has yet to be picked. */
export function setTrapsDown(campaign: object): void {
  const { world, groups } = campaign as NewCampaign;
  world.traps = groups.flatMap(({ scene, journey }) =>
    (scene.traps ?? []).map((trap) => ({ ...trap, at: standingAt(world, journey) })),
  );
  for (const group of groups) {
    delete group.scene.traps;
    group.nextCheck = null;
  }
}
