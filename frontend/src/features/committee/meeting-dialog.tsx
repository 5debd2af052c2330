import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Checkbox, Form, Input, Select } from 'antd';
import './committee.css';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { type MeetingDto, MeetingKind, type RecordedMeetingDto } from '#api/generated/api.schemas';
import { getMeeting, updateMeeting, useGetMeeting } from '#api/generated/committee';
import { DayField } from '#components/day-input';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { InfoDialog } from '#components/info-dialog';
import { LoadedDialog } from '#components/loaded-dialog';
import type { SettingNames } from '#components/setting-clash';
import { useMergedSave } from '#components/use-merged-save';
import { formatDay } from '#lib/dates';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

interface Props {
  convocatoriaId: number;
  kind: MeetingKind;
}

const NAMES: SettingNames = {
  heldOn: ['Día de la sesión', formatDay],
  place: 'Lugar',
  attendance: 'Asistencia',
  present: 'Asiste',
  abstentions: 'Abstenciones',
  name: 'Quién',
  matter: 'En qué y por qué',
  agreements: 'Acuerdos',
};

const titleOf = (kind: MeetingKind): string =>
  `Sesión para la ${kind === 'provisional' ? 'lista provisional' : 'resolución definitiva'}`;

/** Those who were recorded keep their mark. A member who has joined since starts as absent. */
function inputOf({ meeting, committee }: RecordedMeetingDto): Partial<MeetingDto> {
  const recorded = meeting?.attendance ?? [];
  const others = committee
    .filter(({ name }) => !recorded.some((member) => member.name === name))
    .map(({ name, position }) => ({ name, position, present: !meeting }));
  return {
    place: '',
    abstentions: [],
    agreements: '',
    ...meeting,
    attendance: [...recorded, ...others],
  };
}

export function MeetingDialog(props: Props): ReactElement {
  const query = useGetMeeting(props.convocatoriaId, props.kind, FRESH);
  return (
    <LoadedDialog query={query} title={titleOf(props.kind)}>
      {(recorded) =>
        inputOf(recorded).attendance?.length ? (
          <MeetingForm {...props} recorded={recorded} />
        ) : (
          <InfoDialog title={titleOf(props.kind)}>
            <p>
              La convocatoria no indica quién forma la comisión. Añade antes a sus miembros, en la{' '}
              <Link className="in-text" to={paths.committee(props.convocatoriaId)}>
                mesa de la comisión
              </Link>
              , con «Miembros».
            </p>
          </InfoDialog>
        )
      }
    </LoadedDialog>
  );
}

function MeetingForm({
  convocatoriaId,
  kind,
  recorded,
}: Props & { recorded: RecordedMeetingDto }): ReactElement {
  const [form] = Form.useForm<MeetingDto>();
  const initial = inputOf(recorded);
  const members = Form.useWatch('attendance', { form, preserve: true }) ?? initial.attendance ?? [];
  const save = useMergedSave<RecordedMeetingDto, MeetingDto>({
    opened: recorded,
    inputOf,
    send: (input, seen) => updateMeeting(convocatoriaId, kind, input, { seen }),
    reload: () => getMeeting(convocatoriaId, kind),
    onMerged: form.setFieldsValue,
    names: NAMES,
  });
  return (
    <>
      <FormDialog
        form={form}
        title={titleOf(kind)}
        submitLabel="Guardar"
        width={720}
        initialValues={initial}
        done="Sesión registrada"
        onSubmit={() => save.mutateAsync(form.getFieldsValue(true) as MeetingDto)}
      >
        <div className="field-grid">
          <DayField name="heldOn" label="Día de la sesión" required="Escribe el día." />
          <TextField name="place" label="Lugar (opcional)" />
        </div>
        <fieldset className="meeting-part">
          <legend>Asisten</legend>
          {members.map(({ name, position }, index) => (
            <Field
              key={index}
              name={['attendance', index, 'present']}
              valuePropName="checked"
              noStyle
            >
              <Checkbox>
                {name} {position && <span className="muted">({position})</span>}
              </Checkbox>
            </Field>
          ))}
        </fieldset>
        <fieldset className="meeting-part">
          <legend>Abstenciones</legend>
          <Form.List name="abstentions">
            {(abstentions, { add, remove }) => (
              <>
                {abstentions.map(({ key, name: index }) => (
                  <div
                    key={key}
                    className="abstention"
                    role="group"
                    aria-label={`Abstención ${index + 1}`}
                  >
                    <Field name={[index, 'name']} label="Quién" required="Elige a la persona.">
                      <Select options={members.map(({ name }) => ({ value: name }))} />
                    </Field>
                    <TextField
                      name={[index, 'matter']}
                      label="En qué y por qué"
                      required="Di en qué se abstiene."
                    />
                    <Button
                      type="text"
                      icon={<DeleteOutlined aria-hidden />}
                      aria-label={`Quitar la abstención ${index + 1}`}
                      onClick={() => remove(index)}
                    />
                  </div>
                ))}
                <Button icon={<PlusOutlined aria-hidden />} onClick={() => add({ matter: '' })}>
                  Añadir abstención
                </Button>
              </>
            )}
          </Form.List>
        </fieldset>
        <Field
          name="agreements"
          label="Acuerdos (opcional)"
          extra="El acta ya recoge los importes fijados y sus motivos. Lo que guardes aquí vale para la próxima lista que se publique."
        >
          <Input.TextArea autoSize={{ minRows: 3, maxRows: 12 }} />
        </Field>
      </FormDialog>
      {save.dialog}
    </>
  );
}
