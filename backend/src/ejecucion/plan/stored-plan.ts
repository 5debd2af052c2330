import { EntityManager } from 'typeorm';
import { FINAL_REPORT } from '#ejecucion/justification/justification-form';
import { ExecutionPlan, TypePlan, USUAL_PLAN } from '#model/ejecucion/plan.entity';

export async function planOf(db: EntityManager, convocatoriaId: number): Promise<ExecutionPlan> {
  return (
    (await db.findOneBy(ExecutionPlan, { convocatoriaId })) ?? { convocatoriaId, ...USUAL_PLAN }
  );
}

export async function typePlanOf(db: EntityManager, projectTypeId: number): Promise<TypePlan> {
  const usual = {
    projectTypeId,
    deliveries: [],
    finalSections: [FINAL_REPORT],
    certifiedHours: 0,
    roleHours: [],
  };
  return (await db.findOneBy(TypePlan, { projectTypeId })) ?? usual;
}
