import { type ReactNode, useState } from 'react';
import { quickStarts } from '#shared/content';
import {
  campaignSchema,
  characterSchema,
  LARGEST_PARTY,
  listOf,
  type Newcomer,
  type RulesetId,
  USUAL_RULESET,
} from '#shared/model';
import { blankProfile } from '#shared/rules/party';
import { RULESETS } from '#shared/rules/rulesets';
import { createCampaign } from '../store';
import { Checkbox, chooseFile, Dialog, endForm, newId, Segmented, TextField } from '../ui';
import { BEGINNINGS } from '../world';
import { useFormState } from '../widgets';
import { namesIn } from './names';

type BeginningId = keyof typeof BEGINNINGS;

const GAMES = Object.values(RULESETS).map(({ id, name }) => ({ value: id, label: name }));
const LANDS = Object.entries(BEGINNINGS).map(([id, { label, icon }]) => ({
  value: id as BeginningId,
  label,
  icon,
}));
const READY_MADE = 4;

const namesSchema = listOf(characterSchema.shape.name, LARGEST_PARTY);

/** Those who are named get blank sheets. With no names, the first few ready-made characters go. */
function partyOf(ruleset: RulesetId, typed: string): Newcomer[] {
  const names = namesIn(typed);
  if (names.length > 0) return names.map((name) => blankProfile(ruleset, newId(), name));
  return quickStarts(ruleset)
    .slice(0, READY_MADE)
    .map(({ profile }) => ({ ...profile, id: newId() }));
}

export function NewCampaign({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useFormState('campaign name', '');
  const [ruleset, setRuleset] = useFormState<RulesetId>('ruleset', USUAL_RULESET);
  const [land, setLand] = useFormState<BeginningId>('beginning', 'list');
  const [hasParty, setHasParty] = useFormState('has a party', true);
  const [names, setNames] = useFormState('travellers', '');
  const [submitted, setSubmitted] = useState(false);
  const checked = campaignSchema.shape.name.safeParse(name);
  const namesFault = namesSchema.safeParse(namesIn(names)).error?.issues[0]?.message;

  async function create(): Promise<void> {
    setSubmitted(true);
    const party = hasParty ? partyOf(ruleset, names) : [];
    if (!checked.success || (hasParty && namesFault)) return;
    endForm();
    onClose();
    const { begin, file } = BEGINNINGS[land];
    // At once, while the click still counts.
    const choosing = file && chooseFile(file.types);
    if (!(await createCampaign(checked.data, ruleset, party))) return;
    begin();
    const chosen = await choosing;
    if (chosen) file?.take(chosen);
  }

  return (
    <Dialog
      title="New campaign"
      onClose={onClose}
      onSubmit={() => void create()}
      cancel="Cancel"
      verb="Create campaign"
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
        options={GAMES}
        value={ruleset}
        onChange={setRuleset}
        description={RULESETS[ruleset].description}
      />
      <Segmented
        label="Begin with"
        options={LANDS}
        value={land}
        onChange={setLand}
        description={BEGINNINGS[land].description}
      />
      <TextField
        label="Who is travelling?"
        placeholder="Four ready-made characters, unless you type names with commas between"
        isDisabled={!hasParty}
        value={names}
        onDraft={setNames}
        error={hasParty ? namesFault : undefined}
      />
      <Checkbox
        label="I will add or import the party later"
        isSelected={!hasParty}
        onChange={(isLater) => setHasParty(!isLater)}
      />
    </Dialog>
  );
}
