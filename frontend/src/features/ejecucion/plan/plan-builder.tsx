import { type ReactElement, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { ApiError } from '#api/api-error';
import type {
  FormDto,
  PlannedDeliveryDto,
  TeamRoleDto,
  TypePlanInputDto,
} from '#api/generated/api.schemas';
import { DayInput } from '#components/day-input';
import { blankField } from '#features/project-types/builder/blanks';
import { BuilderBar } from '#features/project-types/builder/builder-bar';
import { FormPurpose } from '#features/project-types/builder/field-editor';
import { FoldButton, ListEditor } from '#features/project-types/builder/list-editor';
import { LivePreview } from '#features/project-types/builder/live-preview';
import { focusFault, SaveFaults } from '#features/project-types/builder/save-faults';
import { SectionsEditor } from '#features/project-types/builder/sections-editor';
import {
  type Editing,
  FaultsContext,
  FigureSetting,
  pathOf,
  Setting,
  TextSetting,
} from '#features/project-types/builder/setting';
import { formatDay } from '#lib/dates';
import { newKey } from '#lib/text';

const PARTS = {
  deliveries: 'Entregas',
  finalSections: 'Justificación',
  certificates: 'Certificados',
};
type Part = keyof typeof PARTS;

type Plan = Editing<TypePlanInputDto>;

interface Props {
  convocatoriaId: number;
  plan: Plan;
  teamRoles: TeamRoleDto[];
  error: ApiError | null;
  actions: ReactNode;
}

/** Finds where a path such as `deliveries.0.sections.1.fields.2.label` is edited. */
function placeIn(
  { deliveries, finalSections }: TypePlanInputDto,
  path: string,
): { part: Part; delivery?: PlannedDeliveryDto; fieldId?: string } {
  const [first, index] = path.split('.');
  if (first !== 'deliveries' && first !== 'finalSections') return { part: 'certificates' };
  const delivery = first === 'deliveries' ? deliveries[Number(index)] : undefined;
  const [, section, field] = /ections\.(\d+)\.fields\.(\d+)/.exec(path) ?? [];
  return {
    part: first,
    delivery,
    fieldId: (delivery?.sections ?? finalSections)[Number(section)]?.fields[Number(field)]?.id,
  };
}

/** The application's builder and preview, for the forms that a type's projects fill in later. */
export function PlanBuilder({
  convocatoriaId,
  plan,
  teamRoles,
  error,
  actions,
}: Props): ReactElement {
  const { deliveries, finalSections } = plan.value;
  const [part, setPart] = useState<Part>('deliveries');
  const [deliveryId, setDeliveryId] = useState(deliveries[0]?.id);
  const [openId, setOpenId] = useState<string>();
  const sections =
    part === 'deliveries'
      ? deliveries.find(({ id }) => id === deliveryId)?.sections
      : finalSections;
  const form = useMemo<FormDto>(
    () => ({
      sections: sections ?? [],
      budgetSections: [],
      attachments: [],
      teamRoles: [],
      maxAmount: 0,
      minPartnerCenters: 0,
      minPartnerCompanies: 0,
      limits: { noMoney: true },
    }),
    [sections],
  );
  const showFault = (path: string): void => {
    const place = placeIn(plan.value, path);
    flushSync(() => {
      setPart(place.part);
      setDeliveryId(place.delivery?.id);
      setOpenId(place.fieldId);
    });
    focusFault(path);
  };
  const labelOf = (path: string): string => {
    const place = placeIn(plan.value, path);
    return place.delivery?.title || PARTS[place.part];
  };
  const editors: Record<Part, ReactElement> = {
    deliveries: (
      <Deliveries
        plan={plan}
        deliveryId={deliveryId}
        onPick={setDeliveryId}
        openId={openId}
        onOpen={setOpenId}
      />
    ),
    finalSections: (
      <>
        <p className="muted">
          Estas preguntas acompañan a los gastos y a la declaración, que el portal añade siempre.
          Quítalas todas si la memoria es una entrega aparte.
        </p>
        <SectionsEditor
          type={{
            value: { sections: finalSections },
            path: '',
            onChange: (changes) => plan.onChange({ finalSections: changes.sections }),
          }}
          path="finalSections"
          openId={openId}
          onOpen={setOpenId}
        />
      </>
    ),
    certificates: <CertifiedHours plan={plan} teamRoles={teamRoles} />,
  };
  const previewed = useDeferredValue(form);
  return (
    <>
      <SaveFaults error={error} labelOf={labelOf} onPick={showFault} />
      <BuilderBar
        label="Partes del plan"
        parts={PARTS}
        part={part}
        onPick={setPart}
        actions={actions}
      />
      <div className="builder">
        <section className="panel stack" aria-label="Ajustes">
          <FormPurpose value="delivery">
            <FaultsContext value={error?.fields ?? {}}>{editors[part]}</FaultsContext>
          </FormPurpose>
        </section>
        {part !== 'certificates' && (
          <LivePreview
            key={`${part}-${deliveryId}`}
            form={previewed}
            convocatoriaId={convocatoriaId}
            part="form"
            openId={openId}
          />
        )}
      </div>
    </>
  );
}

interface DeliveriesProps {
  plan: Plan;
  /** The one delivery whose settings are showing. */
  deliveryId: string | undefined;
  onPick: (id: string | undefined) => void;
  openId: string | undefined;
  onOpen: (fieldId: string | undefined) => void;
}

function Deliveries({ plan, deliveryId, onPick, openId, onOpen }: DeliveriesProps): ReactElement {
  const blank = (): PlannedDeliveryDto => {
    const [id, field] = [newKey(), { ...blankField(), label: 'Actividades realizadas' }];
    onPick(id);
    return {
      id,
      title: '',
      dueOn: '',
      sections: [{ id: newKey(), title: 'Avance', fields: [field] }],
    };
  };
  return (
    <>
      <p className="muted">
        Lo que cada proyecto presenta antes de su justificación, como un informe intermedio. Cada
        entrega tiene su día, sus recordatorios y su revisión.
      </p>
      <ListEditor<PlannedDeliveryDto>
        items={plan.value.deliveries}
        path="deliveries"
        noun="Entrega"
        look="section"
        blank={blank}
        heading={({ id, title, dueOn }, name) => (
          <FoldButton
            isOpen={id === deliveryId}
            title={title || name}
            detail={dueOn && `Hasta el ${formatDay(dueOn)}`}
            onClick={() => onPick(id === deliveryId ? undefined : id)}
          />
        )}
        onChange={(deliveries) => plan.onChange({ deliveries })}
      >
        {(delivery) =>
          delivery.value.id === deliveryId && (
            <>
              <TextSetting of={delivery} name="title" label="Nombre de la entrega" />
              <Setting
                label="Último día"
                path={pathOf(delivery.path, 'dueOn')}
                help="Cuando algún proyecto lo conozca, solo se podrá retrasar."
              >
                {(control) => (
                  <DayInput
                    {...control}
                    value={delivery.value.dueOn}
                    onChange={(day) => delivery.onChange({ dueOn: day ?? '' })}
                  />
                )}
              </Setting>
              <SectionsEditor
                type={delivery}
                path={pathOf(delivery.path, 'sections')}
                min={1}
                openId={openId}
                onOpen={onOpen}
              />
            </>
          )
        }
      </ListEditor>
    </>
  );
}

function CertifiedHours({
  plan,
  teamRoles,
}: {
  plan: Plan;
  teamRoles: TeamRoleDto[];
}): ReactElement {
  const { roleHours } = plan.value;
  const ofRole = (roleId: string): Editing<{ hours?: number }> => ({
    value: roleHours.find((own) => own.roleId === roleId) ?? {},
    path: `roleHours.${roleHours.findIndex((own) => own.roleId === roleId)}`,
    onChange: ({ hours }) =>
      plan.onChange({
        roleHours: [
          ...roleHours.filter((own) => own.roleId !== roleId),
          ...(hours === undefined ? [] : [{ roleId, hours }]),
        ],
      }),
  });
  return (
    <>
      <p className="muted">
        Las horas de quien participa durante toda la ejecución. Quien está solo una parte recibe las
        que corresponden a sus días: de 40 horas, medio curso son unas 20.
      </p>
      <div className="settings">
        <FigureSetting
          wide
          of={plan}
          name="certifiedHours"
          kind="decimal"
          empty={0}
          label="Horas que se certifican"
          help="Sin ellas, el certificado da el periodo y las horas semanales."
        />
        {teamRoles.map(({ id, title }) => (
          <FigureSetting
            key={id}
            of={ofRole(id)}
            name="hours"
            kind="decimal"
            label={`Horas en «${title}»`}
            help="Solo si son distintas."
          />
        ))}
      </div>
    </>
  );
}
