import type { TableContent } from '#platform/tables/table-columns';
import type { HistoryEntryDto } from './history-entry.dto.js';

export function historyTable(
  newestFirst: HistoryEntryDto[],
  zone: string,
): TableContent<HistoryEntryDto> {
  return {
    name: 'historial',
    rows: newestFirst.toReversed(),
    columns: [
      { header: 'Cuándo', type: 'instant', zone, value: ({ at }) => at },
      { header: 'Qué', width: 36, value: ({ description }) => description },
      { header: 'Quién', value: ({ by }) => by },
      { header: 'Nota', width: 80, value: ({ note }) => note },
    ],
  };
}
