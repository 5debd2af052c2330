import { Drawer } from 'antd';
import { PUBLIC_PATHS } from 'backend/src/platform/public-paths';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ProjectTypeDto } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { ActionButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConvocatoriaFileLink, TemplateLink } from '#components/file-link';
import { HistoryTimeline } from '#components/history-timeline';
import { Loaded } from '#components/loaded';
import { RichText } from '#components/rich-text/rich-text';
import { RubricSummary } from '#components/rubric-summary';
import { StatusTag } from '#components/status-tag';
import { capsOf, hoursOf, partnerMinimumsOf } from '#forms/form-lookup';
import { isPlain } from '#forms/type-rules';
import { TypeRulesList } from '#forms/type-rules-list';
import { counted, formatMoney } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { AUTHORS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { ConvocatoriaFacts } from './convocatoria-facts';
import { ListLinks } from './list-links';

/** Shows a convocatoria's bases and project types, which every role can read. */
export function ConvocatoriaDrawer({
  id,
  onClose,
}: {
  id: number;
  onClose: () => void;
}): ReactElement {
  const query = useGetConvocatoria(id, FRESH);
  return (
    <Drawer open title={query.data?.title ?? 'Convocatoria'} size={640} onClose={onClose}>
      <Loaded query={query}>
        {(convocatoria) => (
          <div
            className="stack roomy"
            tabIndex={0}
            role="region"
            aria-label="Datos de la convocatoria"
          >
            <div className="row spread">
              <StatusTag of="convocatoria" status={convocatoria.status} />
              <ActionButton
                action={convocatoria.actions.apply}
                type="primary"
                to={paths.newProject(id)}
              >
                Participar
              </ActionButton>
            </div>
            {convocatoria.status === 'anulada' && (
              <Callout type="error" title="La convocatoria está anulada">
                {convocatoria.history[0]?.note}
              </Callout>
            )}
            <div className="row">
              <Link to={paths.questions(id)}>Preguntas y respuestas</Link>
              {convocatoria.isPublic && convocatoria.status !== 'borrador' && (
                <a href={PUBLIC_PATHS.convocatoria(id)}>Página pública</a>
              )}
            </div>
            <ListLinks convocatoriaId={id} />
            <ConvocatoriaFacts convocatoria={convocatoria} />
            {(convocatoria.bases || convocatoria.files.length > 0) && (
              <section className="stack tight">
                <h2>Bases</h2>
                {convocatoria.files.map((file) => (
                  <ConvocatoriaFileLink key={file.id} convocatoriaId={id} file={file} />
                ))}
                <RichText text={convocatoria.bases} />
              </section>
            )}
            {convocatoria.projectTypes.map((type) => (
              <TypeTerms key={type.id} convocatoriaId={id} type={type} />
            ))}
            {convocatoria.privacyNotice && (
              <section className="stack tight">
                <h2>Protección de datos</h2>
                <RichText text={convocatoria.privacyNotice} />
              </section>
            )}
            {convocatoria.history.length > 0 && (
              <section className="stack">
                <h2>Publicación y cambios de plazo</h2>
                <HistoryTimeline entries={convocatoria.history} />
              </section>
            )}
          </div>
        )}
      </Loaded>
    </Drawer>
  );
}

function TypeTerms({
  convocatoriaId,
  type,
}: {
  convocatoriaId: number;
  type: ProjectTypeDto;
}): ReactElement {
  const { id: typeId, name, description, form, rubric, maxAwards, creditShare } = type;
  const mayTry = useActsAs(AUTHORS);
  const terms = [
    isPlain(form) && partnerMinimumsOf(form),
    creditShare && `Tiene un crédito propio de ${formatMoney(creditShare)}.`,
    maxAwards && `Se conceden como mucho ${counted(maxAwards, 'ayuda', 'ayudas')}.`,
  ];
  const paidRoles = form.teamRoles.filter((role) => hoursOf(role));
  return (
    <section className="quote stack tight">
      <h2>Modalidad: {name}</h2>
      <p className="prose">{description}</p>
      <p>{terms.filter(Boolean).join(' ')}</p>
      {mayTry && (
        <Link to={paths.previewProjectType(convocatoriaId, typeId)}>Ver el formulario</Link>
      )}
      {!isPlain(form) && (
        <>
          <h3>Requisitos</h3>
          <TypeRulesList form={form} />
        </>
      )}
      {form.attachments.length > 0 && (
        <>
          <h3>Documentos</h3>
          <ul className="plain-list">
            {form.attachments.map((attachment) => (
              <li key={attachment.id}>
                {attachment.title}
                <span className="muted">
                  {attachment.perPartner && ' · uno por socio'}
                  {!attachment.required && ' · opcional'}
                </span>{' '}
                <TemplateLink convocatoriaId={convocatoriaId} attachment={attachment} />
              </li>
            ))}
          </ul>
        </>
      )}
      {paidRoles.length > 0 && (
        <>
          <h3>Horas del equipo</h3>
          <ul className="plain-list">
            {paidRoles.map((role) => (
              <li key={role.id}>
                {role.title} <span className="muted">· {hoursOf(role)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {!form.limits?.noMoney && !form.limits?.fixedAmounts && (
        <>
          <h3>
            Presupuesto
            {!form.limits?.amountPerPartnerCenter && `, hasta ${formatMoney(form.maxAmount)}`}
          </h3>
          <ul className="plain-list">
            {form.budgetSections.map((section) => (
              <li key={section.id}>
                {section.title} <span className="muted">· {capsOf(section)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {rubric && <RubricSummary rubric={rubric} />}
    </section>
  );
}
