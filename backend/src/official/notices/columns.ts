import { FormalNotice, NoticeAddressee } from '#model/official/formal-notice.entity';
import { Project } from '#model/proyectos/project.entity';
import { fullName } from '#model/users/user.entity';
import type { ExportColumn } from '#platform/tables/column-choice';

export interface NoticeRow {
  project: Project;
  notice: FormalNotice;
  addressee: NoticeAddressee;
  effect: string;
}

export const noticeColumns = (zone: string): ExportColumn<NoticeRow>[] => [
  {
    key: 'registryNumber',
    header: 'Registro',
    type: 'number',
    value: ({ project }) => project.registryNumber,
  },
  { key: 'notice', header: 'Notificación', width: 60, value: ({ notice }) => notice.title },
  { key: 'addressee', header: 'Persona', value: ({ addressee }) => fullName(addressee.user) },
  {
    key: 'availableAt',
    header: 'Puesta a disposición',
    type: 'instant',
    zone,
    value: ({ notice }) => notice.availableAt,
  },
  {
    key: 'mailedAt',
    header: 'Correo enviado',
    type: 'instant',
    zone,
    value: ({ addressee }) => addressee.mailedAt,
  },
  {
    key: 'openedAt',
    header: 'Primera apertura',
    type: 'instant',
    zone,
    value: ({ addressee }) => addressee.openedAt,
  },
  { key: 'effect', header: 'Efectos', width: 80, value: ({ effect }) => effect },
];
