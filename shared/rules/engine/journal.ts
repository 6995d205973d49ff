import type { Being, Campaign, Entry, EntryEvent, EntryKind, Working } from '../../model';

export interface EntryDetails {
  /** Whom it concerns. An entry about a hidden foe is secret. */
  about?: readonly Being[];
  aside?: string;
  roll?: Working;
  event?: EntryEvent;
  secret?: boolean;
  quiet?: boolean;
  /** Left out, it happens now. */
  at?: number;
}

/** Collects what the rules report during one command. */
export class Journal {
  readonly entries: Entry[] = [];

  constructor(private readonly campaign: Campaign) {}

  add(
    kind: EntryKind,
    text: string,
    { about = [], aside, roll, event, secret, quiet, at }: EntryDetails = {},
  ): void {
    this.entries.push({
      at: at ?? this.campaign.clock,
      session: this.campaign.session,
      journey: this.campaign.journey.number,
      kind,
      text,
      ...(aside && { aside }),
      who: about.filter((being) => 'sheet' in being).map(({ id }) => id),
      ...(roll && { roll }),
      ...(event && { event }),
      consequences: [],
      secret: secret === true || about.some((being) => 'hidden' in being && being.hidden),
      quiet: quiet === true,
    });
  }

  /** Adds what followed from the latest entry, which is then no longer routine. */
  consequence(text: string): void {
    const cause = this.entries.at(-1);
    if (!cause) throw new Error(`A consequence was reported before its cause: ${text}`);
    cause.consequences.push(text);
    cause.quiet = false;
  }
}
