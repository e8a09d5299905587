#include "ui/panes/bench/BenchBar.h"

#include "core/capture/Units.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

QString benchTimeText(SimTime time) {
    return qt(timeText(time, 9));
}

SimTime lastChangeIn(const Recording& recording) {
    SimTime last{};
    for (const RecordedWave& wave : recording.waves)
        last = std::max(last, wave.trace()[wave.trace().size() - 1].time);
    return last;
}

} // namespace

BenchBar::BenchBar(BenchSession& session) : session_(session), status_(plainLabel()) {
    benches_->setAccessibleName(tr("Test bench"));
    benches_->setPlaceholderText(tr("No test bench"));
    benches_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(benches_, &QComboBox::activated, this, [this](int index) {
        if (const QVariant name = benches_->itemData(index); name.isValid())
            session_.choose(name.toString().toStdString());
    });
    row_->addWidget(benches_);
    run_ = addButton({}, tr("Saving a file also runs the bench again"), [this] {
        if (session_.state() == BenchSession::State::Idle)
            session_.run();
        else
            session_.stop();
    });
    continue_ = addButton(tr("Continue"), tr("Run for twice as long"), [this] { session_.runLonger(); });

    time_->setAccessibleName(tr("Stop at"));
    time_->setPlaceholderText(tr("Stop at…"));
    time_->setToolTip(tr("The time at which the run stops unless the bench finishes before, such as 20us"));
    keepStyled(time_, [this] { time_->setMaximumWidth(px(100)); });
    connect(time_, &QLineEdit::returnPressed, this, &BenchBar::applyTime);
    row_->addWidget(time_);
    row_->addStretch();
    addButton(tr("New…"), tr("Write a new test bench for a module"), [this] { emit newBenchRequested(); });

    status_->setAccessibleName(tr("State of the run"));
    status_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->addLayout(row_);
    column->addWidget(status_);
    connect(&session, &BenchSession::changed, this, &BenchBar::refresh);
    connect(&session, &BenchSession::runBegan, this,
            [this] { time_->setText(session_.time() ? qt(exactTime(*session_.time())) : QString()); });
    keepStyled(this, [this] { refresh(); });
}

QPushButton* BenchBar::addButton(const QString& text, const QString& tip, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, act);
    row_->addWidget(button);
    return button;
}

void BenchBar::applyTime() {
    const std::string text = time_->text().remove(' ').replace("µ", "u").toStdString();
    try {
        session_.setTime(text.empty() ? std::nullopt : std::optional(parseTime(text)));
    } catch (const Error& error) {
        status_->setText(qt(error.what()));
    }
}

void BenchBar::listBenches() {
    QStringList names;
    for (const ModuleEntry& bench : session_.benches())
        names.append(qt(bench.name));
    const QString file = QFileInfo(session_.wavesFile()).fileName();
    QStringList listed;
    for (int index = 0; index < benches_->count(); ++index)
        listed.append(benches_->itemText(index));
    // The list may be open while a run reports its progress.
    if (listed != (file.isEmpty() ? names : names + QStringList{file})) {
        benches_->clear();
        for (const QString& name : names)
            benches_->addItem(name, name);
        if (!file.isEmpty())
            benches_->addItem(file);
    }
    benches_->setCurrentIndex(file.isEmpty() ? benches_->findData(qt(session_.bench())) : benches_->count() - 1);
}

void BenchBar::refresh() {
    using Ending = BenchResult::Ending;
    const BenchResult& result = session_.result();
    const bool isIdle = session_.state() == BenchSession::State::Idle;
    const bool isBench = session_.wavesFile().isEmpty();
    listBenches();
    run_->setText(isIdle ? tr("Run again") : tr("Stop"));
    run_->setVisible(isBench);
    run_->setEnabled(!isIdle || !session_.benches().empty());
    continue_->setVisible(isBench);
    continue_->setEnabled(isIdle && (result.ending == Ending::TimeReached || result.ending == Ending::Stopped));
    time_->setVisible(isBench);

    const bool hasFailed =
        result.errors > 0 || std::ranges::count(result.problems, Problem::Severity::Error, &Problem::severity) > 0;
    const bool isRed = isIdle && hasFailed && (!isBench || !result.bench.empty());
    QPalette colours = status_->palette();
    colours.setColor(QPalette::WindowText, isRed ? theme().danger : theme().text);
    status_->setPalette(colours);
    status_->setText(isIdle ? endingText() : progressText());
}

QString BenchBar::progressText() const {
    switch (session_.state()) {
    case BenchSession::State::CompilingSlowly:
        return tr("Icarus Verilog cannot read this bench, so Verilator compiles it. That takes a while…");
    case BenchSession::State::Running:
        return tr("Running, at %1…").arg(qt(timeText(session_.now())));
    case BenchSession::State::ReadingWaves:
        return tr("Reading the waveforms…");
    default:
        return tr("Starting…");
    }
}

QString BenchBar::endingText() const {
    using Ending = BenchResult::Ending;
    const BenchResult& result = session_.result();
    const RecordingPtr& recording = session_.recording();
    if (!session_.wavesFile().isEmpty())
        return result.problems.empty() && recording
                   ? tr("%L1 signals, up to %2.").arg(recording->variables.size()).arg(benchTimeText(recording->end))
                   : tr("The file cannot be read. The console says why.");
    if (result.ending == Ending::NotRun && result.bench.empty())
        return tr("There is no test bench. Open a folder that has one, or write one with New.");
    if (result.ending == Ending::NotRun)
        return recording
                   ? tr("The bench has an error, which the console names. The waveforms are those of the last run.")
                   : tr("The bench has an error, which the console names.");

    const QString end = benchTimeText(result.end);
    QStringList sentences;
    if (result.ending == Ending::Finished)
        sentences << tr("Finished at %1.").arg(end);
    else if (result.ending == Ending::Aborted)
        sentences << tr("Ended at %1. The console says why.").arg(end);
    else
        sentences << tr("Stopped at %1.").arg(end);
    if (recording && result.areWavesCut)
        sentences
            << tr("The waveforms reached their limit of size at %1.").arg(benchTimeText(lastChangeIn(*recording)));
    else if (recording && result.ending == Ending::TimeReached && lastChangeIn(*recording) < result.end / 2)
        sentences << tr("Nothing changes after %1.").arg(benchTimeText(lastChangeIn(*recording)));
    if (result.errors > 0)
        sentences << tr("Errors reported: %1.").arg(result.errors);
    if (result.simulator == Simulator::Verilator)
        sentences << tr("Verilator ran it, so there is no X and no Z.");
    return sentences.join(' ');
}

} // namespace swordsim
