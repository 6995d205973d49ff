import { useState, type ReactNode } from 'react';
import { type Creature, type Refusal } from '#shared';
import { type Brought, ImportDialog, IntakeFields, Problems, SourceSections, useIntake } from '../../intake';
import { dispatch, useCampaign } from '../../store';
import { Badge, Checkbox, goTo, LinkButton, newId, plural, Table, toast } from '../../ui';
import { describeAttack } from '../creatures/summary';
import styles from './Import.module.css';

const EXAMPLE = `Name, Health, Defence, Attack
Wrecker, 9, 12, Boathook +3 (1d6+1)
Marsh troll, 40, 14, Claw +6 (2d6+3)`;
const OPTIONS = {};
const AT_A_TIME = 100;

interface ListProps {
  creatures: Creature[];
  isChosen: (creature: Creature) => boolean;
  onChoose: (creatures: Creature[], isChosen: boolean) => void;
  isKnown: (creature: Creature) => boolean;
}

function List({ creatures, isChosen, onChoose, isKnown }: ListProps): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  if (creatures.length === 0) return null;
  return (
    <>
      <Table label="Creatures read" className={styles.rows}>
        <thead>
          <tr>
            <th data-fit>
              <Checkbox
                hideLabel
                label="Import all"
                isSelected={creatures.every(isChosen)}
                onChange={(all) => onChoose(creatures, all)}
              />
            </th>
            <th>Name</th>
            <th data-numeric>Health</th>
            <th data-numeric>Defence</th>
            <th data-numeric>Alertness</th>
            <th>Attacks</th>
          </tr>
        </thead>
        <tbody>
          {creatures.slice(0, shown).map((creature) => (
            <tr key={creature.id} data-muted={!isChosen(creature)}>
              <td data-fit>
                <Checkbox
                  hideLabel
                  label={`Import ${creature.name}`}
                  isSelected={isChosen(creature)}
                  onChange={(chosen) => onChoose([creature], chosen)}
                />
              </td>
              <th scope="row">
                {creature.name} {isKnown(creature) && <Badge tone="info">Already in the library</Badge>}
              </th>
              <td data-numeric>{creature.maxHealth}</td>
              <td data-numeric>{creature.defence}</td>
              <td data-numeric>{creature.alertness}</td>
              <td>
                {creature.attacks.map((attack) => `${attack.name} ${describeAttack(attack)}`).join('; ')}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {shown < creatures.length && (
        <div>
          <LinkButton onPress={() => setShown(shown + AT_A_TIME)}>
            Show more of the other {creatures.length - shown}
          </LinkButton>
        </div>
      )}
    </>
  );
}

export function ImportCreatures({ brought, onClose }: { brought: Brought; onClose: () => void }): ReactNode {
  const { library } = useCampaign();
  const intake = useIntake('creatures', OPTIONS, brought);
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const names = new Set(library.creatures.map(({ name }) => name.toLowerCase()));
  const isKnown = ({ name }: Creature): boolean => names.has(name.toLowerCase());
  const isChosen = (creature: Creature): boolean => choices[creature.id] ?? !isKnown(creature);
  const chosen = intake.readings.flatMap(({ read }) => read.creatures.filter(isChosen));

  function choose(creatures: Creature[], wanted: boolean): void {
    setChoices({ ...choices, ...Object.fromEntries(creatures.map(({ id }) => [id, wanted])) });
  }

  function keep(label: string): Refusal | undefined {
    const creatures = chosen.map((creature) => ({ ...creature, id: newId() }));
    const refused = dispatch({ type: 'batch', label, commands: [{ type: 'shelve', creatures }] });
    if (refused) return refused;
    toast(`Imported ${plural(creatures.length, 'creature')}.`, { tone: 'good' });
    goTo('encounters', { tab: 'creatures', id: creatures[0]?.id });
    onClose();
    return undefined;
  }

  return (
    <ImportDialog noun="creature" count={chosen.length} intake={intake} onKeep={keep} onClose={onClose}>
      <IntakeFields intake={intake} label="Paste creatures" example={EXAMPLE}>
        A spreadsheet, 5e SRD JSON or Improved Initiative JSON.
      </IntakeFields>
      <SourceSections intake={intake}>
        {({ read: { creatures, problems } }) => (
          <>
            <Problems problems={problems} />
            <List creatures={creatures} isChosen={isChosen} onChoose={choose} isKnown={isKnown} />
          </>
        )}
      </SourceSections>
    </ImportDialog>
  );
}
