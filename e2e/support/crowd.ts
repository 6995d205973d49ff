import { firstSample } from '#shared/testing';
import { type WholeCampaign, characterProfileSchema } from '#shared/model';
import type { Command } from '#shared/play';
import { Game } from '../../shared/testing';

const NAMES = ['Anastasia Wolkenstein-Featherstonehaugh', '風間 三郎', 'Ярослава', 'ليلى', '<b>Bo</b>', 'Ib'];
const CAUSES = ['hunger', 'thirst', 'heat', 'cold', 'ordinary'] as const;

/** Twelve travellers with long names, two days of food and every cause of exhaustion. */
export function crowdedCampaign(): WholeCampaign {
  const game = new Game(firstSample(1));
  const { party, library } = game.campaign;
  const profile = characterProfileSchema.strip().parse(party[0]);
  game.play(
    { type: 'renameCampaign', name: 'The Exceedingly Long Way Round to Saltmere and Back' },
    {
      type: 'addCharacters',
      profiles: NAMES.map((name, index) => ({ ...profile, id: `extra-${index}`, name })),
    },
    ...CAUSES.map((cause): Command => ({
      type: 'addExhaustion',
      who: 'extra-0',
      level: { cause, diseaseId: null },
    })),
    { type: 'exposeToDisease', who: ['extra-1'], diseaseId: library.diseases[0]?.id ?? '', save: false },
    { type: 'kill', who: 'extra-5' },
    { type: 'setSupplies', changes: { rations: 25 } },
  );
  return game.whole;
}
