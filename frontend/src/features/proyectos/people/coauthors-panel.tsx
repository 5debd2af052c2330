import { UserAddOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';
import type { AddCoauthorDto, ProjectDto } from '#api/generated/api.schemas';
import {
  useAddCoauthor,
  useGetProjectPeople,
  useRemoveAwaitedCoauthor,
  useRemoveCoauthor,
} from '#api/generated/proyectos';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Person } from '#components/person';
import { type IssuedLink, LinkDialog } from '#features/users/link-dialog';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useSession } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { useLeavingFor } from '#lib/use-leaving-for';

export function CoauthorsPanel({ project }: { project: ProjectDto }): ReactElement {
  const { id, owner, actions } = project;
  const { user } = useSession();
  const query = useGetProjectPeople(id, FRESH);
  const add = useAddCoauthor();
  const remove = useRemoveCoauthor();
  const withdraw = useRemoveAwaitedCoauthor();
  const leave = useRemoveCoauthor(useLeavingFor(paths.projects));
  const [link, setLink] = useState<IssuedLink>();

  const invite = async (data: AddCoauthorDto): Promise<void> => {
    const { name, invitation, awaited } = await add.mutateAsync({ id, data });
    if (invitation) setLink({ ...invitation, name, purpose: 'invitation' });
    else if (awaited) toastSuccess(`Has invitado a ${name}`, 'Aún no puede entrar en el proyecto.');
    else toastSuccess(`${name} ya puede editar el proyecto`);
  };

  const share = (
    <DialogAction
      action={actions.share}
      icon={<UserAddOutlined aria-hidden />}
      label="Invitar a redactar"
    >
      <FormDialog<AddCoauthorDto>
        title="Invitar a redactar"
        submitLabel="Invitar"
        onSubmit={invite}
      >
        <Field
          name="email"
          label="Correo electrónico"
          extra="Podrá editar todo el proyecto, pero no presentarlo ni retirarlo."
          required="Escribe su correo."
        >
          <Input type="email" autoComplete="off" />
        </Field>
        <p className="muted" style={{ marginBottom: 8 }}>
          Si aún no usa el portal para redactar, le invitaremos con estos datos:
        </p>
        <div className="field-grid">
          <Field name="firstName" label="Nombre">
            <Input autoComplete="off" />
          </Field>
          <Field name="lastName" label="Apellidos">
            <Input autoComplete="off" />
          </Field>
        </div>
      </FormDialog>
    </DialogAction>
  );

  return (
    <Panel title="Quién puede editar" extra={share}>
      <Person name={owner.name} detail="Responsable: presenta y retira la solicitud" />
      <Loaded query={query}>
        {({ coauthors, awaited, filedBy, disowned }) => (
          <>
            {coauthors.map(({ id: userId, name, email, invited, emailProved, remove: action }) => {
              const isSelf = userId === user.id;
              return (
                <div key={userId} className="row spread">
                  <Person
                    name={name}
                    detail={`${email}${invited ? ' · invitación pendiente' : emailProved ? '' : ' · correo sin confirmar'}`}
                  />
                  <ConfirmAction
                    action={action}
                    type="text"
                    danger
                    label={isSelf ? 'Dejar el proyecto' : 'Quitar'}
                    aria-label={isSelf ? undefined : `Quitar a ${name}`}
                    question={isSelf ? '¿Dejar este proyecto?' : `¿Quitar a ${name}?`}
                    consequence={`${isSelf ? 'Dejarás' : 'Dejará'} de ver el proyecto y de recibir sus avisos. Lo ya escrito se conserva.`}
                    done="Coautoría retirada"
                    onConfirm={() => (isSelf ? leave : remove).mutateAsync({ id, userId })}
                  />
                </div>
              );
            })}
            {awaited.map(({ id: invitationId, name, email, remove: action }) => (
              <div key={email} className="row spread">
                <Person name={name} detail={`${email} · en espera`} />
                <ConfirmAction
                  action={action}
                  type="text"
                  danger
                  label="Retirar"
                  aria-label={`Retirar la invitación de ${name}`}
                  question={`¿Retirar la invitación de ${name}?`}
                  consequence="No llegará a entrar en el proyecto."
                  done="Invitación retirada"
                  onConfirm={() => withdraw.mutateAsync({ id, invitationId })}
                />
              </div>
            ))}
            {awaited.length > 0 && (
              <p className="muted">
                Quien está en espera entrará en cuanto tenga el correo confirmado y el rol de
                presentador. La coordinación puede darle ambas cosas.
              </p>
            )}
            {filedBy && (
              <p className="muted">
                Lo empezó {filedBy}, de la coordinación, en nombre del centro.
              </p>
            )}
            {disowned.length > 0 && (
              <Callout type="warning">
                Figura en el equipo, pero ha indicado que no participa: {disowned.join(', ')}.
              </Callout>
            )}
          </>
        )}
      </Loaded>
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
    </Panel>
  );
}
