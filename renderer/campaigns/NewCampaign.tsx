import { type ReactNode, useState } from 'react';
import { campaignSchema, type RulesetId } from '#shared/model';
import { createCampaign } from '../store';
import { Button, Dialog, type Option, Segmented, TextField } from '../ui';

const RULESETS: Option<RulesetId>[] = [
  {
    value: 'proficiency',
    label: 'Proficiency d20',
    description:
      'Five statistics, trained skills and a proficiency bonus. Beating the DC by 5 or 10 earns more.',
  },
  {
    value: 'willpower',
    label: 'Willpower d20',
    description: 'Sixteen skills as plain modifiers, with willpower points to spend once the die is seen.',
  },
];

export function NewCampaign({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [ruleset, setRuleset] = useState<RulesetId>('proficiency');
  const [submitted, setSubmitted] = useState(false);
  const checked = campaignSchema.shape.name.safeParse(name);

  function create(): void {
    setSubmitted(true);
    if (!checked.success) return;
    onClose();
    void createCampaign(checked.data, ruleset);
  }

  return (
    <Dialog
      title="New campaign"
      size="small"
      onClose={onClose}
      onSubmit={create}
      actions={
        <Button type="submit" variant="primary">
          Create campaign
        </Button>
      }
    >
      <TextField
        label="Campaign name"
        autoFocus
        value={name}
        onDraft={setName}
        error={submitted ? checked.error?.issues[0]?.message : undefined}
      />
      <Segmented
        label="Ruleset"
        options={RULESETS}
        value={ruleset}
        onChange={setRuleset}
        description={RULESETS.find(({ value }) => value === ruleset)?.description}
      />
    </Dialog>
  );
}
