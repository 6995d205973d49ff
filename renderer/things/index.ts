export { EntryGift } from './EntryGift';
export { KIND_COLUMNS } from './GearFields';
export { GroupGear, OwnGear } from './GearPanel';
export { Giving, offerEncounter } from './giving';
export { LootNotice } from './Loot';
export { OwnClothing } from './OwnClothing';
