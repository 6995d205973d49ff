import { dayOf } from '../../core';
import type { Being, Campaign, Entry, EntryKind, Working } from '../../model';
import {
  type Consequence,
  consequenceInWords,
  entryText,
  type EventType,
  type FactsOf,
  type JournalEvent,
  resultsOf,
  wordingOf,
} from '../../wording';
import { milesTravelled, pointOf, truePositionOf } from '../../world';

/** What a rule may say of an entry, beside its event. `kind`, `secret` and `quiet` overrule the event's usual ones. */
interface Details extends Partial<Pick<Entry, 'kind' | 'secret' | 'quiet'>> {
  /** Whom it concerns: left out, the doer of a deed. An entry about a hidden foe is secret. */
  about?: readonly Being[];
  roll?: Working;
}

/** What an entry says of its group: nothing, while there is only one. */
export function tagOf({ whole, groupId, groupName }: Campaign): Entry['group'] {
  return whole && whole.groups.length > 1 ? { id: groupId, name: groupName } : undefined;
}

/** A fight has one pin, for its end. */
function isPinned(kind: EntryKind, event: JournalEvent | undefined): boolean {
  return ['encounter', 'death', 'note'].includes(kind) || event?.type === 'encounterEnd';
}

function pinOf(campaign: Campaign): Entry['onMap'] {
  const { map, mapsLeft } = campaign.world;
  const point = map && pointOf(campaign.world, truePositionOf(campaign));
  return point ? { x: point.x, y: point.y, ...(mapsLeft && { mapsLeft }) } : undefined;
}

/** Collects what the rules report during one command. */
export class Journal {
  constructor(
    private readonly campaign: Campaign,
    readonly entries: Entry[] = [],
  ) {}

  add<Type extends EventType>(type: Type, facts: FactsOf<Type> & Details): void;
  add(type: EventType, facts: Details & { who?: Being }): void {
    const wording = wordingOf(type);
    const given: Record<string, unknown> = { ...facts, name: facts.who?.name };
    const data = Object.fromEntries(Object.keys(wording.shape).map((key) => [key, given[key]]));
    const event = { type, ...data } as JournalEvent;
    const {
      who,
      about = who && [who],
      roll,
      kind = wording.kind,
      secret = wording.secret,
      quiet = wording.quiet,
    } = facts;
    this.write(kind, entryText({ ...event, group: tagOf(this.campaign)?.name }), {
      about,
      secret,
      quiet,
      roll,
      event,
      aside: wording.aside?.(facts),
    });
  }

  /** The GM's own words, which have no event. */
  note(text: string, details: Details & Pick<Entry, 'at'>): void {
    this.write('note', text, details);
  }

  /** Adds what followed from the latest entry, which is then no longer routine. */
  consequence(result: Consequence): void {
    const cause = this.entries.at(-1);
    if (!cause) throw new Error('A consequence was reported before its cause.');
    cause.consequences.push(consequenceInWords(result));
    cause.results = [...resultsOf(cause), result];
    cause.quiet = false;
  }

  private write(
    kind: EntryKind,
    text: string,
    {
      about = [],
      at,
      secret,
      quiet,
      ...rest
    }: Details & Partial<Pick<Entry, 'at' | 'aside'>> & { event?: JournalEvent },
  ): void {
    const isToday = at === undefined || dayOf(at) === dayOf(this.campaign.clock);
    const onMap = isToday && !quiet && isPinned(kind, rest.event) && pinOf(this.campaign);
    this.entries.push({
      at: at ?? this.campaign.clock,
      session: this.campaign.session,
      journey: this.campaign.journey.number,
      ...(kind !== 'note' && { miles: milesTravelled(this.campaign) }),
      ...(onMap && { onMap }),
      group: tagOf(this.campaign),
      kind,
      text,
      who: about.filter((being) => 'sheet' in being).map(({ id }) => id),
      ...rest,
      consequences: [],
      secret: secret === true || about.some((being) => 'hidden' in being && being.hidden),
      quiet: quiet === true,
    });
  }
}
