#pragma once

#include "core/teaching/Lesson.h"
#include "ui/state/Background.h"
#include "ui/state/Workbench.h"

#include <QWidget>

namespace swordsim {

class AnalyzerPane;

/// The waveforms of a step's test bench. The bench runs in the background.
class BenchWaves : public QWidget {
    Q_OBJECT

public:
    explicit BenchWaves(Workbench& workbench);

    /// A bench that fails is reported on the workbench.
    void showBench(const Lesson::Bench& bench);
    /// Gives up a run that has not ended yet.
    void stop() { background_.stop(); }

private:
    Workbench& workbench_;
    AnalyzerPane* analyzer_ = nullptr; ///< It is made for the first bench.
    Background background_;
};

} // namespace swordsim
