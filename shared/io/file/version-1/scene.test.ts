import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRINTED_TRAP_KINDS, trapsHere } from '../../../rules/perception';
import { campaignOf } from '../../../world';
import { readCampaignFile } from '../read';

const SNARE = {
  id: 'snare',
  name: 'Snare',
  kind: 'Foothold',
  magical: false,
  maker: 'A poacher',
  craft: [],
  raisedBy: 0,
  damage: '',
  poisonId: null,
  notes: '',
  state: 'armed',
  spottedBy: [],
  revealed: false,
};

test.each(['version-1', 'version-1-mid-fight', 'version-1-turned-back-one-stays'])(
  'a trap in %s is still in the scene, and does what its kind does',
  async (name) => {
    const file = JSON.parse(readFileSync(new URL(`../fixtures/${name}.waybook`, import.meta.url), 'utf8'));
    file.campaign.scene.traps = [SNARE];
    file.campaign.rules.trapKinds.push('Glue');
    const { campaign } = await readCampaignFile(JSON.stringify(file));
    expect(trapsHere(campaignOf(campaign))).toMatchObject([{ ...SNARE, effect: 'held' }]);
    expect(campaign.rules.trapKinds).toEqual([...PRINTED_TRAP_KINDS, { name: 'Glue', effect: null }]);
  },
);
