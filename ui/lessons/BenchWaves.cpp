#include "ui/lessons/BenchWaves.h"

#include "core/teaching/LessonBench.h"
#include "ui/panes/analyzer/AnalyzerPane.h"

#include <QBoxLayout>

namespace swordsim {

BenchWaves::BenchWaves(Workbench& workbench) : workbench_(workbench) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void BenchWaves::showBench(const Lesson::Bench& bench) {
    if (!analyzer_) {
        analyzer_ = new AnalyzerPane;
        layout()->addWidget(analyzer_);
    }
    // The waveforms of the step before must not stand beside this step's text.
    analyzer_->hide();
    const auto show = [this, bench](const RecordingPtr& recording) {
        std::vector<std::string> paths;
        std::ranges::transform(bench.traces, std::back_inserter(paths), &Quoted::text);
        analyzer_->show();
        analyzer_->showRecording(recording, false);
        analyzer_->goTo(bench.at);
        analyzer_->arrangeRecording(paths, bench.window);
    };
    background_.start([this, bench, show, design = workbench_.design()](const std::stop_token& stop) {
        try {
            background_.tell(stop, [show, recording = recordLessonBench(bench, *design, stop)] { show(recording); });
        } catch (const std::exception& error) {
            background_.tell(stop, [this, reason = QString(error.what())] { emit workbench_.failed(reason); });
        }
    });
}

} // namespace swordsim
