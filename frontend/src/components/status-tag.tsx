import type { ReactElement, ReactNode } from 'react';
import {
  type AccountStatus,
  type AlegacionStatus,
  CardStatus,
  ChangeStatus,
  type CodeStatus,
  type ConvocatoriaStatus,
  DeliveryStatus,
  EndorsementStatus,
  type EvaluationStatus,
  type MailStatus,
  MeritStatus,
  type ProjectStatus,
  type SubsanacionStatus,
} from '#api/generated/api.schemas';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error';

interface Statuses {
  convocatoria: ConvocatoriaStatus;
  project: ProjectStatus;
  endorsement: EndorsementStatus;
  subsanacion: SubsanacionStatus;
  merit: MeritStatus;
  evaluation: EvaluationStatus;
  alegacion: AlegacionStatus;
  change: ChangeStatus;
  delivery: DeliveryStatus;
  card: CardStatus;
  account: AccountStatus;
  code: CodeStatus;
  mail: MailStatus;
}

const STATUSES: { [Kind in keyof Statuses]: Record<Statuses[Kind], [label: string, tone: Tone]> } =
  {
    convocatoria: {
      borrador: ['Borrador', 'warning'],
      programada: ['Programada', 'neutral'],
      en_curso: ['Plazo abierto', 'success'],
      en_evaluacion: ['En evaluación', 'info'],
      provisional: ['Lista provisional', 'info'],
      resuelta: ['Resuelta', 'neutral'],
      archivada: ['Archivada', 'neutral'],
      anulada: ['Anulada', 'error'],
    },
    project: {
      borrador: ['Borrador sin presentar', 'warning'],
      presentado: ['Presentado', 'info'],
      admitido: ['Admitido', 'success'],
      retirado: ['Retirado', 'neutral'],
      excluido: ['Excluido', 'error'],
      desistido: ['Desistido', 'error'],
      concedido: ['Concedido', 'success'],
      reserva: ['En reserva', 'warning'],
      denegado: ['Denegado', 'error'],
      aceptado: ['Aceptado', 'success'],
      renunciado: ['Renunciado', 'neutral'],
      justificado: ['Justificado', 'info'],
      cerrado: ['Cerrado', 'neutral'],
      incumplido: ['Incumplido', 'error'],
    },
    endorsement: {
      pendiente: ['Pendiente', 'warning'],
      concedido: ['Concedido', 'success'],
      denegado: ['Denegado', 'error'],
      dispensado: ['Dispensado', 'neutral'],
    },
    merit: {
      pendiente: ['Sin validar', 'warning'],
      cambiado: ['Ha cambiado', 'warning'],
      reabierto: ['Por revisar', 'warning'],
      validado: ['Validado', 'success'],
    },
    subsanacion: {
      pendiente: ['Pendiente', 'warning'],
      respondida: ['Respondida', 'info'],
      verificada: ['Verificada', 'success'],
      rechazada: ['Rechazada', 'error'],
      vencida: ['Vencida', 'error'],
      cancelada: ['Cancelada', 'neutral'],
    },
    evaluation: {
      asignada: ['Sin empezar', 'warning'],
      en_curso: ['En curso', 'info'],
      enviada: ['Enviada', 'success'],
      abstenida: ['Abstención', 'neutral'],
      anulada: ['Anulada', 'neutral'],
    },
    alegacion: {
      abierta: ['Sin presentar', 'warning'],
      renunciada: ['No se alega', 'neutral'],
      presentada: ['Pendiente de respuesta', 'info'],
      estimada: ['Estimada', 'success'],
      desestimada: ['Desestimada', 'error'],
      no_presentada: ['No presentada', 'neutral'],
    },
    change: {
      solicitado: ['Por decidir', 'warning'],
      concedido: ['Concedido', 'success'],
      denegado: ['Denegado', 'error'],
      retirado: ['Retirado', 'neutral'],
      decaido: ['Sin efecto', 'neutral'],
    },
    delivery: {
      pendiente: ['Sin presentar', 'warning'],
      presentada: ['En revisión', 'info'],
      devuelta: ['Pendiente de corregir', 'warning'],
      aprobada: ['Aprobada', 'success'],
      dispensada: ['Dispensada', 'neutral'],
    },
    card: {
      borrador: ['Borrador', 'neutral'],
      pendiente: ['Por revisar', 'warning'],
      publicada: ['Publicada', 'success'],
    },
    account: {
      active: ['Activa', 'success'],
      invited: ['Invitación pendiente', 'warning'],
      deactivated: ['Desactivada', 'error'],
    },
    code: {
      valid: ['Vigente', 'success'],
      used_up: ['Agotado', 'neutral'],
      expired: ['Caducado', 'neutral'],
      revoked: ['Revocado', 'error'],
    },
    mail: {
      queued: ['En cola', 'warning'],
      sent: ['Enviado', 'success'],
      failed: ['No enviado', 'error'],
    },
  };

export function Tag({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactElement {
  return (
    <span className="tag" data-tone={tone}>
      {children}
    </span>
  );
}

export function StatusTag<Kind extends keyof Statuses>({
  of,
  status,
}: {
  of: Kind;
  status: Statuses[Kind];
}): ReactElement {
  const [label, tone] = STATUSES[of][status];
  return <Tag tone={tone}>{label}</Tag>;
}

export function statusOptions(of: keyof Statuses): { value: string; label: string }[] {
  return Object.entries(STATUSES[of]).map(([value, [label]]) => ({ value, label }));
}
