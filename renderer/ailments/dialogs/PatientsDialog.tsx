import type { ReactNode } from 'react';
import type { Being } from '#shared/model';
import type { Command } from '#shared/play';
import { isCharacter, livingBeings, travellers } from '#shared/rules/party';
import { useCampaign } from '../../store';
import { Button, Chips, optionsOf, Row } from '../../ui';
import { CommandDialog, useFormState } from '../../widgets';

export interface DialogProps {
  /** The ids of the characters or foes who are chosen at first. */
  who: readonly string[];
  /** The disease, poison or condition that is chosen at first. */
  recordId?: string;
  onClose: () => void;
}

interface PatientsDialogProps extends DialogProps {
  title: string;
  verb: string;
  /** Foes have health and conditions, but no diseases or exhaustion. */
  charactersOnly?: boolean;
  /** The command for those chosen, or what is still missing. */
  commandFor: (who: string[]) => Command | string;
  children: ReactNode | ((chosen: Being[]) => ReactNode);
}

/** Something done to one or several: who, and then the dialog's own fields. */
export function PatientsDialog(props: PatientsDialogProps): ReactNode {
  const { charactersOnly, commandFor, who, children } = props;
  const beings = useCampaign(livingBeings).filter((being) => !charactersOnly || isCharacter(being));
  const [ids, setIds] = useFormState(props.title, who, who);
  const chosen = beings.filter(({ id }) => ids.includes(id));
  const party = useCampaign((campaign) => travellers(campaign).map(({ id }) => id));
  const hasParty = party.every((id) => ids.includes(id));

  return (
    <CommandDialog
      title={props.title}
      verb={props.verb}
      onClose={props.onClose}
      cancel="Cancel"
      command={chosen.length === 0 ? 'Choose someone.' : commandFor(chosen.map(({ id }) => id))}
    >
      <Row align="end" wrap={false} justify="between">
        <Chips label="Who" options={optionsOf(beings)} value={ids} onChange={setIds} />
        {party.length > 1 && (
          <Button size="small" onPress={() => setIds(hasParty ? [] : party)}>
            {hasParty ? 'Nobody' : 'Whole party'}
          </Button>
        )}
      </Row>
      {typeof children === 'function' ? children(chosen) : children}
    </CommandDialog>
  );
}
