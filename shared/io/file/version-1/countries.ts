import { STARTING_LIBRARY } from '../../../content';
import { byId, plain } from '../../../core';

interface OldCampaign {
  rules: { pace?: Record<string, number> };
  library: {
    tables: { id: string; rows: { quiet: boolean }[] }[];
    climates: { id: string }[];
    countries?: object[];
  };
}

/** What a leg was given when its table had no quiet rows. */
const QUIET_SHARE = 80;

/** Each terrain becomes a country, with the GM's pace, and with as much of its tables and weather as they kept. */
export function addCountries(old: object): void {
  const { rules, library } = old as OldCampaign;
  library.countries = plain(STARTING_LIBRARY.countries).map((country) => {
    const [day, night] = [
      byId(library.tables, country.dayTableId),
      byId(library.tables, country.nightTableId),
    ];
    const isNeverQuiet = [day, night].some((table) => table?.rows.every(({ quiet }) => !quiet));
    return {
      ...country,
      footPace: rules.pace?.[country.id] ?? country.footPace,
      dayTableId: day?.id ?? null,
      nightTableId: night?.id ?? null,
      quietShare: isNeverQuiet ? QUIET_SHARE : country.quietShare,
      climateId: (byId(library.climates, country.climateId) ?? library.climates[0])?.id ?? null,
    };
  });
  delete rules.pace;
}
