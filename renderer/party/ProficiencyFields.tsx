import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { type ProficiencySheet, SAVES, STATISTICS } from '#shared/model';
import { currentEndurance } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Checkbox, Chips, Eyebrow, Grid, NumberField, Panel, Stack, Text, toast } from '../ui';
import styles from './Party.module.css';
import { RollLink } from './RollLink';
import type { SheetEditing } from './useSheet';

function toggled<Item>(items: readonly Item[], item: Item, isIn: boolean): Item[] {
  return isIn ? [...items, item] : items.filter((other) => other !== item);
}

export function ProficiencyFields({
  sheet,
  typed,
  edit,
  live,
}: SheetEditing & { sheet: ProficiencySheet }): ReactNode {
  const { rules } = useCampaign();

  function change(changes: Partial<ProficiencySheet>): void {
    const refusal = edit({ sheet: { ...sheet, ...changes } });
    if (refusal) toast(refusal.message, { tone: 'warn' });
  }

  return (
    <>
      <Panel title="Statistics and saves">
        <Grid min={88} fit gap={2}>
          {STATISTICS.map((statistic) => (
            <div key={statistic} className={styles.statistic}>
              <RollLink character={typed} subject={{ kind: 'statistic', id: statistic }} />
              <NumberField
                hideLabel
                label={titled(statistic)}
                value={sheet.scores[statistic]}
                {...live((score: number) => ({
                  sheet: { ...sheet, scores: { ...sheet.scores, [statistic]: score } },
                }))}
              />
              {statistic === 'endurance' && currentEndurance(typed) < typed.sheet.scores.endurance && (
                <Text tone="bad" size="small">
                  Now {currentEndurance(typed)}
                </Text>
              )}
            </div>
          ))}
        </Grid>
        <Grid min={128} fit align="end">
          <NumberField
            showSign
            label="Proficiency bonus"
            value={sheet.proficiencyBonus}
            {...live((proficiencyBonus: number) => ({ sheet: { ...sheet, proficiencyBonus } }))}
          />
          {SAVES.map((save) => (
            <div key={save} className={styles.line}>
              <Checkbox
                hideLabel
                label={`Proficient in ${titled(save)}`}
                isSelected={sheet.saves.includes(save)}
                onChange={(isIn) => change({ saves: toggled(sheet.saves, save, isIn) })}
              />
              <RollLink character={typed} subject={{ kind: 'save', id: save }} />
            </div>
          ))}
        </Grid>
      </Panel>
      <Panel title="Skills" subtitle="Tick what is trained. Press a name to roll it.">
        <div className={styles.columns}>
          {STATISTICS.filter((statistic) => rules.skills.some((skill) => skill.statistic === statistic)).map(
            (statistic) => (
              <Stack key={statistic} gap={0}>
                <Eyebrow>{titled(statistic)}</Eyebrow>
                {rules.skills
                  .filter((skill) => skill.statistic === statistic)
                  .map(({ id, name }) => (
                    <div key={id} className={styles.line}>
                      <Checkbox
                        hideLabel
                        label={`Trained in ${name}`}
                        isSelected={sheet.skills.includes(id)}
                        onChange={(isIn) => change({ skills: toggled(sheet.skills, id, isIn) })}
                      />
                      <RollLink character={typed} subject={{ kind: 'skill', id }} />
                    </div>
                  ))}
              </Stack>
            ),
          )}
        </div>
        <Chips
          label="Trained toolsets"
          options={rules.toolsets.map(({ id, name }) => ({ value: id, label: name }))}
          value={sheet.toolsets}
          onChange={(toolsets) => change({ toolsets })}
        />
      </Panel>
    </>
  );
}
