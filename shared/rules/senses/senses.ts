import type { Being, Campaign, Senses } from '../../model';
import { conditionWith } from '../ailments';
import { sceneLight } from './light';

export interface SenseUse {
  sense: keyof Senses;
  range: number;
  /** Whether it tells them anything at the scene's distance. */
  works: boolean;
  /** What it does for them here. */
  effect: string;
}

export const SENSES = ['darksight', 'infravision', 'ultravision', 'scent'] as const;

function effectOf(sense: keyof Senses, isGloomy: boolean): string {
  switch (sense) {
    case 'darksight':
      return isGloomy ? 'sees as in bright light, without colour' : 'not needed in this light';
    case 'infravision':
      return `${isGloomy ? 'sees as in bright light: ' : ''}warm shapes with little detail, and warm tracks for a few rounds`;
    case 'ultravision':
      return `shows faded traces of blood and other fluids${isGloomy ? ', but is no help in the dark' : ''}`;
    case 'scent':
      return 'notices spilled blood without a roll; tracks with advantage, finds a sneak in the dark, knows creatures, warns of smoke or gas, senses sickness, tells who passed lately';
  }
}

/** What each of a being's special senses does in the scene's light and at its distance. */
export function senseUses(campaign: Campaign, being: Being): SenseUse[] {
  const light = sceneLight(campaign);
  const { distance } = campaign.scene;
  const blindness = conditionWith(campaign, being, 'cannotSee');
  return SENSES.filter((sense) => being.senses[sense] > 0).map((sense) => {
    const range = being.senses[sense];
    if (blindness && sense !== 'scent')
      return { sense, range, works: false, effect: `no use (${blindness})` };
    const effect = effectOf(sense, light === 'darkness' || light === 'dim');
    const works = range >= distance;
    return {
      sense,
      range,
      works,
      effect: works ? effect : `does not reach ${distance} ft; nearer, ${effect}`,
    };
  });
}
