import { LIMITS } from 'backend/src/platform/limits';
import { RichText } from '#components/rich-text/rich-text';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import './network.css';
import { Checkbox, Form, Select } from 'antd';
import { PUBLIC_PATHS } from 'backend/src/platform/public-paths';
import { LICENCE_KEYS, LICENCES } from 'backend/src/platform/text/licences';
import { type ReactElement, useEffect } from 'react';
import type { CardDto, CardTextDto, ConsentDto } from '#api/generated/api.schemas';
import {
  useApproveCard,
  useGetCard,
  useSaveCard,
  useSendCard,
  useSendCardBack,
  useWithdrawCard,
} from '#api/generated/bank';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { DialogAction } from '#components/dialog-action';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { useEditedForm } from '#components/use-edited-form';
import { FRESH } from '#lib/query-client';
import { CardMaterials, CardPictures } from './card-files';
import { Introductions } from './introductions';

interface CardProps {
  id: number;
  card: CardDto;
}

export function ProjectCard({ projectId: id }: { projectId: number }): ReactElement {
  const query = useGetCard(id, FRESH);
  return (
    <Loaded query={query}>
      {(card) => (
        <div className="stack">
          <Standing id={id} card={card} />
          {card.introductions.length > 0 && (
            <Panel title="Te han escrito por la ficha">
              <Introductions introductions={card.introductions} />
            </Panel>
          )}
          <Texts id={id} card={card} />
          <CardPictures id={id} card={card} />
          <CardMaterials id={id} card={card} />
        </div>
      )}
    </Loaded>
  );
}

function Standing({ id, card }: CardProps): ReactElement {
  const { status, isPublic, remark, actions } = card;
  const approve = useApproveCard();
  const sendBack = useSendCardBack();
  const withdraw = useWithdrawCard();
  const isUp = status === 'publicada';
  return (
    <Panel title="Ficha para el banco de proyectos" extra={<StatusTag of="card" status={status} />}>
      {status === 'borrador' && (
        <p>
          Es voluntaria, y cuenta el proyecto a otros centros. Se publica cuando su responsable lo
          consiente y la coordinación la aprueba. Además de lo que ves aquí, solo lleva el título,
          el centro, las familias y el año.
        </p>
      )}
      {status === 'pendiente' && (
        <p>Su responsable ha consentido en publicarla, y falta que la apruebe la coordinación.</p>
      )}
      {isPublic && (
        <p>
          La puede leer cualquiera, en{' '}
          <a href={PUBLIC_PATHS.card(id)}>su página del banco de proyectos</a>.
        </p>
      )}
      {isUp && !isPublic && (
        <Callout type="info">
          Ahora no se muestra, porque el proyecto ya no tiene su ayuda o la convocatoria ha dejado
          el banco.
        </Callout>
      )}
      {remark && (
        <Callout type="warning" title="Ha vuelto a ser un borrador">
          <span className="prose">{remark}</span>
        </Callout>
      )}
      {(actions.send ?? actions.sendBack ?? actions.withdraw) && (
        <div className="row">
          <DialogAction action={actions.send} type="primary" label="Enviar para publicar">
            <ConsentDialog id={id} card={card} />
          </DialogAction>
          <ConfirmAction
            action={actions.approve}
            type="primary"
            label="Aprobar y publicar"
            question="¿Publicar la ficha?"
            consequence="La leerá cualquiera. Comprueba que ni los textos, ni las imágenes, ni los materiales identifican a nadie sin su permiso."
            done="Ficha publicada"
            onConfirm={() => approve.mutateAsync({ id, params: { seen: card.stamp } })}
          />
          <ConfirmAction
            action={actions.sendBack}
            danger={isUp}
            label={isUp ? 'Retirar del banco' : 'Devolver'}
            question={isUp ? '¿Retirar la ficha del banco?' : '¿Devolver la ficha?'}
            consequence="Vuelve a ser un borrador, que su responsable puede corregir y enviar de nuevo."
            asksReason
            reasonHint="Lo leerán quienes redactan el proyecto."
            done="Ficha devuelta"
            onConfirm={(reason) => sendBack.mutateAsync({ id, data: { reason } })}
          />
          <ConfirmAction
            action={actions.withdraw}
            danger
            label="Retirar la ficha"
            question="¿Retirar la ficha?"
            consequence="Retiras tu consentimiento, y deja de ser pública al momento. Se conserva como borrador: podrás cambiarla y enviarla de nuevo."
            done="Ficha retirada"
            onConfirm={() => withdraw.mutateAsync({ id })}
          />
        </div>
      )}
    </Panel>
  );
}

function ConsentDialog({ id, card: { licence, stamp } }: CardProps): ReactElement {
  const send = useSendCard();
  const [form] = Form.useForm<ConsentDto>();
  // A tick stands only for the card and the licence that were on screen.
  useEffect(() => form.setFieldValue('consents', false), [form, stamp]);
  return (
    <FormDialog<ConsentDto>
      form={form}
      title="Enviar la ficha para publicar"
      submitLabel="Enviar"
      done="Ficha enviada a la coordinación"
      initialValues={{ consents: false }}
      onSubmit={(data) => send.mutateAsync({ id, data, params: { seen: stamp } })}
    >
      <Field
        name="consents"
        valuePropName="checked"
        extra="Podrás retirarla cuando quieras. Quien la haya copiado antes podrá seguir usándola según la licencia."
      >
        <Checkbox>
          Consiento en que la ficha, sus imágenes y sus materiales se publiquen con la licencia{' '}
          {LICENCES[licence].name}. Tengo derecho a hacerlo, y el permiso de quienes aparecen.
        </Checkbox>
      </Field>
    </FormDialog>
  );
}

function Texts({ id, card }: CardProps): ReactElement {
  const { summary, results, link, licence, actions } = card;
  return (
    <Panel
      title="Textos"
      extra={
        <DialogAction
          action={actions.edit}
          label={summary ? 'Editar los textos' : 'Escribir la ficha'}
        >
          <TextsDialog id={id} card={card} />
        </DialogAction>
      }
    >
      {Object.entries({ Resumen: summary || 'Aún no está escrito.', Resultados: results }).map(
        ([title, text]) =>
          text && (
            <div key={title} className="stack tight">
              <h3>{title}</h3>
              <RichText text={text} />
            </div>
          ),
      )}
      <Facts
        items={{
          Enlace: link && (
            <a className="prose" href={link} target="_blank" rel="noreferrer">
              {link}
            </a>
          ),
          Licencia: LICENCES[licence].name,
        }}
      />
    </Panel>
  );
}

function TextsDialog({
  id,
  card: { summary, results, link, licence, stamp },
}: CardProps): ReactElement {
  const [form] = Form.useForm<CardTextDto>();
  const stored = { summary, results, link, licence };
  const saveEdit = useEditedForm(form, stored, stamp);
  const save = useSaveCard();
  const chosen = Form.useWatch('licence', form) ?? licence;
  return (
    <FormDialog
      form={form}
      title="Textos de la ficha"
      submitLabel="Guardar"
      width={720}
      done="Ficha guardada"
      initialValues={stored}
      onSubmit={(data) => saveEdit((seen) => save.mutateAsync({ id, data, params: { seen } }))}
    >
      <Field
        name="summary"
        label="Resumen"
        extra="Qué problema había y qué hicisteis. Su primera frase es la que se lee al buscar."
      >
        <RichTextInput aria-label="Resumen" maxLength={LIMITS.cardSummaryCharacters} />
      </Field>
      <Field
        name="results"
        label="Resultados (opcional)"
        extra="Qué cambió, y qué aconsejáis a quien quiera repetirlo."
      >
        <RichTextInput
          aria-label="Resultados (opcional)"
          maxLength={LIMITS.cardResultsCharacters}
        />
      </Field>
      <TextField
        name="link"
        label="Enlace (opcional)"
        extra="Una web, un vídeo o un repositorio del proyecto."
      />
      <Field name="licence" label="Licencia" extra={LICENCES[chosen].allows}>
        <Select options={LICENCE_KEYS.map((value) => ({ value, label: LICENCES[value].name }))} />
      </Field>
    </FormDialog>
  );
}
