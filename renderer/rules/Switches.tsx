import type { ReactNode } from 'react';
import type { LevelEffect, Rules } from '#shared/model';
import { SWITCHED_HAZARDS } from '#shared/rules/hazards';
import { useCampaign } from '../store';
import { Checkbox, Grid, Panel, Row, Segmented, Stack, Switch, Table, TextField } from '../ui';
import { changeRules, commitRules } from './change';

const EFFECTS = [
  ['checkDisadvantage', 'Checks', 'disadvantage on checks'],
  ['saveDisadvantage', 'Saves', 'disadvantage on saves'],
  ['halfPace', 'Half pace', 'half pace'],
] as const;

function LevelEffects({ levelEffects }: Pick<Rules, 'levelEffects'>): ReactNode {
  return (
    <Table label="Effects of each level">
      <thead>
        <tr>
          {['Level', 'Note', ...EFFECTS.map(([, heading]) => heading)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levelEffects.map((level, index) => {
          const changed = (changes: Partial<LevelEffect>): Partial<Rules> => ({
            levelEffects: levelEffects.with(index, { ...level, ...changes }),
          });
          return (
            <tr key={index}>
              <th scope="row" data-fit>
                {index + 1}
              </th>
              <td>
                <TextField
                  hideLabel
                  label={`Level ${index + 1} note`}
                  value={level.note}
                  onCommit={(note) => commitRules(changed({ note }))}
                />
              </td>
              {EFFECTS.map(([effect, , words]) => (
                <td key={effect} data-fit>
                  <Checkbox
                    hideLabel
                    label={`Level ${index + 1}: ${words}`}
                    isSelected={level[effect]}
                    onChange={(isOn) => changeRules(changed({ [effect]: isOn }))}
                  />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

function Either(props: {
  label: string;
  no: string;
  yes: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): ReactNode {
  const { label, no, yes, value, onChange } = props;
  const options = [no, yes].map((words) => ({ value: words, label: words }));
  return (
    <Segmented
      label={label}
      options={options}
      value={value ? yes : no}
      onChange={(words) => onChange(words === yes)}
    />
  );
}

export function Switches(): ReactNode {
  const { rules } = useCampaign();
  const { hazards } = rules;
  return (
    <Stack>
      <Panel title="Hazards" subtitle="Switch off any that your table would rather ignore.">
        <Row gap={4}>
          {SWITCHED_HAZARDS.map(({ id, name }) => (
            <Switch
              key={id}
              label={name}
              isSelected={hazards[id]}
              onChange={(isOn) => changeRules({ hazards: { ...hazards, [id]: isOn } })}
            />
          ))}
        </Row>
        <Grid min={190}>
          {SWITCHED_HAZARDS.flatMap(({ houseRule }) => houseRule ?? []).map((rule) => (
            <Either
              key={rule.label}
              {...rule}
              value={rule.isOn(rules)}
              onChange={(isOn) => changeRules(rule.set(rules, isOn))}
            />
          ))}
        </Grid>
      </Panel>
      <Panel title="Exhaustion">
        <Switch
          label="Levels 1 to 5 have effects"
          description="Tick disadvantage on checks or saves, or half pace. A level keeps the effects of those below it."
          isSelected={rules.exhaustionHasEffects}
          onChange={(exhaustionHasEffects) => changeRules({ exhaustionHasEffects })}
        />
        {rules.exhaustionHasEffects && <LevelEffects levelEffects={rules.levelEffects} />}
      </Panel>
      <Panel title="At the table">
        <Switch
          label="I roll my own dice"
          description="The clock stops for your real dice on encounter checks and weather. Each player has the same switch on their sheet."
          isSelected={rules.gmRollsOwnDice}
          onChange={(gmRollsOwnDice) => changeRules({ gmRollsOwnDice })}
        />
        <Either
          label="Distances"
          no="Miles"
          yes="Kilometres"
          value={rules.units === 'kilometres'}
          onChange={(metric) => changeRules({ units: metric ? 'kilometres' : 'miles' })}
        />
      </Panel>
    </Stack>
  );
}
