import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Refusal, signed, titled } from '#shared/core';
import { partyTemplate } from '#shared/io/import';
import type { Newcomer } from '#shared/model';
import { newCharacter } from '#shared/rules/party';
import { usualAlertness } from '#shared/rules/perception';
import { rulesetOf } from '#shared/rules/rulesets';
import { BeingSections, ImportDialog, IntakeFields, useIntake } from '../intake';
import { dispatch, useCampaign } from '../store';
import { Button, newId, Table } from '../ui';
import { saveFile } from '../widgets';

const EXAMPLE = `Name, HP, AC, STR, Skills
Odrun, 27, 15, 16, Athletics`;

function scoresOf({ sheet }: Newcomer): string {
  return Object.entries(sheet.scores)
    .map(([statistic, score]) => `${titled(statistic)}\u00a0${score}`)
    .join(', ');
}

function Preview({ characters }: { characters: Newcomer[] }): ReactNode {
  const skills = useCampaign((campaign) => rulesetOf(campaign).skills(campaign.rules));
  const alertness = useCampaign((campaign) =>
    characters.map((each) => usualAlertness(campaign, newCharacter(each))),
  );
  const skillsOf = ({ sheet }: Newcomer): string[] =>
    Array.isArray(sheet.skills)
      ? skills.filter(({ id }) => Object.values(sheet.skills).includes(id)).map(({ name }) => name)
      : Object.entries(sheet.skills).flatMap(([id, value]) =>
          value === 0 ? [] : `${titled(id)} ${signed(value)}`,
        );
  return (
    <Table
      label="Characters that were read"
      columns={['Name', 'Health', 'Defence', 'Alertness', 'Scores', 'Skills']}
    >
      {characters.map((profile, index) => (
        <tr key={profile.id}>
          <th scope="row">{profile.name}</th>
          <td>{[profile.health ?? [], profile.maxHealth].flat().join('/')}</td>
          <td>{profile.defence}</td>
          <td>{alertness[index]}</td>
          <td>{scoresOf(profile)}</td>
          <td>{skillsOf(profile).join(', ')}</td>
        </tr>
      ))}
    </Table>
  );
}

export function ImportParty({ onClose }: { onClose: () => void }): ReactNode {
  const game = useCampaign(({ ruleset, rules }) => ({ ruleset, rules }));
  const intake = useIntake('party', game);
  const characters = intake.readings.flatMap(({ read }) => read.beings);

  function keep(): Refusal | undefined {
    const profiles = characters.map((profile) => ({ ...profile, id: newId() }));
    const refused = dispatch({ type: 'addCharacters', profiles });
    if (!refused) onClose();
    return refused;
  }

  return (
    <ImportDialog noun="character" count={characters.length} intake={intake} onKeep={keep} onClose={onClose}>
      <IntakeFields intake={intake} label="Paste the cells, with their headings" example={EXAMPLE}>
        A spreadsheet with one character to a row.
      </IntakeFields>
      <BeingSections intake={intake}>{(read) => <Preview characters={read} />}</BeingSections>
      <div>
        <Button icon={Download} onPress={() => void saveFile('Party.csv', partyTemplate(game.ruleset))}>
          Save a template
        </Button>
      </div>
    </ImportDialog>
  );
}
