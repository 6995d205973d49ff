import type { Campaign, Test } from '#shared/model';
import type { SubjectChoice } from '#shared/rules/checks';
import { rulesetOf } from '#shared/rules/rulesets';
import { useCampaign, useKept } from '../store';
import { type Controls, controlsOf } from '../widgets';
import { WHOLE_PARTY } from './who';

export interface CheckDraft extends SubjectChoice {
  who: string[];
  dc: number;
  /** Holds a save to the DC where the game would grade it full, half or failed. */
  saveHasDc: boolean;
  teamwork: boolean;
  needs: Test['needs'];
  tracking: boolean;
  targetId: string | undefined;
  helperIds: string[];
  extra: number;
  extraName: string;
}

/** What belongs to one roll, and must not slip into the next. */
export const ONE_ROLL_ONLY = {
  helperIds: [],
  extra: 0,
  extraName: '',
} satisfies Partial<CheckDraft>;
/** What belongs to one skill or save. */
export const ONE_SUBJECT_ONLY = {
  ...ONE_ROLL_ONLY,
  needs: undefined,
  tracking: false,
  targetId: undefined,
  teamwork: false,
};

export interface ApproachDraft extends SubjectChoice {
  dc: number;
}

interface Drafts {
  check: CheckDraft;
  training: { approaches: ApproachDraft[] };
  attack: { attackerId?: string; index: number; targetId?: string | null; defence: number };
  secrecy: { secret: boolean };
  dice: { text: string; secret: boolean };
}

/** For a `NumberField` that holds a DC. */
export const DC_FIELD = { width: 56, min: 0, max: 100 };

const USUAL_DC = 15;

function firstDrafts(campaign: Campaign): Drafts {
  const ruleset = rulesetOf(campaign);
  const [first] = ruleset.skills(campaign.rules);
  const choose = (id: string): ApproachDraft => ({ what: `skill:${id}`, statistic: 'agility', dc: USUAL_DC });
  return {
    check: {
      ...choose(ruleset.skillFor.perception),
      ...ONE_SUBJECT_ONLY,
      who: [WHOLE_PARTY],
      saveHasDc: false,
    },
    training: { approaches: [choose(first?.id ?? '')] },
    attack: { index: 0, defence: 12 },
    secrecy: { secret: false },
    dice: { text: '2d6', secret: false },
  };
}

/** A tab's form, which keeps its place while the GM looks at another screen. */
export function useTabDraft<Tab extends keyof Drafts>(
  tab: Tab,
): [Drafts[Tab], (changes: Partial<Drafts[Tab]>) => void, Controls<Drafts[Tab]>] {
  const first = useCampaign((campaign) => firstDrafts(campaign)[tab]);
  const [draft, setDraft] = useKept(`${tab} tab`, first);
  const change = (changes: Partial<Drafts[Tab]>): void => setDraft({ ...draft, ...changes });
  return [draft, change, controlsOf(draft, change)];
}
