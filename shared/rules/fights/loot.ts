import { byId, peek, plain, removeWhere } from '../../core';
import { type Campaign, type Creature, type Find, MOST_SPOILS, type Spoils } from '../../model';
import { reportPlainRoll } from '../encounters';
import type { Play } from '../engine';
import { hasTravellers } from '../party';
import { rollDiceIn, rollEncounter } from '../tables';

type Fallen = Pick<Creature, 'carries' | 'lootTableId'> & { kind: string; count?: number };

/** It rolls no dice and asks nothing, so the clock and a forecast go on as they would have. */
export function leaveSpoils({ campaign }: Play, foes: readonly Fallen[]): void {
  if (foes.length === 0 || !hasTravellers(campaign)) return;
  const fallen: Spoils['fallen'] = [];
  for (const { kind, count = 1, carries = '', lootTableId = null } of foes) {
    const like = fallen.find(
      (other) => other.kind === kind && other.carries === carries && other.lootTableId === lootTableId,
    );
    if (like) like.count += count;
    else fallen.push({ kind, count, carries, lootTableId });
  }
  const { scene, clock } = campaign;
  scene.spoils = [...peek(scene.spoils ?? []), { at: clock, fallen }].slice(-MOST_SPOILS);
}

export function spoilsOf({ scene }: Campaign, times: readonly number[]): Spoils[] {
  return scene.spoils?.filter(({ at }) => times.includes(at)) ?? [];
}

/** What each one carries is rolled for each, and a loot table once for each kind. */
function search(play: Play, { fallen }: Spoils): Find[] {
  const finds: Find[] = [];
  for (const { kind, count, carries, lootTableId = null } of fallen) {
    if (carries) {
      const texts = Array.from({ length: count }, () => rollDiceIn(play, carries));
      const text = texts.join('; ');
      play.journal?.add('plainRoll', { table: kind, result: text, quiet: true });
      finds.push({ text });
    }
    const table = byId(peek(play.campaign.library.tables), lootTableId);
    if (!table) continue;
    const [rolled, roll] = rollEncounter(play, table);
    reportPlainRoll(play, table, rolled, roll);
    if (rolled.text !== '' || rolled.gains) finds.push({ text: rolled.text, gains: rolled.gains });
  }
  return finds;
}

/** Nobody is searched twice. */
export function searchFallen(play: Play, times: readonly number[]): void {
  for (const spoils of spoilsOf(play.campaign, times)) spoils.finds ??= plain(search(play, spoils));
}

export function dropSpoils({ scene }: Campaign, times: readonly number[]): void {
  removeWhere(scene.spoils ?? [], ({ at }) => times.includes(at));
  if (scene.spoils?.length === 0) delete scene.spoils;
}
