import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { TwinDto, TwinsDto } from '#api/generated/api.schemas';
import { useListTwins, useSettleTwins } from '#api/generated/users';
import { ConfirmAction } from '#components/confirm-action';
import { FoldedWarning } from '#components/folded-warning';
import { TwoLines } from '#components/panel';
import { StatusTag, Tag } from '#components/status-tag';
import { counted } from '#lib/numbers';
import { roleLabel } from '#lib/roles';
import { useSession } from '#lib/session';

/** Shows an administrador the twin accounts that wait to be settled, if there are any. */
export function TwinAccounts(): ReactElement | null {
  const { data: groups = [] } = useListTwins();
  // The task on the dashboard leads here with this fragment.
  const [isAskedFor] = useState(useLocation().hash === '#duplicadas');
  if (groups.length === 0) return null;
  return (
    <FoldedWarning open={isAskedFor} title="Cuentas duplicadas: elige cuál conserva su correo">
      <p className="prose">
        Sus correos solo se distinguían en caracteres que no se ven. Todas pueden entrar, pero solo
        una recibe los avisos: pregunta a la persona cuál usa.
      </p>
      {groups.map((group) => (
        <section key={group.email} className="stack" aria-label={group.email}>
          <h3>{group.email}</h3>
          {group.accounts.map((account) => (
            <Twin key={account.id} account={account} group={group} />
          ))}
        </section>
      ))}
    </FoldedWarning>
  );
}

function Twin({ account, group }: { account: TwinDto; group: TwinsDto }): ReactElement {
  const { id: userId, firstName, lastName, username, holdsEmail, status } = account;
  const settle = useSettleTwins();
  const isOwn = useSession().user.id === userId;
  const name = username ? `«${username}»` : `la invitación de ${firstName} ${lastName}`;
  const facts = [
    username,
    account.roles.map(roleLabel).join(', '),
    counted(account.projectCount, 'proyecto', 'proyectos'),
    account.evaluationCount > 0 && counted(account.evaluationCount, 'evaluación', 'evaluaciones'),
  ];
  return (
    <div className="row spread">
      <TwoLines detail={facts.filter(Boolean).join(' · ')}>
        {firstName} {lastName} {holdsEmail && <Tag tone="success">Recibe el correo</Tag>}{' '}
        {status !== 'active' && <StatusTag of="account" status={status} />}
      </TwoLines>
      {status !== 'deactivated' && (holdsEmail || !isOwn) && (
        <ConfirmAction
          label="Conservar el correo"
          aria-label={`Conservar el correo en ${name}`}
          question={`¿Dejar ${group.email} en ${name}?`}
          consequence={
            'Esta cuenta tendrá los avisos, los equipos y los certificados de esa dirección. ' +
            'Las demás conservan sus proyectos y evaluaciones, y entrarán con su nombre de usuario. ' +
            'Si alguna sobra, traspasa después sus proyectos y desactívala.'
          }
          done="Correo asignado"
          onConfirm={() => settle.mutateAsync({ userId, params: { seen: group.stamp } })}
        />
      )}
    </div>
  );
}
