import { deleteCampaign, duplicateCampaign } from '../store';
import { toast } from '../ui';

export async function duplicate({ id, name }: { id: string; name: string }): Promise<void> {
  if (await duplicateCampaign(id))
    toast(`A copy of “${name}” is in your list of campaigns.`, { tone: 'good' });
}

export async function remove({ id, name }: { id: string; name: string }): Promise<void> {
  if (await deleteCampaign(id)) toast(`“${name}” was deleted. You can still bring it back.`);
}
