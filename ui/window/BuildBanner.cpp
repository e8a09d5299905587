#include "ui/window/BuildBanner.h"

#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {

BuildBanner::BuildBanner(Workbench& workbench, Project& project)
    : Banner(tr("Build")), workbench_(workbench), project_(project) {
    connect(&project, &Project::changed, this, &BuildBanner::showState);
    connect(&project, &Project::progressed, this, [this](const QString& step, double done) {
        showProgress(
            tr("Building %1: %2\n%3")
                .arg(project_.name(), QCoreApplication::translate("Build", step.toUtf8().constData()), whatRuns()),
            done);
    });
}

QString BuildBanner::whatRuns() const {
    return project_.isRunning() ? tr("The board still has the last good build.")
                                : tr("The board still has %1.").arg(designText(workbench_.design()->manifest().title));
}

void BuildBanner::showState() {
    const Buttons::value_type dismiss{tr("Dismiss"), [this] { hide(); }};
    const Findings& findings = project_.findings();
    switch (project_.state()) {
    case Project::State::Ready:
        return hide();
    case Project::State::Building:
        say({}, theme().accent, {{tr("Cancel"), [this] { project_.cancel(); }}});
        return showProgress(tr("Building %1\n%2").arg(project_.name(), whatRuns()), 0);
    case Project::State::Cancelled:
        return say(tr("The build of %1 was cancelled.\n%2").arg(project_.name(), whatRuns()), theme().warning,
                   {{tr("Build"), [this] { project_.rebuild(); }}, dismiss});
    case Project::State::Failed:
        break;
    }
    const auto help = [this] { emit helpRequested(); };
    if (findings.needsBinding || !findings.openMemories.empty()) {
        const QString question =
            findings.needsBinding ? tr("%1 needs a board and pins.\n%2") : tr("%1 needs the contents of a ROM.\n%2");
        return say(question.arg(project_.name(), whatRuns()), theme().warning, {{tr("Choose…"), help}, dismiss});
    }
    constexpr int longestReason = 240;
    const Problem first = findings.problems.empty() ? Problem() : findings.problems.front();
    QString reason = QString::fromUtf8(Error(first.where, first.text).what()).section('\n', 0, 0);
    if (reason.size() > longestReason)
        reason = reason.left(longestReason) + "…";
    say(tr("%1 was not built: %2\n%3").arg(project_.name(), reason, whatRuns()), theme().danger,
        {{tr("Show"), help}, dismiss});
}

} // namespace swordsim
