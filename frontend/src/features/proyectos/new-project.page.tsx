import { Alert, Button } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { useGetConvocatoria, useListConvocatorias } from '../../api/generated/convocatorias';
import { useCreateProject, useListProjects } from '../../api/generated/proyectos';
import { LinkButton } from '../../components/action-button';
import { Deadline } from '../../components/deadline';
import { EmptyState } from '../../components/empty-state';
import { FormError } from '../../components/form-error';
import { Loaded } from '../../components/loaded';
import { Money } from '../../components/money';
import { Page } from '../../components/page';
import { Panel, TwoLines } from '../../components/panel';
import { FRESH } from '../../lib/query-client';
import { STAFF } from '../../lib/roles';
import { useActsAs } from '../../lib/session';
import { titleOf } from './project-name';

export default function NewProjectPage(): ReactElement {
  const query = useListConvocatorias(FRESH);
  const wanted = Number(useSearchParams()[0].get('convocatoria'));
  const isStaff = useActsAs(STAFF);
  return (
    <Page
      narrow
      title="Nuevo proyecto"
      trail={[['Proyectos', '/proyectos']]}
      lead="Elige la convocatoria y la modalidad."
    >
      {isStaff && (
        <Alert
          type="warning"
          showIcon
          title="El proyecto será tuyo: no podrás tramitarlo ni ver la clasificación de su convocatoria."
        />
      )}
      <Loaded query={query}>
        {(calls) => {
          const open = calls.filter(({ status }) => status === 'en_curso').toReversed();
          const chosen = open.filter(({ id }) => id === wanted);
          if (open.length > 0)
            return (chosen.length > 0 ? chosen : open).map(({ id }) => (
              <OpenCall key={id} id={id} />
            ));
          return (
            <div className="panel">
              <EmptyState
                title="No hay ninguna convocatoria abierta"
                hint="Consulta en Convocatorias cuándo se abre la próxima."
              >
                <LinkButton to="/convocatorias">Ver las convocatorias</LinkButton>
              </EmptyState>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}

/** The user's drafts come first, so that nobody starts the same project twice. */
function OpenCall({ id }: { id: number }): ReactElement {
  const navigate = useNavigate();
  const call = useGetConvocatoria(id, FRESH);
  const ownDrafts = useListProjects({ convocatoriaId: id, status: 'borrador', own: true }, FRESH);
  const create = useCreateProject({
    mutation: {
      meta: { keepsCache: true },
      onSuccess: (project) => navigate(`/proyectos/${project.id}/edit`),
    },
  });
  return (
    <Loaded query={ownDrafts}>
      {({ items: drafts }) => (
        <Loaded query={call}>
          {({ title, closes, projectTypes }) => (
            <Panel title={title} extra={<Link to={`/convocatorias?ver=${id}`}>Ver las bases</Link>}>
              {closes && <Deadline deadline={closes} />}
              {drafts.map((draft) => (
                <Alert
                  key={draft.id}
                  type="warning"
                  title={
                    <div className="row spread">
                      <TwoLines detail="Ya tienes este borrador sin presentar.">
                        <strong>{titleOf(draft)}</strong>
                      </TwoLines>
                      <LinkButton type="primary" to={`/proyectos/${draft.id}/edit`}>
                        Continuar el borrador
                      </LinkButton>
                    </div>
                  }
                />
              ))}
              {projectTypes.map((type) => (
                <div key={type.id} className="quote stack tight">
                  <h3>{type.name}</h3>
                  <p className="prose">{type.description}</p>
                  <div className="row spread">
                    <span className="muted">
                      Hasta <Money cents={type.form.maxAmount} />
                    </span>
                    <Button
                      type={drafts.length > 0 ? 'default' : 'primary'}
                      loading={create.isPending}
                      onClick={() => create.mutate({ data: { projectTypeId: type.id } })}
                    >
                      {drafts.length > 0 ? 'Empezar otro proyecto' : 'Empezar'}
                    </Button>
                  </div>
                </div>
              ))}
              <FormError error={create.error} />
            </Panel>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
