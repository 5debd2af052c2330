import { Button, Checkbox, Select } from 'antd';
import dayjs from 'dayjs';
import { type ReactElement, useState } from 'react';
import { useCreateApiToken, useListApiTokens, useRevokeApiToken } from '#api/generated/account';
import type { ApiTokenDto, CreateApiTokenDto } from '#api/generated/api.schemas';
import { CopyField } from '#components/copy-field';
import { DayField } from '#components/day-input';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { InfoDialog } from '#components/info-dialog';
import { Loaded } from '#components/loaded';
import { Tag } from '#components/status-tag';
import { formatDate, formatDateTime } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { roleLabel } from '#lib/roles';
import { useSession } from '#lib/session';
import { toasting } from '#lib/toast';
import { PasswordUnlessSso } from './current-password-field';

export default function TokensDialog({ onClose }: { onClose: () => void }): ReactElement {
  const query = useListApiTokens(FRESH);
  const [adding, setAdding] = useState(false);
  if (adding) return <NewToken onClose={() => setAdding(false)} />;
  return (
    <InfoDialog title="Tokens de API" onClose={onClose}>
      <p>
        Un token deja que otro programa use el portal en tu nombre, con uno de tus roles. Puedes
        probarlo en la{' '}
        <a className="in-text" href="/api/docs" target="_blank" rel="noreferrer">
          documentación de la API<span className="visually-hidden"> (se abre en otra pestaña)</span>
        </a>
        . Al cambiar la contraseña se revocan todos.
      </p>
      <Loaded query={query}>
        {(tokens) => tokens.map((token) => <Token key={token.id} token={token} />)}
      </Loaded>
      <div>
        <Button onClick={() => setAdding(true)}>Nuevo token</Button>
      </div>
    </InfoDialog>
  );
}

function Token({ token }: { token: ApiTokenDto }): ReactElement {
  const { id, name, role, readOnly, expiresAt, lastUsedAt, fault } = token;
  const { zone } = usePortal();
  const [sure, setSure] = useState(false);
  const revoke = useRevokeApiToken(toasting('Token revocado'));
  const verb = sure ? 'Sí, revocar' : 'Revocar';
  return (
    <div className="quote row spread">
      <div className="grows">
        <p className="prose">
          <strong>{name}</strong> {fault && <Tag tone="warning">{fault}</Tag>}
        </p>
        <p className="muted small">
          {roleLabel(role)}, {readOnly ? 'solo lectura' : 'lectura y escritura'}. Hasta el{' '}
          {formatDate(expiresAt, zone)}.{' '}
          {lastUsedAt ? `Último uso: ${formatDateTime(lastUsedAt, zone)}.` : 'Sin usar.'}
        </p>
      </div>
      <Button
        danger
        type={sure ? 'primary' : 'default'}
        aria-label={`${verb}: ${name}`}
        loading={revoke.isPending}
        onBlur={() => setSure(false)}
        onClick={() => (sure ? revoke.mutate({ id }) : setSure(true))}
      >
        {verb}
      </Button>
    </div>
  );
}

function NewToken({ onClose }: { onClose: () => void }): ReactElement {
  const { user, role } = useSession();
  const { now } = usePortal();
  const create = useCreateApiToken();
  if (create.data)
    return (
      <InfoDialog title="Token creado" onClose={onClose}>
        <p>Cópialo ahora: no se puede volver a ver. Guárdalo como una contraseña.</p>
        <CopyField label="Token" value={create.data.token} />
      </InfoDialog>
    );
  return (
    <FormDialog<CreateApiTokenDto>
      title="Nuevo token"
      submitLabel="Crear el token"
      staysOpen
      initialValues={{
        role,
        readOnly: true,
        expiresOn: dayjs(now).add(90, 'day').format('YYYY-MM-DD'),
      }}
      onSubmit={(data) => create.mutateAsync({ data })}
      onClose={onClose}
    >
      <TextField name="name" label="Para qué es" required="Escribe para qué es." />
      <div className="field-grid">
        <Field name="role" label="Rol" required="Elige un rol.">
          <Select options={user.roles.map((value) => ({ value, label: roleLabel(value) }))} />
        </Field>
        <DayField name="expiresOn" label="Válido hasta" required="Elige su último día." />
      </div>
      <Field name="readOnly" valuePropName="checked">
        <Checkbox>Solo lectura: no puede cambiar nada</Checkbox>
      </Field>
      <PasswordUnlessSso />
    </FormDialog>
  );
}
