/** `printed` is the game's own rule, `default` our choice where it is silent, and `switch` a house rule. */
export type RuleSource = 'printed' | 'default' | 'switch';

export interface RuleSection {
  title: string;
  lines: [RuleSource, string][];
}
