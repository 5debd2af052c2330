import { Form } from 'antd';
import type { ReactElement } from 'react';
import {
  type AllocationRule,
  type ConvocatoriaDto,
  type ConvocatoriaInputDto,
  TermStart,
  type ThirdReadingRule,
} from '#api/generated/api.schemas';
import { getConvocatoria, updateConvocatoria } from '#api/generated/convocatorias';
import { useListCalendars } from '#api/generated/master-records';
import { FormDialog } from '#components/form-dialog';
import type { SettingNames } from '#components/setting-clash';
import { fieldsLike, useMergedSave } from '#components/use-merged-save';
import { formatMoney } from '#lib/numbers';
import { ALLOCATION_RULES } from './allocation-rules';
import { COMMITTEE_NAMES } from './committee-fields';
import { ConvocatoriaFields, inputOf } from './convocatoria-fields';
import { LATER_DAYS } from './convocatoria-optional-fields';
import { TERM_STARTS } from './term-starts';
import { RULE_OPTIONS } from './third-reading-rules';

const NAMES: SettingNames = {
  ...LATER_DAYS,
  title: 'Título',
  opensOn: 'Primer día',
  closesOn: 'Último día',
  credit: ['Crédito', formatMoney],
  subsanacionDays: 'Días hábiles para subsanar',
  subsanacionExtendable: 'Ampliación del plazo de subsanación',
  evaluatorsPerProject: 'Evaluadores por proyecto',
  thirdReadingRule: [
    'Cuando hay tercera lectura',
    (rule: ThirdReadingRule) => RULE_OPTIONS.find(({ value }) => value === rule)?.label ?? '',
  ],
  blindReview: 'Revisión ciega',
  allocationRule: [
    'Cuando el crédito no alcanza',
    (rule: AllocationRule) => ALLOCATION_RULES[rule].label,
  ],
  alegacionDays: 'Días hábiles para alegar',
  acceptanceDays: 'Días hábiles para aceptar la ayuda',
  bases: 'Bases',
  privacyNotice: 'Protección de datos',
  maxPerPresentador: 'Proyectos por persona',
  maxPerCenter: 'Proyectos por centro',
  termsFrom: ['El plazo de una notificación cuenta', (start: TermStart) => TERM_STARTS[start]],
  ...COMMITTEE_NAMES,
};

export function EditConvocatoriaDialog({
  convocatoria,
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const [form] = Form.useForm<ConvocatoriaInputDto>();
  const { data: calendars = [] } = useListCalendars();
  const calendarName = (id: number): string =>
    calendars.find((calendar) => calendar.id === id)?.name ?? convocatoria.calendar.name;
  const update = useMergedSave<ConvocatoriaDto, ConvocatoriaInputDto>({
    opened: convocatoria,
    inputOf: (stored, typed) => fieldsLike(inputOf(stored), typed),
    send: (input, seen) => updateConvocatoria(convocatoria.id, input, { seen }),
    reload: () => getConvocatoria(convocatoria.id),
    onMerged: form.setFieldsValue,
    names: { ...NAMES, calendarId: ['Calendario de festivos', calendarName] },
  });
  return (
    <>
      <FormDialog
        form={form}
        title="Editar la convocatoria"
        submitLabel="Guardar"
        width={820}
        initialValues={inputOf(convocatoria)}
        onSubmit={update.mutateAsync}
      >
        <ConvocatoriaFields stored={convocatoria} />
      </FormDialog>
      {update.dialog}
    </>
  );
}
