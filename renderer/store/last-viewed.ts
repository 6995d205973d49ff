import { state, viewGroup } from './instance';

/** Opens each campaign on the group that the GM last chose, unless another has a question waiting. */
export function keepViewedGroup(): void {
  state.subscribe((_, before) => {
    // Another listener may have changed the view since this change was made.
    const { sitting, viewed } = state.getState();
    if (!sitting) return;
    const key = `waybook group ${sitting.campaign.id}`;
    const chosen = viewed.returnTo ?? viewed.groupId;
    if (chosen !== undefined) {
      if (viewed !== before.viewed) localStorage.setItem(key, chosen);
    } else if (sitting.campaign.id !== before.sitting?.campaign.id) {
      const kept = localStorage.getItem(key);
      if (kept !== null) viewGroup(kept);
    }
  });
}
