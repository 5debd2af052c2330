import { Select, type SelectProps } from 'antd';
import type { ReactElement } from 'react';
import { useListCenters, useListFamilies } from '../api/generated/master-records';
import { HOURLY } from '../lib/query-client';
import { matchesSearch } from '../lib/text';
import { TwoLines } from './panel';

interface Option {
  value: number;
  label: string;
  detail?: string;
}

type Props<Value> = SelectProps<Value, Option>;

const SEARCH = {
  filterOption: (search: string, option?: Option) =>
    matchesSearch(`${option?.label} ${option?.detail ?? ''}`, search),
};

/** Names repeat, so each centre shows its municipality and code. */
export function CenterSelect(props: Props<number | null>): ReactElement {
  const { data, isPending, isError } = useListCenters(HOURLY);
  const options = data?.map(({ id, name, municipality, code }) => ({
    value: id,
    label: name,
    detail: [municipality, code].filter(Boolean).join(' · '),
  }));
  const none =
    data?.length === 0
      ? 'Aún no se ha importado el directorio de centros.'
      : 'Ningún centro coincide.';
  return (
    <Select
      placeholder="Busca por nombre, municipio o código"
      showSearch={SEARCH}
      options={options}
      loading={isPending}
      listItemHeight={52}
      labelRender={({ label }) => label ?? '…'}
      optionRender={({ data: option }) => (
        <TwoLines detail={option.detail}>{option.label}</TwoLines>
      )}
      notFoundContent={isError ? 'No se han podido cargar los centros.' : none}
      style={{ width: '100%' }}
      {...props}
    />
  );
}

export function FamilySelect<Value extends number | number[] | null>(
  props: Props<Value>,
): ReactElement {
  const { data, isPending } = useListFamilies(HOURLY);
  return (
    <Select
      showSearch={SEARCH}
      options={data?.map(({ id, name }) => ({ value: id, label: name }))}
      loading={isPending}
      labelRender={({ label }) => label ?? '…'}
      notFoundContent="Ninguna familia coincide."
      style={{ width: '100%' }}
      {...props}
    />
  );
}
