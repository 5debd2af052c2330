import { Select, type SelectProps } from 'antd';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { Role } from '#api/generated/api.schemas';
import { useListUsers } from '#api/generated/users';
import { TABLE_QUERY } from '#lib/use-table-state';
import { TwoLines } from './panel';

type Props = SelectProps<number, { value: number; label: string; detail: string }>;

export function PresentadorSelect(props: Props): ReactElement {
  return <AccountSelect holding="presentador" {...props} />;
}

/** Lets staff pick an account. The server searches, since a network has thousands of teachers. */
export function AccountSelect({ holding, ...props }: Props & { holding?: Role }): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDeferredValue(typed.slice(0, 200));
  const { data, isFetching } = useListUsers({ q, holding, pageSize: 20 }, TABLE_QUERY);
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
      notFoundContent={
        holding
          ? `Ningún ${holding} coincide. Puedes invitarlo en Usuarios.`
          : 'Ninguna cuenta coincide. Invita antes a esa persona.'
      }
      style={{ width: '100%' }}
      {...props}
    />
  );
}
