import { Form, Input, Radio } from 'antd';
import { CIRCULAR_VARIABLES, NOT_FORMAL } from 'backend/src/platform/text/messages';
import { listed } from 'backend/src/platform/text/spanish';
import { type ReactElement, useState } from 'react';
import type { CircularDto, CircularReachDto } from '#api/generated/api.schemas';
import { usePreviewCircular, useSendCircular } from '#api/generated/conversations';
import type { SelectionWithActions } from '#components/data-table/selection-bar';
import { useSelection } from '#components/data-table/use-bulk-selection';
import { DialogAction } from '#components/dialog-action';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { useCloseDialog } from '#lib/close-dialog';
import { counted } from '#lib/numbers';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { toastSuccess } from '#lib/toast';

interface Props {
  to: 'projectIds' | 'userIds';
  ids: number[];
  /** The whole list that the selection was made in, which can be written to instead. */
  all?: { total: number; ids: () => Promise<number[]> };
}

type Letter = Pick<CircularDto, 'subject' | 'text'>;

export function WriteToSelected(props: Props): ReactElement {
  return (
    <DialogAction label="Escribir a los seleccionados">
      <CircularDialog {...props} />
    </DialogAction>
  );
}

/** For a staff list whose rows are each about a project, and that has no other use for a selection. */
export function useWritingSelection<Row>(
  projectOf: (row: Row) => { id: number; title: string },
): SelectionWithActions<Row> | undefined {
  const selection = useSelection<Row>((row) => projectOf(row).title);
  const ids = [...new Set(selection.rows.map((row) => projectOf(row).id))];
  return useActsAs(STAFF)
    ? { ...selection, actions: <WriteToSelected to="projectIds" ids={ids} /> }
    : undefined;
}

/** Nothing is sent but what has just been previewed: any change asks for another preview. */
function CircularDialog({ to, ids, all }: Props): ReactElement {
  const [form] = Form.useForm<Letter & { everybody: boolean }>();
  const close = useCloseDialog(undefined);
  const typed = JSON.stringify(Form.useWatch([], form));
  const [reviewed, setReviewed] = useState<{
    typed: string;
    data: CircularDto;
    reach: CircularReachDto;
  }>();
  const current = reviewed?.typed === typed ? reviewed : undefined;
  const people = current?.reach.people ?? 0;
  const preview = usePreviewCircular({ mutation: { meta: { keepsCache: true, ownErrors: true } } });
  const send = useSendCircular();

  const submit = async ({
    everybody,
    subject,
    text,
  }: Letter & { everybody: boolean }): Promise<void> => {
    if (current && people > 0) {
      const sent = await send.mutateAsync({ data: current.data });
      toastSuccess(`Mensaje enviado a ${counted(sent.people, 'persona', 'personas')}`);
      return close();
    }
    const data = { subject, text, [to]: everybody && all ? await all.ids() : ids };
    setReviewed({ typed, data, reach: await preview.mutateAsync({ data }) });
  };
  const [one, many] = to === 'projectIds' ? ['proyecto', 'proyectos'] : ['cuenta', 'cuentas'];
  const variables = to === 'projectIds' ? Object.keys(CIRCULAR_VARIABLES) : ['nombre'];

  return (
    <FormDialog
      form={form}
      title="Escribir a los seleccionados"
      submitLabel={
        people > 0 ? `Enviar a ${counted(people, 'persona', 'personas')}` : 'Ver cómo queda'
      }
      width={680}
      staysOpen
      initialValues={{ everybody: false }}
      onSubmit={submit}
    >
      {all && all.total > ids.length && (
        <Field name="everybody" label="Destinatarios">
          <Radio.Group
            options={[
              { value: false, label: `La selección (${counted(ids.length, one, many)})` },
              { value: true, label: `Todos los resultados (${counted(all.total, one, many)})` },
            ]}
          />
        </Field>
      )}
      <TextField name="subject" label="Asunto" required="Escribe el asunto." />
      <Field
        name="text"
        label="Mensaje"
        required="Escribe el mensaje."
        extra={`Puedes usar ${listed(variables.map((name) => `{{${name}}}`))}. El correo ya empieza con un saludo.`}
      >
        <Input.TextArea autoSize={{ minRows: 4 }} />
      </Field>
      <div role="status">{current && <Reach reach={current.reach} what={[one, many]} />}</div>
    </FormDialog>
  );
}

function Reach({
  reach: { people, projects, alreadySent, skipped, sample },
  what,
}: {
  reach: CircularReachDto;
  what: [string, string];
}): ReactElement {
  return (
    <div className="stack tight">
      <p>
        <strong>
          {people > 0
            ? `Llegará a ${counted(people, 'persona', 'personas')}, una vez a cada una.`
            : 'No llegaría a nadie.'}
        </strong>
        {projects > 0 && ` Quedará en los mensajes de ${counted(projects, ...what)}.`}
        {alreadySent > 0 &&
          ` Se deja fuera a quien ya lo recibió en el último día: ${counted(alreadySent, ...what)}.`}
        {skipped > 0 &&
          ` No puedes escribir a ${counted(skipped, ...what)}: ${what[0] === 'cuenta' ? 'sin acceso al portal' : 'participas en él, o nadie suyo tiene cuenta activa'}.`}
      </p>
      {sample && (
        <div className="quote stack tight">
          <span className="muted small">Así lo recibirá {sample.to}</span>
          <strong className="prose">{sample.subject}</strong>
          <p className="prose">{sample.text}</p>
          <p className="muted small">{NOT_FORMAL}</p>
        </div>
      )}
    </div>
  );
}
