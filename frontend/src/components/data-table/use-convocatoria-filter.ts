import { useListConvocatorias } from '#api/generated/convocatorias';
import type { Filter } from './filter-select';

export function useConvocatoriaFilter(): Filter {
  const { data = [] } = useListConvocatorias();
  const published = data.filter(({ status }) => status !== 'borrador');
  return {
    name: 'convocatoria',
    label: 'Convocatoria',
    options: published.map(({ id, title }) => ({ value: String(id), label: title })),
  };
}
