import type { ComponentType, ReactNode } from 'react';
import type { RulesetId, Sheet } from '#shared/model';
import { ProficiencyFields } from './ProficiencyFields';
import type { SheetEditing } from './useSheet';
import { WillpowerFields } from './WillpowerFields';

type Fields<Own> = ComponentType<SheetEditing & { sheet: Own }>;

const FIELDS: { [Id in RulesetId]: Fields<Extract<Sheet, { ruleset: Id }>> } = {
  proficiency: ProficiencyFields,
  willpower: WillpowerFields,
};

/** The part of a character sheet that is the game's own. */
export function GameFields(editing: SheetEditing): ReactNode {
  const { sheet } = editing.character;
  const Own = FIELDS[sheet.ruleset] as Fields<Sheet>;
  return <Own {...editing} sheet={sheet} />;
}
