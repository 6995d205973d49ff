import { useMemo, useState, type ReactNode } from 'react';
import { counted, type Refusal } from '#shared/core';
import { type Keep, type Offered, packKey } from '#shared/io/file';
import type { Creature } from '#shared/model';
import { BeingSections, type Brought, ImportDialog, IntakeFields, useIntake } from '../../intake';
import { dispatch } from '../../store';
import { Badge, Checkbox, goTo, Table, toast, useShowMore } from '../../ui';
import { KeepChoices, useKeeping } from '../../widgets';
import { describeAttack } from '../creatures/summary';
import styles from './Import.module.css';

const EXAMPLE = `Name, Health, Defence, Attack
Wrecker, 9, 12, Boathook +3 (1d6+1)
Marsh troll, 40, 14, Claw +6 (2d6+3)`;
const OPTIONS = {};
const AT_A_TIME = 100;
const NUMBERS = ['Health', 'Defence', 'Alertness'].map((name) => ({ name, numeric: true }) as const);
const BADGES = {
  new: null,
  same: <Badge>Already here</Badge>,
  different: <Badge tone="info">Different from yours</Badge>,
};

interface ListProps {
  creatures: Creature[];
  isChosen: (creature: Creature) => boolean;
  onChoose: (creatures: Creature[], isChosen: boolean) => void;
  statusOf: (creature: Creature) => Offered['status'] | undefined;
}

function List({ creatures, isChosen, onChoose, statusOf }: ListProps): ReactNode {
  const [shown, more] = useShowMore(creatures, AT_A_TIME);
  const all = (
    <Checkbox
      hideLabel
      label="Import all"
      isSelected={creatures.every(isChosen)}
      onChange={(chosen) => onChoose(creatures, chosen)}
    />
  );
  return (
    <>
      <Table
        label="Creatures read"
        className={styles.rows}
        columns={[{ name: all, fit: true }, 'Name', ...NUMBERS, 'Attacks']}
      >
        {shown.map((creature) => (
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
              {creature.name} {BADGES[statusOf(creature) ?? 'new']}
            </th>
            <td data-numeric>{creature.maxHealth}</td>
            <td data-numeric>{creature.defence}</td>
            <td data-numeric>{creature.alertness}</td>
            <td>{creature.attacks.map((attack) => `${attack.name} ${describeAttack(attack)}`).join('; ')}</td>
          </tr>
        ))}
      </Table>
      {more}
    </>
  );
}

export function ImportCreatures({ brought, onClose }: { brought: Brought; onClose: () => void }): ReactNode {
  const intake = useIntake('creatures', OPTIONS, brought);
  const [unwanted, setUnwanted] = useState<ReadonlySet<string>>(new Set());
  const read = useMemo(
    () => ({ library: { creatures: intake.readings.flatMap(({ read }) => read.beings) } }),
    [intake.readings],
  );
  const keeping = useKeeping(read);
  const { items, commands } = keeping;
  const offered = new Map(items.map((item) => [item.key, item]));
  const keyOf = ({ id }: Creature): string => packKey('creatures', id);
  const keepOf = (item: Offered): Keep => (unwanted.has(item.key) ? 'mine' : keeping.keep(item));
  const chosen = items.filter((item) => keepOf(item) !== 'mine');

  function choose(creatures: Creature[], wanted: boolean): void {
    const keys = new Set(creatures.map(keyOf));
    setUnwanted(new Set(wanted ? [...unwanted].filter((key) => !keys.has(key)) : [...unwanted, ...keys]));
  }

  function keep(): Refusal | undefined {
    const shelving = commands(keepOf).find((command) => command.type === 'shelve');
    const refused = shelving && dispatch(shelving);
    if (refused) return refused;
    toast(`Imported ${counted(chosen.length, 'creature')}.`, { tone: 'good' });
    goTo('encounters', { tab: 'creatures', id: shelving?.creatures?.[0]?.id });
    onClose();
    return undefined;
  }

  return (
    <ImportDialog noun="creature" count={chosen.length} intake={intake} onKeep={keep} onClose={onClose}>
      <IntakeFields intake={intake} label="Paste creatures" example={EXAMPLE}>
        A spreadsheet, an Obsidian statblock note, 5e SRD JSON or Improved Initiative JSON.
      </IntakeFields>
      <KeepChoices items={items.filter(({ key }) => !unwanted.has(key))} keeping={keeping} />
      <BeingSections intake={intake}>
        {(creatures) => (
          <List
            creatures={creatures}
            isChosen={(creature) => !unwanted.has(keyOf(creature))}
            onChoose={choose}
            statusOf={(creature) => offered.get(keyOf(creature))?.status}
          />
        )}
      </BeingSections>
    </ImportDialog>
  );
}
