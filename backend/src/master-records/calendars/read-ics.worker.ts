import { packTable, type PackedTable } from '#platform/imports/packed-table';
import { readIcs, type IcsSetting } from './read-ics.js';

export default function readCalendar(input: IcsSetting & { bytes: Uint8Array }): PackedTable {
  const { bytes, ...setting } = input;
  return packTable(readIcs(Buffer.from(bytes), setting));
}
