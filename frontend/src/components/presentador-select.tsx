import { Select, type SelectProps } from 'antd';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { useListUsers } from '#api/generated/users';
import { TABLE_QUERY } from '#lib/use-table-state';
import { TwoLines } from './panel';

/** Lets staff pick a presentador. The server searches, since a network has thousands of teachers. */
export function PresentadorSelect(
  props: SelectProps<number, { value: number; label: string; detail: string }>,
): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDeferredValue(typed.slice(0, 200));
  const { data, isFetching } = useListUsers(
    { q, holding: 'presentador', pageSize: 20 },
    TABLE_QUERY,
  );
  const options = data?.items
    .filter(({ status }) => status !== 'deactivated')
    .map(({ id, firstName, lastName, email, center }) => ({
      value: id,
      label: `${firstName} ${lastName}`,
      detail: [center?.name, email].filter(Boolean).join(' · '),
    }));
  return (
    <Select
      placeholder="Busca por nombre o correo"
      showSearch={{ filterOption: false, onSearch: setTyped }}
      loading={isFetching}
      options={options}
      listItemHeight={52}
      optionRender={({ data: option }) => (
        <TwoLines detail={option.detail}>{option.label}</TwoLines>
      )}
      notFoundContent="Ningún presentador coincide. Puedes invitarlo en Usuarios."
      style={{ width: '100%' }}
      {...props}
    />
  );
}
