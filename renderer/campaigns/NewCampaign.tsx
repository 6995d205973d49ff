import { type ReactNode, useState } from 'react';
import { campaignSchema, type RulesetId, USUAL_RULESET } from '#shared/model';
import { RULESETS } from '#shared/rules/rulesets';
import { createCampaign } from '../store';
import { Dialog, Segmented, TextField } from '../ui';

const GAMES = Object.values(RULESETS).map(({ id, name }) => ({ value: id, label: name }));

export function NewCampaign({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [ruleset, setRuleset] = useState<RulesetId>(USUAL_RULESET);
  const [submitted, setSubmitted] = useState(false);
  const checked = campaignSchema.shape.name.safeParse(name);

  function create(): void {
    setSubmitted(true);
    if (!checked.success) return;
    onClose();
    void createCampaign(checked.data, ruleset);
  }

  return (
    <Dialog title="New campaign" size="small" onClose={onClose} onSubmit={create} verb="Create campaign">
      <TextField
        label="Campaign name"
        autoFocus
        value={name}
        onDraft={setName}
        error={submitted ? checked.error?.issues[0]?.message : undefined}
      />
      <Segmented
        label="Ruleset"
        options={GAMES}
        value={ruleset}
        onChange={setRuleset}
        description={RULESETS[ruleset].description}
      />
    </Dialog>
  );
}
