import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

type Row = unknown[];

/** Where one alias's entity is in a row, and where those that hang from it are. */
interface Layout {
  prototype: object;
  columns: { property: string; index: number }[];
  /** Null in a row where a left join found nothing. */
  keyIndex: number;
  joins: { property: string; many: boolean; layout: Layout }[];
}

export type Hydrator = (rows: Row[]) => ObjectLiteral[];

/** Joins must follow relations, and a to-many one may hang only from a main alias with a single key. */
export function isHydratable({ expressionMap: map }: SelectQueryBuilder<ObjectLiteral>): boolean {
  const { name, metadata } = map.mainAlias as NonNullable<typeof map.mainAlias>;
  const takesLists = metadata.primaryColumns.length === 1;
  return map.joinAttributes.every(
    ({ mapToProperty, isMany, parentAlias }) =>
      !mapToProperty && (!isMany || (takesLists && parentAlias === name)),
  );
}

/** Works out once what TypeORM works out for each row. The query must be hydratable. */
export function hydratorFor(query: SelectQueryBuilder<ObjectLiteral>, fields: string[]): Hydrator {
  const { expressionMap } = query;
  const layoutOf = (alias: string): Layout => {
    const { target, columns, primaryColumns } = expressionMap.findAliasByName(alias).metadata;
    const indexOf = ({ databaseName }: { databaseName: string }): number =>
      fields.indexOf(`${alias}_${databaseName}`);
    return {
      prototype: (target as { prototype: object }).prototype,
      columns: columns
        .map((column) => ({ property: column.propertyName, index: indexOf(column) }))
        .filter(({ index }) => index >= 0),
      keyIndex: primaryColumns.map(indexOf)[0] ?? -1,
      joins: expressionMap.joinAttributes
        .filter(({ parentAlias, isSelected }) => parentAlias === alias && isSelected)
        .map((join) => ({
          property: join.relationPropertyPath ?? '',
          many: join.isMany,
          layout: layoutOf(join.alias.name),
        })),
    };
  };
  const main = layoutOf(query.alias);
  const lists = main.joins.filter(({ many }) => many);
  if (lists.length === 0) return (rows) => rows.map((row) => entityIn(row, main));

  return (rows) => {
    const entities = new Map<unknown, ObjectLiteral>();
    for (const row of rows) {
      const entity = entities.get(row[main.keyIndex]) ?? entityIn(row, main);
      entities.set(row[main.keyIndex], entity);
      for (const { property, layout } of lists)
        if (row[layout.keyIndex] !== null)
          (entity[property] as object[]).push(entityIn(row, layout));
    }
    return [...entities.values()];
  };
}

function entityIn(row: Row, { prototype, columns, joins }: Layout): ObjectLiteral {
  const entity = Object.create(prototype) as ObjectLiteral;
  for (const { property, index } of columns) entity[property] = row[index];
  for (const { property, many, layout } of joins)
    entity[property] = many ? [] : row[layout.keyIndex] === null ? null : entityIn(row, layout);
  return entity;
}
