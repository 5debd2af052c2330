import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { AnonymisationDto, ConvocatoriaDto } from '#api/generated/api.schemas';
import { useAnonymiseConvocatoria, usePreviewAnonymisation } from '#api/generated/convocatorias';
import { Callout } from '#components/callout';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { counted, formatFileSize } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

export function AnonymiseConvocatoria({
  convocatoria: { id, actions },
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  return (
    <DialogAction action={actions.anonymise} danger label="Anonimizar">
      <AnonymiseDialog id={id} />
    </DialogAction>
  );
}

function AnonymiseDialog({ id }: { id: number }): ReactElement {
  const query = usePreviewAnonymisation(id, FRESH);
  const anonymise = useAnonymiseConvocatoria();
  return (
    <FormDialog
      danger
      width={620}
      title="¿Anonimizar la convocatoria?"
      submitLabel="Anonimizar"
      done="Convocatoria anonimizada"
      onSubmit={() =>
        anonymise.mutateAsync({ id, params: { seen: query.data?.stamp ?? 'unseen' } })
      }
    >
      <Loaded query={query}>{(preview) => <Preview preview={preview} />}</Loaded>
    </FormDialog>
  );
}

function Preview({ preview }: { preview: AnonymisationDto }): ReactElement {
  const { projects, accounts, teamMembers, files, fileBytes, messages, certificates, cards } =
    preview;
  return (
    <div className="stack">
      <section>
        <h3>Se borran</h3>
        <ul>
          <li>
            Los nombres, correos y NIF de {counted(projects, 'proyecto', 'proyectos')}, con{' '}
            {counted(teamMembers, 'persona', 'personas')} en sus equipos, y los de la comisión.
          </li>
          <li>
            Su vínculo con {counted(accounts, 'cuenta', 'cuentas')}. Las cuentas siguen existiendo.
          </li>
          <li>Las memorias, los comentarios, los motivos y cualquier otro texto libre.</li>
          {files > 0 && (
            <li>
              {counted(files, 'archivo adjunto', 'archivos adjuntos')} ({formatFileSize(fileBytes)}
              ).
            </li>
          )}
          {messages > 0 && <li>{counted(messages, 'mensaje', 'mensajes')}.</li>}
          {certificates > 0 && (
            <li>
              El nombre de {counted(certificates, 'certificado', 'certificados')}: sus titulares ya
              no podrán descargarlos.
            </li>
          )}
        </ul>
      </section>
      <section>
        <h3>Se quedan</h3>
        <ul>
          <li>Los títulos, los centros, las puntuaciones, los importes y los informes.</li>
          {cards > 0 && (
            <li>{counted(cards, 'ficha publicada', 'fichas publicadas')} en el banco.</li>
          )}
          <li>Quién de la coordinación tomó cada decisión.</li>
        </ul>
      </section>
      <Callout type="warning" title="Comprueba antes cuánto tiempo hay que conservarla">
        El derecho a reclamar un reintegro prescribe a los cuatro años (artículo 39 de la Ley
        38/2003). Si tu archivo necesita el expediente, expórtalo primero.
      </Callout>
      <Field
        name="understood"
        valuePropName="checked"
        rules={[
          { required: true, type: 'enum', enum: [true], message: 'Marca la casilla para seguir.' },
        ]}
      >
        <Checkbox>Entiendo que no se puede deshacer</Checkbox>
      </Field>
    </div>
  );
}
