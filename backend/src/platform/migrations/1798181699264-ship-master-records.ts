import { SqlMigration } from '../database/sql-migration.js';

/** The professional families, and the Canarian holidays from 2025 to 2027. */
export class ShipMasterRecords1798181699264 extends SqlMigration {
  protected readonly statements = [
    `INSERT INTO professional_family (code, name) VALUES
      ('ACT', 'Actividades y Competencias Transversales'),
      ('ADG', 'Administración y Gestión'),
      ('AFD', 'Actividades Físicas y Deportivas'),
      ('AGA', 'Agraria'),
      ('ARG', 'Artes Gráficas'),
      ('ART', 'Artes y Artesanías'),
      ('COM', 'Comercio y Marketing'),
      ('ELE', 'Electricidad y Electrónica'),
      ('ENA', 'Energía y Agua'),
      ('EOC', 'Edificación y Obra Civil'),
      ('FME', 'Fabricación Mecánica'),
      ('HOT', 'Hostelería y Turismo'),
      ('IAD', 'Inteligencia Artificial y Data'),
      ('IEX', 'Industrias Extractivas'),
      ('IFC', 'Informática y Comunicaciones'),
      ('IMA', 'Instalación y Mantenimiento'),
      ('IMP', 'Imagen Personal'),
      ('IMS', 'Imagen y Sonido'),
      ('INA', 'Industrias Alimentarias'),
      ('MAM', 'Madera, Mueble y Corcho'),
      ('MAP', 'Marítimo-Pesquera'),
      ('QUI', 'Química'),
      ('SAN', 'Sanidad'),
      ('SEA', 'Seguridad y Medio Ambiente'),
      ('SSC', 'Servicios Socioculturales y a la Comunidad'),
      ('TCP', 'Textil, Confección y Piel'),
      ('TMV', 'Transporte y Mantenimiento de Vehículos'),
      ('VIC', 'Vidrio y Cerámica')`,
    `INSERT INTO calendar (name) VALUES ('Canarias')`,
    `INSERT INTO calendar (name, parent_id)
      SELECT island, (SELECT id FROM calendar WHERE name = 'Canarias') FROM unnest(ARRAY[
        'Tenerife', 'La Palma', 'Gran Canaria', 'Lanzarote y La Graciosa',
        'Fuerteventura', 'El Hierro', 'La Gomera']) AS island`,
    `INSERT INTO holiday (calendar_id, name, day)
      SELECT calendar.id, feast.name, unnest(feast.days::date[]) FROM (VALUES
        ('Canarias', 'Año Nuevo', '{2025-01-01, 2026-01-01, 2027-01-01}'),
        ('Canarias', 'Epifanía del Señor', '{2025-01-06, 2026-01-06, 2027-01-06}'),
        ('Canarias', 'Jueves Santo', '{2025-04-17, 2026-04-02, 2027-03-25}'),
        ('Canarias', 'Viernes Santo', '{2025-04-18, 2026-04-03, 2027-03-26}'),
        ('Canarias', 'Fiesta del Trabajo', '{2025-05-01, 2026-05-01, 2027-05-01}'),
        ('Canarias', 'Día de Canarias', '{2025-05-30, 2026-05-30}'),
        ('Canarias', 'Asunción de la Virgen', '{2025-08-15, 2026-08-15}'),
        ('Canarias', 'Todos los Santos', '{2025-11-01, 2027-11-01}'),
        ('Canarias', 'Día de la Constitución', '{2025-12-06, 2027-12-06}'),
        ('Canarias', 'Inmaculada Concepción', '{2025-12-08, 2026-12-08, 2027-12-08}'),
        ('Canarias', 'Natividad del Señor', '{2025-12-25, 2026-12-25, 2027-12-25}'),
        ('Canarias', 'Fiesta Nacional de España', '{2026-10-12, 2027-10-12}'),
        ('Canarias', 'Todos los Santos (trasladado)', '{2026-11-02}'),
        ('Canarias', 'Asunción de la Virgen (trasladado)', '{2027-08-16}'),
        ('Tenerife', 'Virgen de Candelaria', '{2025-02-03, 2026-02-02, 2027-02-02}'),
        ('La Palma', 'Nuestra Señora de las Nieves', '{2025-08-05, 2026-08-05, 2027-08-05}'),
        ('Gran Canaria', 'Nuestra Señora del Pino', '{2025-09-08, 2026-09-08, 2027-09-08}'),
        ('Lanzarote y La Graciosa', 'Nuestra Señora de los Volcanes', '{2025-09-15, 2026-09-15, 2027-09-15}'),
        ('Fuerteventura', 'Nuestra Señora de la Peña', '{2025-09-19, 2026-09-18, 2027-09-17}'),
        ('El Hierro', 'Nuestra Señora de los Reyes', '{2025-07-05, 2026-09-24, 2027-09-24}'),
        ('La Gomera', 'Nuestra Señora de Guadalupe', '{2025-10-06, 2026-10-05, 2027-10-04}')
      ) AS feast (calendar_name, name, days) JOIN calendar ON calendar.name = feast.calendar_name`,
  ];
}
