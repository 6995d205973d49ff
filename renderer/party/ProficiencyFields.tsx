import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { type ProficiencySheet, SAVES, STATISTICS } from '#shared/model';
import { currentEndurance } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Checkbox, Chips, Eyebrow, Grid, NumberField, optionsOf, Panel, Stack, Text } from '../ui';
import styles from './Party.module.css';
import { act } from '../widgets';
import { RollLink } from './RollLink';
import type { SheetEditing } from './useSheet';

export function ProficiencyFields({
  sheet,
  typed,
  live,
}: SheetEditing & { sheet: ProficiencySheet }): ReactNode {
  const { skills, toolsets } = useCampaign(({ rules }) => rules);
  const train = (list: 'saves' | 'skills' | 'toolsets', what: string, isTrained: boolean): boolean =>
    act({ type: 'train', id: typed.id, list, what, isTrained });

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
                onChange={(isIn) => train('saves', save, isIn)}
              />
              <RollLink character={typed} subject={{ kind: 'save', id: save }} />
            </div>
          ))}
        </Grid>
      </Panel>
      <Panel title="Skills" subtitle="Tick what is trained. Press a name to roll it.">
        <div className={styles.columns}>
          {STATISTICS.filter((statistic) => skills.some((skill) => skill.statistic === statistic)).map(
            (statistic) => (
              <Stack key={statistic} gap={0}>
                <Eyebrow>{titled(statistic)}</Eyebrow>
                {skills
                  .filter((skill) => skill.statistic === statistic)
                  .map(({ id, name }) => (
                    <div key={id} className={styles.line}>
                      <Checkbox
                        hideLabel
                        label={`Trained in ${name}`}
                        isSelected={sheet.skills.includes(id)}
                        onChange={(isIn) => train('skills', id, isIn)}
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
          options={optionsOf(toolsets)}
          value={sheet.toolsets}
          onToggle={(id, isIn) => train('toolsets', id, isIn)}
        />
      </Panel>
    </>
  );
}
