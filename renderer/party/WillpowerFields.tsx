import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { WILLPOWER_GROUPS, type WillpowerSheet } from '#shared/model';
import { currentEndurance, rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Eyebrow, Grid, NumberField, Panel, Stack } from '../ui';
import styles from './Party.module.css';
import { RollLink } from './RollLink';
import type { SheetEditing } from './useSheet';

export function WillpowerFields({
  sheet,
  character,
  typed,
  edit,
  live,
}: SheetEditing & { sheet: WillpowerSheet }): ReactNode {
  const ruleset = useCampaign(rulesetOf);
  const isWeakened = currentEndurance(typed) < typed.sheet.scores.endurance;
  return (
    <>
      <Panel title="Skills" subtitle="Press a name to test it.">
        <Grid min={140} fit>
          {Object.entries(WILLPOWER_GROUPS).map(([group, skills]) => (
            <Stack key={group} gap={1}>
              <Eyebrow>{group}</Eyebrow>
              {skills.map((id) => (
                <div key={id} className={styles.line}>
                  <RollLink hideTotal character={typed} subject={{ kind: 'skill', id }} />
                  <NumberField
                    hideLabel
                    showSign
                    label={titled(id)}
                    width={48}
                    value={sheet.skills[id]}
                    {...live((value: number) => ({
                      sheet: { ...sheet, skills: { ...sheet.skills, [id]: value } },
                    }))}
                  />
                </div>
              ))}
            </Stack>
          ))}
        </Grid>
      </Panel>
      <Panel title="Saves and Willpower">
        <Grid min={128} fit>
          {ruleset.saves.map(({ id }) => (
            <RollLink key={id} character={typed} subject={{ kind: 'save', id }} />
          ))}
        </Grid>
        <Grid min={128} fit align="start">
          <NumberField
            label="Willpower"
            unit={`of ${ruleset.fullWillpower(typed.sheet)}`}
            description="Refills to Resolve each session"
            value={character.willpower}
            onCommit={(willpower) => edit({ willpower })}
          />
          {(['might', 'endurance'] as const).map((score) => (
            <NumberField
              key={score}
              label={titled(score)}
              description={
                score === 'might'
                  ? 'How much they can carry'
                  : isWeakened
                    ? `Now ${currentEndurance(typed)}`
                    : 'Lost to hunger, thirst and cold'
              }
              value={sheet.scores[score]}
              {...live((value: number) => ({
                sheet: { ...sheet, scores: { ...sheet.scores, [score]: value } },
              }))}
            />
          ))}
        </Grid>
      </Panel>
    </>
  );
}
