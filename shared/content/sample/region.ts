import { mustFind } from '../../core';
import type { Place, Transport, Way, World } from '../../model';
import { blankPlace, blankWay, measuredMiles } from '../../world';
import { middleOfHex, sampleMap } from './map';
import { MINSTER_TABLE } from './minster';
import { ROAD_PLACES, ROAD_WAYS } from './road';

const INN = { feeds: true, shelters: true };

const OTHER_PLACES: Place[] = [
  blankPlace('withy-wharf', 'Withy Wharf', {
    kind: 'village',
    ...INN,
    notes:
      'Basket makers, and the highest water that will float a barge. Mother Sallow takes the *Second Thoughts* down to Ebbing for **70 coins**, half here and half at the locks. She is oddly short of passengers.',
  }),
  blankPlace('candlewick', 'Candlewick', {
    kind: 'town',
    ...INN,
    notes:
      'Every barge must stop for the locks. The town has **lantern pox**, and after dark it needs no street lamps. The lock keeper takes the toll in a bowl of vinegar, on the end of a very long pole.',
  }),
  blankPlace('ebbing', 'Ebbing', {
    kind: 'port',
    ...INN,
    notes:
      'Twice a day the harbour is a mile of mud. The packet to Saltmere costs **65 coins**. The harbour master says that there is no pox here, and keeps his gloves on.',
  }),
  blankPlace('hobs-cross', 'Hob’s Cross', {
    kind: 'inn',
    ...INN,
    notes:
      'The wool train musters here: forty wagons, twenty crossbows and no hurry. Anyone who will stand a watch may walk with it to Pennyferry. Nobody has been robbed in its company, except by the cook.',
  }),
  blankPlace('tenter', 'Tenter', {
    kind: 'town',
    ...INN,
    notes:
      'Acres of wet cloth on hooks, cracking in the wind. It is the last place that **sells rations** before the ferry. A dyer with blue arms knew Maren’s mother, and will not take her money.',
  }),
  blankPlace('pennyferry', 'Pennyferry', {
    kind: 'village',
    shelters: true,
    notes:
      'The fare was a penny until Aldous bought the boat. It is now **59 coins**, as he thought sixty would look greedy. On a still morning the assize bell can be heard from the slip, by those who are too late.',
  }),
  blankPlace('drowned-minster', 'The Drowned Minster', {
    kind: 'ruin',
    hiddenDc: 12,
    tableId: MINSTER_TABLE.id,
    notes:
      'What looks like a heron’s island is the top of a tower. The way in is by the belfry, and down.\n\nThe monks witnessed the first charter. Their **copy** is in the crypt, in a lead box, and would win the case if Maren’s were lost.',
  }),
  blankPlace('white-veils', 'The White Veils’ Camp', {
    kind: 'camp',
    hiddenDc: 16,
    shelters: true,
    notes:
      'Thirty white tents in a white hollow, round a spring that is on no map. There is **water** and shade for guests. Whether Kesh is a guest depends on the horse.',
  }),
];

const HEX_OF_PLACE: Record<string, string> = {
  ashford: '0310',
  lastlamp: '0705',
  eelgate: '1204',
  highmarket: '1506',
  'saint-orrins-bell': '1704',
  sweetwell: '2105',
  'gull-stairs': '2706',
  saltmere: '3313',
  'withy-wharf': '0709',
  candlewick: '1511',
  ebbing: '2211',
  'hobs-cross': '0716',
  tenter: '1617',
  pennyferry: '3015',
  'drowned-minster': '0904',
  'white-veils': '2402',
};

const barge: Transport = { name: 'The Second Thoughts', pace: 20, fare: 35, feeds: false, shelters: true };
const woolTrain = { pace: 17, patrolled: true, notes: 'With the wool train, at the pace of its oxen.' };
const sailing = { feeds: true, shelters: true, byNight: true };

/** Its miles are measured once it has its line. */
function way(
  id: string,
  name: string,
  [fromId, toId]: [string, string],
  countryId: string,
  more?: Partial<Way>,
): Way {
  return blankWay({ id, name, fromId, toId, countryId, miles: 1, ...more });
}

const OTHER_WAYS: Way[] = [
  way('towpath', 'The Towpath', ['ashford', 'withy-wharf'], 'road'),
  way('upper-wend', 'The River Wend', ['withy-wharf', 'candlewick'], 'river', { transport: barge }),
  way('lower-wend', 'The River Wend', ['candlewick', 'ebbing'], 'river', { transport: barge }),
  way('packet', 'The Packet Run', ['ebbing', 'saltmere'], 'sea', {
    transport: { name: 'The Ebbing packet', pace: 48, fare: 65, ...sailing },
  }),
  way('sheep-walk', 'The Sheep Walk', ['ashford', 'hobs-cross'], 'road', { patrolled: true }),
  way('west-wool-road', 'The Wool Road', ['hobs-cross', 'tenter'], 'road', woolTrain),
  way('east-wool-road', 'The Wool Road', ['tenter', 'pennyferry'], 'road', woolTrain),
  way('narrows', 'The Narrows', ['pennyferry', 'saltmere'], 'water', {
    transport: { name: 'The penny ferry', pace: 40, fare: 59, ...sailing },
  }),
  way('wick-lane', 'Wick Lane', ['candlewick', 'highmarket'], 'road'),
];

/** The hexes at which each way bends. */
const BENDS: Record<string, string> = {
  'carters-way': '0309 0508 0507 0606',
  fens: '0906 1005 1104',
  hushwood: '1304 1305 1406',
  'barrow-downs': '1505 1605',
  'high-pass': '1904 2004',
  'white-waste': '2305 2404 2505 2605',
  'bitter-sound': '2807 3108 3110 3212',
  towpath: '0510 0609',
  'upper-wend': '0809 1009 1110 1111 1211 1312 1412 1411',
  'lower-wend': '1510 1710 1711 1911 2010 2210',
  packet: '2410 2611 2912 3112',
  'sheep-walk': '0312 0313 0514 0515',
  'west-wool-road': '0916 1017 1217 1416',
  'east-wool-road': '1816 1915 2116 2217 2416 2515 2715 2916',
  narrows: '3114',
  'wick-lane': '1409 1508',
};

/** The old road and two other ways to Saltmere, laid on the map. */
export function sampleRegion(): Pick<World, 'map' | 'places' | 'ways'> {
  const map = sampleMap();
  const places = [...ROAD_PLACES, ...OTHER_PLACES].map((place) => ({ ...place }));
  for (const [id, hex] of Object.entries(HEX_OF_PLACE))
    mustFind(places, id, 'place').onMap = middleOfHex(hex);
  const ways = [...ROAD_WAYS, ...OTHER_WAYS].map((plain) => {
    const drawn = { ...plain, bends: BENDS[plain.id]?.split(' ').map(middleOfHex) ?? [], isMeasured: true };
    return { ...drawn, miles: measuredMiles({ map, places }, drawn) ?? plain.miles };
  });
  return { map, places, ways };
}
