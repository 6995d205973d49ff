import { sampleCampaign } from '#shared/content';
import { RULESET_IDS } from '#shared/model';
import { sheetWith } from '#shared/testing';
import { ClumsyGm } from './random-use/gm';
import { test } from './support';
import { openPlayed } from './support/play';

/** `WAYBOOK_SEEDS=a,b,c` plays others, and `WAYBOOK_TURNS=3` stays longer on each tab. */
const SEEDS = (process.env.WAYBOOK_SEEDS ?? 'clumsy').split(',');
const TURNS = Number(process.env.WAYBOOK_TURNS ?? 1);

for (const seed of SEEDS)
  for (const ruleset of RULESET_IDS)
    test(
      `random use loses no typing and meets no error: ${ruleset}, seed ${seed}`,
      { tag: ruleset === RULESET_IDS[0] ? '@odds' : [] },
      async ({ app }) => {
        test.setTimeout(TURNS * 240_000);
        const campaign = sampleCampaign(seed);
        if (ruleset !== campaign.ruleset) {
          campaign.ruleset = ruleset;
          for (const character of campaign.party) character.sheet = sheetWith(ruleset, {});
        }
        await openPlayed(app, { campaign, journal: [] });
        const gm = new ClumsyGm(app, `${seed} ${ruleset}`);
        await gm.tour(TURNS).catch((error: Error) => {
          const replay = `WAYBOOK_SEEDS=${seed} WAYBOOK_TURNS=${TURNS}`;
          throw new Error([error.message, replay, ...gm.steps].join('\n'), { cause: error });
        });
      },
    );
