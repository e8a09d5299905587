#include "ui/panes/bench/BenchConsole.h"

#include "core/capture/Units.h"
#include "core/files/Text.h"
#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <deque>

namespace swordsim {

/// A line at the moment `never` is a problem, which has no moment.
class BenchConsoleModel : public QAbstractTableModel {
public:
    enum Column { Moment, Text, Columns };

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lines_.size());
    }
    int columnCount(const QModelIndex&) const override { return Columns; }

    QVariant data(const QModelIndex& index, int role) const override {
        constexpr qsizetype longestShown = 2000;
        const BenchLine& line = lines_[index.row()];
        const bool isMoment = index.column() == Moment;
        if (role == Qt::DisplayRole && isMoment)
            return line.when == never ? QString() : qt(timeText(line.when, 12)) + ' ';
        if (role == Qt::DisplayRole)
            return textOf(index.row()).left(longestShown);
        if (role == Qt::ToolTipRole && !isMoment)
            return plainTip(textOf(index.row()).left(longestShown));
        if (role == Qt::TextAlignmentRole && isMoment)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole)
            return isMoment ? theme().dimText : colourOf(line.kind);
        return {};
    }

    const BenchLine& line(int row) const { return lines_[row]; }
    QString textOf(int row) const { return decodeText(QByteArray::fromStdString(lines_[row].text)); }

    void insert(int row, const std::vector<BenchLine>& lines) {
        if (lines.empty())
            return;
        beginInsertRows({}, row, row + static_cast<int>(lines.size()) - 1);
        lines_.insert(lines_.begin() + row, lines.begin(), lines.end());
        endInsertRows();
    }

    void clear() {
        beginResetModel();
        lines_.clear();
        endResetModel();
    }

private:
    static QColor colourOf(BenchLine::Kind kind) {
        if (kind == BenchLine::Kind::Error)
            return theme().danger;
        return kind == BenchLine::Kind::Warning ? theme().warning : theme().text;
    }

    std::deque<BenchLine> lines_;
};

BenchConsole::BenchConsole(BenchSession& session) : session_(session), model_(new BenchConsoleModel(this)) {
    setAccessibleName(tr("Lines that the test bench printed"));
    setModel(model_);
    setFrameShape(NoFrame);
    setShowGrid(false);

    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    keepMonoFont(this);
    keepStyled(this, [this] {
        const QFontMetrics metrics(theme().monoFont);
        verticalHeader()->setDefaultSectionSize(metrics.height() + 3);
        horizontalHeader()->setDefaultSectionSize(metrics.horizontalAdvance("000.000000 ms "));
    });

    connect(&session, &BenchSession::runBegan, model_, &BenchConsoleModel::clear);
    connect(&session, &BenchSession::linesPrinted, this, &BenchConsole::addLines);
    connect(&session, &BenchSession::runEnded, this, &BenchConsole::addProblems);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &BenchConsole::wrapProblems);
    connect(this, &QTableView::clicked, this, &BenchConsole::goToMoment);
    connect(this, &QTableView::activated, this, &BenchConsole::goToSource);
}

void BenchConsole::addLines(const std::vector<BenchLine>& lines) {
    // It follows the end, unless the user has scrolled back.
    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    model_->insert(model_->rowCount({}), lines);
    if (follows && !lines.empty())
        scrollToBottom();
}

void BenchConsole::addProblems() {
    // To have no bench yet is no error, and the bar says what to do.
    if (session_.wavesFile().isEmpty() && session_.result().foundNoBench())
        return;
    std::vector<BenchLine> warnings;
    std::vector<BenchLine> errors;
    for (const Problem& problem : session_.result().problems) {
        const std::string text = Error(problem.where, problem.text).what();
        if (problem.severity == Problem::Severity::Error)
            errors.push_back(
                {never, tr("Error: %1").arg(qt(text)).toStdString(), BenchLine::Kind::Error, problem.where});
        else if (problem.severity == Problem::Severity::Warning)
            warnings.push_back(
                {never, tr("Warning: %1").arg(qt(text)).toStdString(), BenchLine::Kind::Warning, problem.where});
    }
    // A warning is about the sources, so it comes before the run. An error is what has ended it.
    model_->insert(0, warnings);
    const int firstError = model_->rowCount({});
    model_->insert(firstError, errors);
    wrapProblems();
    scrollTo(model_->index(std::min(firstError, model_->rowCount({}) - 1), 0));
}

/// A problem is read to its end. Printed lines keep one row each, since there may be millions.
void BenchConsole::wrapProblems() {
    const int rows = model_->rowCount({});
    const auto isProblem = [&](int row) { return row >= 0 && row < rows && model_->line(row).when == never; };
    int first = 0;
    for (; isProblem(first); ++first)
        resizeRowToContents(first);
    for (int last = rows - 1; last > first && isProblem(last); --last)
        resizeRowToContents(last);
}

void BenchConsole::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    goToMoment(current);
}

void BenchConsole::goToMoment(const QModelIndex& index) {
    if (index.isValid() && model_->line(index.row()).when != never)
        emit momentChosen(model_->line(index.row()).when);
}

void BenchConsole::goToSource(const QModelIndex& index) {
    const Location& where = model_->line(index.row()).where;
    const QString path = QDir::cleanPath(QDir(session_.result().folder).filePath(qt(where.file)));
    if (session_.result().files.contains(path))
        emit lineRequested(path, where.line);
}

void BenchConsole::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy))
        return QTableView::keyPressEvent(event);
    QItemSelection selected = selectionModel()->selection();
    std::sort(selected.begin(), selected.end(),
              [](const auto& one, const auto& other) { return one.top() < other.top(); });
    QString text;
    for (const QItemSelectionRange& range : selected)
        for (int row = range.top(); row <= range.bottom(); ++row)
            text += model_->textOf(row) + '\n';
    QGuiApplication::clipboard()->setText(text);
}

} // namespace swordsim
