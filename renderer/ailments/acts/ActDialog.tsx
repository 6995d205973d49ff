import { type ReactNode, useState } from 'react';
import type { Being, Campaign } from '#shared/model';
import type { Command } from '#shared/play';
import { healthState, isCharacter, isTraveller } from '#shared/rules/party';
import { dispatch, useCampaign } from '../../store';
import { Button, Chips, Dialog, Notice, Row } from '../../ui';

/** Every act's dialog is mounted only while open. */
export interface ActProps {
  /** The ids of the characters or foes who are chosen at first. */
  who: readonly string[];
  onClose: () => void;
}

interface ActDialogProps extends ActProps {
  title: string;
  verb: string;
  /** Foes have health and conditions, but no diseases or exhaustion. */
  charactersOnly?: boolean;
  /** The command for those chosen, or what is still missing. */
  commandFor: (who: string[]) => Command | string;
  children: ReactNode | ((chosen: Being[]) => ReactNode);
}

export function livingBeings({ party, scene }: Campaign): Being[] {
  return [...party, ...scene.foes].filter((being) => healthState(being) !== 'dead');
}

/** Something done to one or several: who, the act's own fields, and a refusal shown in place. */
export function ActDialog({
  title,
  verb,
  charactersOnly,
  commandFor,
  who,
  onClose,
  children,
}: ActDialogProps): ReactNode {
  const campaign = useCampaign();
  const beings = livingBeings(campaign).filter((being) => !charactersOnly || isCharacter(being));
  const [ids, setIds] = useState(who);
  const [problem, setProblem] = useState<string>();
  const chosen = beings.filter(({ id }) => ids.includes(id));
  const party = campaign.party.filter(isTraveller).map(({ id }) => id);
  const hasParty = party.every((id) => ids.includes(id));

  function submit(): void {
    const command = chosen.length === 0 ? 'Choose someone.' : commandFor(chosen.map(({ id }) => id));
    const refusal = typeof command === 'string' ? command : dispatch(command)?.message;
    if (refusal === undefined) onClose();
    else setProblem(refusal);
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={submit}
      actions={
        <>
          <Button variant="quiet" onPress={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="primary">
            {verb}
          </Button>
        </>
      }
    >
      <Row align="end" wrap={false} justify="between">
        <Chips
          label="Who"
          options={beings.map(({ id, name }) => ({ value: id, label: name }))}
          value={ids}
          onChange={setIds}
        />
        {party.length > 1 && (
          <Button size="small" onPress={() => setIds(hasParty ? [] : party)}>
            {hasParty ? 'Nobody' : 'Whole party'}
          </Button>
        )}
      </Row>
      {typeof children === 'function' ? children(chosen) : children}
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
