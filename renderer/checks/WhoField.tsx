import type { ReactNode } from 'react';
import type { Being } from '#shared/model';
import { isCharacter, livingBeings } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Chips, type Option, optionsOf } from '../ui';
import styles from './Checks.module.css';
import { afterPress, ALL_FOES, WHOLE_PARTY } from './who';

interface WhoFieldProps {
  label: string;
  value: readonly string[];
  onChange: (who: string[]) => void;
  /** Everyone in the scene, unless told. */
  among?: readonly Being[];
}

/** One, several or a whole side. Read the value with `beingsChosen`. */
export function WhoField({ label, value, onChange, among }: WhoFieldProps): ReactNode {
  const beings = useCampaign((campaign) => among ?? livingBeings(campaign));
  const side = (id: string, name: string, members: Being[]): Option<string>[] =>
    optionsOf(members.length > 0 ? [{ id, name }, ...members] : []);
  const foes = beings.filter((being) => !isCharacter(being));
  const options = [
    ...side(WHOLE_PARTY, 'Whole party', beings.filter(isCharacter)),
    ...side(ALL_FOES, 'All foes', foes),
  ];
  return (
    <div className={styles.crowd}>
      <Chips
        label={label}
        options={options}
        value={value}
        onChange={(after) => onChange(afterPress(value, after))}
      />
    </div>
  );
}
