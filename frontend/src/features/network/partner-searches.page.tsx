import './network.css';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import type {
  IntroduceDto,
  PartnerSearchDto,
  PostPartnerSearchDto,
} from '#api/generated/api.schemas';
import { useListConvocatorias } from '#api/generated/convocatorias';
import {
  useAnswerPartnerSearch,
  useClosePartnerSearch,
  useListPartnerSearches,
  usePostPartnerSearch,
} from '#api/generated/partners';
import { ConfirmAction } from '#components/confirm-action';
import { Pager } from '#components/data-table/rows';
import { DialogAction } from '#components/dialog-action';
import { FamilySelect } from '#components/directory-selects';
import { EmptyPanel } from '#components/empty-state';
import { Field, LongTextField, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Facts, Panel } from '#components/panel';
import { SearchBox } from '#components/search-box';
import { Tag } from '#components/status-tag';
import { UrlTabs } from '#components/url-tabs';
import { formatDate } from '#lib/dates';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { PAGE_SIZE, TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { IntroductionField, Introductions } from './introductions';

export default function PartnerSearchesPage(): ReactElement {
  return (
    <Page
      title="Búsqueda de socios"
      trail={[['Convocatorias', paths.convocatorias]]}
      lead="Centros que tienen una idea y buscan con quién hacerla."
      actions={
        <DialogAction type="primary" label="Publicar una búsqueda">
          <PostDialog />
        </DialogAction>
      }
    >
      <UrlTabs
        tabs={[
          { key: 'abiertas', label: 'Abiertas', children: <Searches /> },
          { key: 'mias', label: 'Las mías', children: <Searches own /> },
        ]}
      />
    </Page>
  );
}

function Searches({ own }: { own?: true }): ReactElement {
  const state = useTableState();
  const familyId = state.id('familia');
  const query = useListPartnerSearches({ ...state.params, familyId, own }, TABLE_QUERY);
  return (
    <div className="stack">
      {!own && (
        <div className="partner-filters">
          <SearchBox
            label="Buscar por tema, centro o lugar"
            value={state.params.q ?? ''}
            onSearch={(q) => state.change({ q })}
          />
          <FamilySelect
            aria-label="Familia profesional"
            none="Todas las familias"
            value={familyId ?? null}
            onChange={(familia) => state.change({ familia: familia ?? undefined })}
          />
        </div>
      )}
      <Loaded query={query}>
        {({ items, total }) =>
          items.length === 0 ? (
            <EmptyPanel
              title="No hay ninguna búsqueda que mostrar"
              hint="Cuenta tu idea con «Publicar una búsqueda»."
            />
          ) : (
            <>
              <div className="partner-searches">
                {items.map((search) => (
                  <Search key={search.id} search={search} />
                ))}
              </div>
              <Pager
                current={state.params.page}
                total={total}
                pageSize={PAGE_SIZE}
                onChange={(page) => state.change({ page })}
              />
            </>
          )
        }
      </Loaded>
    </div>
  );
}

function Search({ search }: { search: PartnerSearchDto }): ReactElement {
  const {
    id,
    title,
    text,
    author,
    center,
    territory,
    convocatoria,
    family,
    endsAt,
    isOpen,
    isOwn,
    answers,
  } = search;
  const { zone } = usePortal();
  const answer = useAnswerPartnerSearch();
  const close = useClosePartnerSearch();
  return (
    <Panel title={title} extra={!isOpen && <Tag>Terminada</Tag>}>
      <p className="muted small">{[author, center, territory].filter(Boolean).join(' · ')}</p>
      <p className="prose">{text}</p>
      <Facts
        items={{
          Convocatoria: convocatoria,
          'Familia que busca': family,
          'Abierta hasta': isOpen && formatDate(endsAt, zone),
        }}
      />
      {answers.length > 0 && (
        <h3>{isOwn ? counted(answers.length, 'respuesta', 'respuestas') : 'Ya has respondido'}</h3>
      )}
      <Introductions introductions={answers} />
      {isOpen && (
        <div className="row">
          {!isOwn && (
            <DialogAction label="Me interesa" aria-label={`Me interesa: ${title}`}>
              <FormDialog<IntroduceDto>
                title={`Escribir a ${author}`}
                submitLabel="Enviar el mensaje"
                done="Mensaje enviado"
                onSubmit={(data) => answer.mutateAsync({ id, data })}
              >
                <IntroductionField />
              </FormDialog>
            </DialogAction>
          )}
          <ConfirmAction
            action={search.close}
            label="Cerrar la búsqueda"
            aria-label={`Cerrar la búsqueda: ${title}`}
            question="¿Cerrar la búsqueda?"
            consequence={
              isOwn
                ? 'Nadie más la verá. Conservas sus respuestas.'
                : 'Nadie más la verá, y se avisará a quien la publicó.'
            }
            done="Búsqueda cerrada"
            onConfirm={() => close.mutateAsync({ id })}
          />
        </div>
      )}
    </Panel>
  );
}

function PostDialog(): ReactElement {
  const { data: convocatorias = [] } = useListConvocatorias(FRESH);
  const post = usePostPartnerSearch();
  const options = convocatorias
    .filter(({ status }) => status === 'en_curso' || status === 'programada')
    .map(({ id, title }) => ({ value: id, label: title }));
  return (
    <FormDialog<PostPartnerSearchDto>
      title="Publicar una búsqueda de socios"
      submitLabel="Publicar"
      width={640}
      done="Búsqueda publicada"
      onSubmit={(data) => post.mutateAsync({ data })}
    >
      <TextField name="title" label="Título" required="Escribe el título." />
      <LongTextField
        name="text"
        label="Qué queréis hacer y a quién buscáis"
        required="Cuenta la idea."
        extra="La leerá el profesorado con cuenta, con tu nombre y tu centro, pero sin tu dirección."
      />
      <Field
        name="convocatoriaId"
        label="Convocatoria (opcional)"
        extra="La búsqueda termina con su plazo o, si no eliges ninguna, a los 90 días."
      >
        <Select allowClear options={options} />
      </Field>
      <Field name="familyId" label="Familia profesional que buscáis (opcional)">
        <FamilySelect none="Cualquiera" />
      </Field>
    </FormDialog>
  );
}
