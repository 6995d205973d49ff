import { z } from 'zod';
import { type WholeCampaign, campaignSchema, entrySchema } from '../../model';
import { type Edits, editsSchema } from './edits';

export const FORMAT_VERSION = 2;

export const headSchema = z.strictObject({
  format: z.literal('waybook'),
  version: z.literal(FORMAT_VERSION),
  savedAt: z.iso.datetime({ offset: true, local: true }),
  edits: editsSchema,
  about: z
    .strictObject({
      id: campaignSchema.shape.id,
      name: z.string(),
      date: z.string(),
      entryCount: z.int().min(0),
    })
    .describe('Repeats a little of the campaign, so that a list needs only the first line of each file.'),
});

export const campaignFileSchema = headSchema.extend({
  campaign: campaignSchema,
  journal: z.array(entrySchema),
  checksum: z.string().optional().describe('Shows whether another program has changed the file.'),
});

/** What a list shows of a campaign, known without reading its journal. */
export interface CampaignHead {
  id: string;
  name: string;
  /** The date in the game, in words. */
  date: string;
  entryCount: number;
  /** ISO 8601. */
  savedAt: string;
  edits: Edits;
}

/** A whole checked campaign, with its journal in pages. */
export interface CampaignCopy {
  campaign: WholeCampaign;
  edits: Edits;
  entryCount: number;
  pages: string[];
}

export const CHECKSUM_KEY = '"checksum":';
