// Everyone and every centre here is invented.
import type { Role } from '#platform/access/roles';

export const DEMO_PASSWORD = 'demo-red-fp';

export const SAMPLE_CENTERS_CSV = `Código;Nombre;Municipio;Isla;Provincia;Titularidad;Correo oficial
99000001;CIFP Los Alisios;Telde;Gran Canaria;Las Palmas;Público;99000001@example.org
99000002;IES Mar de Nubes;La Orotava;Tenerife;Santa Cruz de Tenerife;Público;99000002@example.org
99000003;CIFP El Malpaís;Arrecife;Lanzarote;Las Palmas;Público;99000003@example.org
99000004;IES Las Salinas Viejas;Puerto del Rosario;Fuerteventura;Las Palmas;Concertado;99000004@example.org
99000005;CIFP Cumbre Clara;Los Llanos de Aridane;La Palma;Santa Cruz de Tenerife;Público;99000005@example.org
99000006;IES Bosque de Bruma;San Sebastián de La Gomera;La Gomera;Santa Cruz de Tenerife;Público;99000006@example.org
99000007;IES Faro del Meridiano;Valverde;El Hierro;Santa Cruz de Tenerife;Público;99000007@example.org
99000008;CIFP Dársena Norte;Las Palmas de Gran Canaria;Gran Canaria;Las Palmas;Público;99000008@example.org
99000009;IES Tajinaste Rojo;Granadilla de Abona;Tenerife;Santa Cruz de Tenerife;Concertado;99000009@example.org
99000010;CIFP Camino del Agua;San Cristóbal de La Laguna;Tenerife;Santa Cruz de Tenerife;Público;99000010@example.org
99000011;IES Puerto Chico;Gáldar;Gran Canaria;Las Palmas;Público;99000011@example.org
99000012;CIFP Atlántico Sur;Arona;Tenerife;Santa Cruz de Tenerife;Público;99000012@example.org
`;

export interface SamplePerson {
  username: string;
  firstName: string;
  lastName: string;
  roles: Role[];
  /** An index into the centres. The last two have no projects, so their evaluators have no conflict. */
  center?: number;
}

function person(username: string, name: string, roles: Role[], center?: number): SamplePerson {
  const [firstName = '', ...surnames] = name.split(' ');
  return { username, firstName, lastName: surnames.join(' '), roles, center };
}

/** The accounts that the login page offers. */
export const DEMO_ACCOUNTS = [
  person('administrador', 'Nayra Betancor Ruiz', ['administrador']),
  person('coordinador', 'Airam Quintana Sosa', ['coordinador']),
  person('evaluador', 'Idaira Marrero Gil', ['evaluador'], 10),
  person('evaluador2', 'Tomás Afonso Vera', ['evaluador'], 11),
  person('corrector', 'Elvira Padrón Luis', ['corrector']),
  person('presentador', 'Yaiza Cabrera Mesa', ['presentador'], 0),
  person('presentador2', 'Jonay Toledo Arias', ['presentador'], 1),
  person('visitante', 'Celia Viera Ramos', ['visitante']),
  person('multirol', 'Rayco Umpiérrez León', ['coordinador', 'evaluador', 'presentador'], 10),
];

/** They head the first centre. The login page offers this account too. */
export const SAMPLE_HEAD = person('direccion', 'Ancor Reyes Monzón', ['presentador'], 0);

/** They sit on the committee of every sample call. The login page offers this account too. */
export const SAMPLE_MEMBER = person('comision', 'Fayna Robayna Curbelo', ['visitante']);

export const OTHER_TEACHERS = [
  'Dácil Herrera Pino',
  'Óscar Medina Brito',
  'Guacimara Lorenzo Paz',
  'Íñigo Suárez Melián',
  'Marta Chinea Rojas',
  'Acoidán Febles Mora',
  'Lucía Déniz Artiles',
  'Néstor Galván Cruz',
  'Ariadna Perdomo Rey',
  'Bentor Armas Negrín',
].map((name, index) => person(`docente${index + 1}`, name, ['presentador'], index));

/** Their address is only typed, so Usuarios has one to confirm. */
export const UNCONFIRMED_TEACHER = 'docente10';

/** A second account with the address of another, as a pasted invisible character once allowed. */
export const TWIN_TEACHER = {
  ...person('nestor.galvan', 'Néstor Galván Cruz', ['presentador'], 7),
  email: 'docente8@example.org',
  emailStatus: 'unverified',
  holdsEmail: false,
  isTwin: true,
} as const;
