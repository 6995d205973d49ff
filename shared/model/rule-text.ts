/**
 * `printed` is the game's own rule, `default` our choice where it is silent, and `switch` a house rule. Write a journey
 * rule as `printed`: the rulebook marks it `borrowed` under a game that prints none.
 */
export type RuleSource = 'printed' | 'borrowed' | 'default' | 'switch';

export interface RuleSection {
  title: string;
  lines: [RuleSource, string][];
}
