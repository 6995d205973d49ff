import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { PromptOf, Spoils } from '#shared/model';
import { spoilsOf } from '#shared/rules/fights';
import { offersOf, type Rolled } from '#shared/views/things';
import { tallied } from '#shared/wording';
import { currentCampaign } from '../store';
import { act } from '../widgets';
import { type Gift, GiveDialog } from './GiveDialog';

/** What forty foes carry is added up in the lines, and need not all be read. */
const LONGEST_FIND = 400;

const useGift = create<{ gift?: Gift }>(() => ({}));

/** Where the dialog appears, over whichever screen asked for it. Mounted once. */
export function Giving(): ReactNode {
  const { gift } = useGift();
  return gift && <GiveDialog gift={gift} onClose={() => useGift.setState({ gift: undefined })} />;
}

export function offerRolled({ text, offers, wasMet }: Rolled): void {
  useGift.setState({
    gift: {
      title: 'Give to…',
      texts: [text],
      caution: wasMet
        ? 'This was an encounter. If you accepted it, the group already has whatever its row gives.'
        : undefined,
      offers,
      commandFor: (gains) => ({ type: 'giveThings', gains }),
    },
  });
}

/** What is given takes the place of what the row gives, so that accepting it does not give that again. */
export function offerEncounter({
  id: promptId,
  encounter: { text, gains: others },
}: PromptOf<'encounter'>): void {
  useGift.setState({
    gift: {
      title: 'Give to…',
      texts: [text],
      offers: offersOf([{ text, gains: others }]),
      others,
      commandFor: (gains) => ({ type: 'settleGains', promptId, gains }),
    },
  });
}

export function fallenInWords(spoils: readonly Spoils[]): string {
  return tallied(
    spoils.flatMap(({ fallen }) => fallen.flatMap(({ kind, count }) => Array<string>(count).fill(kind))),
  );
}

/** Searches those who fell at these times, and offers what is found. */
export function offerLoot(times: number[]): void {
  if (!act({ type: 'searchFallen', times })) return;
  const spoils = spoilsOf(currentCampaign(), times);
  const finds = spoils.flatMap((each) => each.finds ?? []);
  useGift.setState({
    gift: {
      title: `Loot from ${fallenInWords(spoils)}`,
      texts:
        finds.length > 0
          ? finds.map(({ text }) => (text.length > LONGEST_FIND ? `${text.slice(0, LONGEST_FIND)}…` : text))
          : ['They carry nothing. Type whatever is worth taking.'],
      offers: offersOf(finds),
      commandFor: (gains) => ({ type: 'giveThings', gains, lootOf: times }),
    },
  });
}
