import { Select, type SelectProps } from 'antd';
import { OWNERSHIP_LABELS, OWNERSHIPS } from 'backend/src/platform/text/ownership';
import { folded } from 'backend/src/platform/text/spanish';
import type { ReactElement } from 'react';
import type { InactiveRecordsDto, NamedDto } from '#api/generated/api.schemas';
import {
  useListCalendars,
  useListCenters,
  useListFamilies,
  useListInactiveRecords,
} from '#api/generated/master-records';
import { HOURLY } from '#lib/query-client';
import { matchesSearch } from '#lib/text';
import { TwoLines } from './panel';

interface Option {
  value: number;
  label: string;
  detail?: string;
}

type Props<Value> = SelectProps<Value, Option> & {
  /** The label of an option that clears the choice. */
  none?: string;
};

const NONE = 0;

function withNone<Value>(
  { none, ...props }: Props<Value>,
  options: Option[] = [],
): SelectProps<Value, Option> {
  if (!none) return { ...props, options };
  return {
    ...props,
    options: [{ value: NONE, label: none }, ...options],
    value: props.value ?? (NONE as Value),
    onChange: (value, option) => props.onChange?.((value === NONE ? null : value) as Value, option),
  };
}

const SEARCH = {
  filterOption: (search: string, option?: Option) =>
    matchesSearch(`${option?.label} ${option?.detail ?? ''}`, search),
};

/** A centre or a family that is no longer offered keeps its name where it had been chosen. */
function useChosenLabel(
  kind: keyof InactiveRecordsDto,
  value: number | number[] | null | undefined,
  offered: { id: number }[] | undefined,
): SelectProps['labelRender'] {
  const unlisted = [value].flat().some((id) => id && offered?.every((record) => record.id !== id));
  const { data } = useListInactiveRecords({ query: { ...HOURLY.query, enabled: unlisted } });
  return ({ label, value: id }) => {
    const inactive = data?.[kind].find((record) => record.id === id);
    if (inactive) return `${inactive.name} (de baja)`;
    // With no option, some modes offer the id as its label.
    return typeof label === 'string' ? label : '…';
  };
}

/** Names repeat, so each centre shows its municipality and code. */
export function CenterSelect<Value extends number | number[] | null = number | null>(
  props: Props<Value>,
): ReactElement {
  const { data, isPending, isError } = useListCenters(HOURLY);
  const labelRender = useChosenLabel('centers', props.value, data);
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
      loading={isPending}
      listItemHeight={52}
      labelRender={labelRender}
      optionRender={({ data: option }) => (
        <TwoLines detail={option.detail}>{option.label}</TwoLines>
      )}
      notFoundContent={isError ? 'No se han podido cargar los centros.' : none}
      style={{ width: '100%' }}
      {...withNone(props, options)}
    />
  );
}

export const OWNERSHIP_OPTIONS = OWNERSHIPS.map((value) => ({
  value,
  label: OWNERSHIP_LABELS[value],
}));

/** The islands or provinces that the directory of centres has. */
export function useTerritoryOptions(): { value: string; label: string }[] {
  const { data = [] } = useListCenters(HOURLY);
  const names = data.flatMap(({ island, province }) => island ?? province ?? []);
  return [...new Map(names.map((name) => [folded(name), name])).values()]
    .sort((a, b) => a.localeCompare(b, 'es'))
    .map((name) => ({ value: name, label: name }));
}

const optionOf = ({ id, name }: NamedDto): Option => ({ value: id, label: name });

export function FamilySelect<Value extends number | number[] | null>(
  props: Props<Value>,
): ReactElement {
  const { data, isPending } = useListFamilies(HOURLY);
  const labelRender = useChosenLabel('families', props.value, data);
  return (
    <Select
      showSearch={SEARCH}
      loading={isPending}
      labelRender={labelRender}
      notFoundContent="Ninguna familia coincide."
      style={{ width: '100%' }}
      {...withNone(props, data?.map(optionOf))}
    />
  );
}

export function CalendarSelect(props: Props<number | null>): ReactElement {
  const { data, isPending } = useListCalendars();
  const labelRender = useChosenLabel('calendars', props.value, data);
  return (
    <Select
      showSearch={SEARCH}
      loading={isPending}
      labelRender={labelRender}
      notFoundContent="Ningún calendario coincide."
      {...withNone(props, data?.map(optionOf))}
    />
  );
}
