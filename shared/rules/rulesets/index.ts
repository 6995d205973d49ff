export { checkOdds, DICE_PAIRS, keptOf, type Odds, passChance } from './odds';
export { THIEVES_TOOLS, TRAPMAKING } from './proficiency';
export { passes, type Ruleset, type SkillRole } from './ruleset';
export { featuresOf, rulesetOf, RULESETS, subjectName } from './rulesets';
export { currentEndurance, scoreModifier, totalEnduranceLost } from './scores';
export { sheetModifiers } from './sheet-modifiers';
export { FULL_SAVE, HALF_SAVE } from './willpower';
