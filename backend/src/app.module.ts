import { Module, type DynamicModule } from '@nestjs/common';
import { AccountModule } from './account/account.module.js';
import { OwnDataModule } from './account/own-data/own-data.module.js';
import { AnonymisationModule } from './anonymisation/anonymisation.module.js';
import { AuditModule } from './audit/audit.module.js';
import { AuthModule } from './auth/auth.module.js';
import { BackupModule } from './backup/backup.module.js';
import { DeadlinesModule } from './deadlines/deadlines.module.js';
import { DemoModule } from './demo/demo.module.js';
import { FilesModule } from './files/files.module.js';
import { GaraModule } from './gara/gara.module.js';
import { HeadsModule } from './heads/heads.module.js';
import { ManualModule } from './manual/manual.module.js';
import { MasterRecordsModule } from './master-records/master-records.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { PlatformModule, type Edges } from './platform/platform.module.js';
import { ProcedureModule } from './procedure/procedure.module.js';
import { PublicModule } from './public/public.module.js';
import { RbacModule } from './rbac/rbac.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { SettingsModule } from './settings/settings.module.js';
import { UsersModule } from './users/users.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';
import { WorkModule } from './work/work.module.js';

@Module({})
export class AppModule {
  static with(edges: Edges): DynamicModule {
    return {
      module: AppModule,
      imports: [
        PlatformModule.with(edges),
        AuditModule,
        FilesModule,
        NotificationsModule,
        DeadlinesModule,
        WorkModule,
        SettingsModule,
        MasterRecordsModule,
        UsersModule,
        RbacModule,
        AuthModule,
        ReportsModule,
        ProcedureModule,
        HeadsModule,
        PublicModule,
        AccountModule,
        OwnDataModule,
        ManualModule,
        GaraModule,
        AnonymisationModule,
        WebhooksModule,
        BackupModule,
        MetricsModule,
        DemoModule,
      ],
    };
  }
}
