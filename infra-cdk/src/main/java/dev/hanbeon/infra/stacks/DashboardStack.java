package dev.hanbeon.infra.stacks;

import dev.hanbeon.config.Config;
import dev.hanbeon.config.Outputs;
import dev.hanbeon.infra.watch.Alarm;
import dev.hanbeon.infra.watch.Signals;
import dev.hanbeon.infra.watch.Widgets;
import dev.hanbeon.platform.declare.Service;
import java.util.List;
import software.amazon.awscdk.App;
import software.amazon.awscdk.services.cloudwatch.Dashboard;

/** The dashboard, and the alarm that tries out the destination. */
public final class DashboardStack extends PartStack {
    public DashboardStack(App app, Config config, DataStack data, ApiStack api, List<Service> services) {
        super(app, config, "dashboard", "the CloudWatch dashboard");
        // Dashboards belong to the account, not to a region, so the name says which one it shows.
        String name = config.prefix() + "-" + config.region();
        Dashboard.Builder.create(this, "Dashboard")
                .dashboardName(name)
                .widgets(new Widgets(config, services).rows(api.apiId()))
                .build();
        Alarm test = Alarm.onAny("test", "Only a test of the alarm destination. Nothing is wrong.", Signals.nothing());
        test.addTo(this, config, data.alarmTopicArnIn(this));
        output(
                Outputs.DASHBOARD_URL,
                "https://console.aws.amazon.com/cloudwatch/home?region=" + config.region() + "#dashboards:name=" + name,
                "The dashboard");
        output(Outputs.TEST_ALARM_NAME, test.fullName(config), "Set its state to ALARM to try out the destination");
    }
}
