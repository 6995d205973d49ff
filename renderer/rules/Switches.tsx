import type { ReactNode } from 'react';
import type { Rules } from '#shared/model';
import { isSwitchedOn, SWITCHED_HAZARDS } from '#shared/rules/hazards';
import { dispatch, useCampaign } from '../store';
import { Checkbox, Grid, Panel, Row, Segmented, Stack, Switch, Table, TextField } from '../ui';
import { act, controlsOf, UNIT_OPTIONS } from '../widgets';
import { changeRules, controlsOfGroup } from './change';

const EFFECTS = [
  ['checkDisadvantage', 'Checks', 'disadvantage on checks'],
  ['saveDisadvantage', 'Saves', 'disadvantage on saves'],
  ['halfPace', 'Half pace', 'half pace'],
] as const;

function LevelEffects({ levelEffects }: Pick<Rules, 'levelEffects'>): ReactNode {
  return (
    <Table
      label="Effects of each level"
      columns={['Level', 'Note', ...EFFECTS.map(([, heading]) => heading)]}
    >
      {levelEffects.map((level, index) => {
        const { field, toggle } = controlsOf(
          level,
          (changes) => dispatch({ type: 'setLevelEffect', level: index + 1, changes }),
          true,
        );
        return (
          <tr key={index}>
            <th scope="row" data-fit>
              {index + 1}
            </th>
            <td>
              <TextField {...field('note', `Level ${index + 1} note`)} />
            </td>
            {EFFECTS.map(([effect, , words]) => (
              <td key={effect} data-fit>
                <Checkbox {...toggle(effect, `Level ${index + 1}: ${words}`)} />
              </td>
            ))}
          </tr>
        );
      })}
    </Table>
  );
}

export function Switches(): ReactNode {
  const rules = useCampaign((campaign) => campaign.rules);
  const { choice, toggle } = controlsOf(rules, changeRules);
  return (
    <Stack>
      <Panel title="Hazards" subtitle="Switch off any that your table would rather ignore.">
        <Row gap={4}>
          {SWITCHED_HAZARDS.map(({ id, name }) => (
            <Switch
              key={id}
              {...controlsOfGroup(rules, 'hazards').toggle(id, name)}
              isSelected={isSwitchedOn(rules, id)}
            />
          ))}
        </Row>
        <Grid min={190}>
          {SWITCHED_HAZARDS.flatMap(({ houseRule }) => houseRule ?? []).map((rule) => (
            <Segmented
              key={rule.label}
              label={rule.label}
              options={[
                { value: 'no', label: rule.no },
                { value: 'yes', label: rule.yes },
              ]}
              value={rule.isOn(rules) ? 'yes' : 'no'}
              onChange={(word) => act({ type: 'setRules', changes: rule.set(rules, word === 'yes') })}
            />
          ))}
          <Segmented
            label="An overloaded group"
            options={[
              { value: 'slows', label: 'Is slowed' },
              { value: 'warns', label: 'Is only warned' },
            ]}
            value={rules.overloadSlows ? 'slows' : 'warns'}
            onChange={(word) => act({ type: 'setRules', changes: { overloadSlows: word === 'slows' } })}
          />
        </Grid>
      </Panel>
      <Panel title="Exhaustion">
        <Switch
          {...toggle('exhaustionHasEffects', 'Levels 1 to 5 have effects')}
          description="Tick disadvantage on checks or saves, or half pace. A level keeps the effects of those below it."
        />
        {rules.exhaustionHasEffects && <LevelEffects levelEffects={rules.levelEffects} />}
      </Panel>
      <Panel title="At the table">
        <Switch
          {...toggle('gmRollsOwnDice', 'I roll my own dice')}
          description="The clock stops for your real dice on encounter checks, weather, finding the way and searches. Each player has the same switch on their sheet."
        />
        <Segmented {...choice('units', 'Distances')} options={UNIT_OPTIONS} />
      </Panel>
    </Stack>
  );
}
