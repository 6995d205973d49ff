/** Version 1 had no outbreaks, and no closed ways. */
export function addOutbreaks(campaign: object): void {
  const { groups } = Object.assign(campaign, { outbreaks: [] }) as object as {
    groups: { protocols: object }[];
  };
  for (const group of groups) {
    Object.assign(group, { gate: null });
    Object.assign(group.protocols, { keepApart: true, goRound: true });
  }
}
